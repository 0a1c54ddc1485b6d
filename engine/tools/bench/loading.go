package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"credence/engine/api"
)

func init() { suites["loading"] = benchLoading }

// loadCost is what it took to inspect a table.
type loadCost struct {
	Seconds, Rename float64 // the first time, and again with one column renamed
	LongestGap      float64 // in seconds, between reports of progress
	Megabytes       float64 // taken from the host, which WebAssembly never gives back
}

var loadJob = newJob("load", func(path string) (cost loadCost, err error) {
	start, lastReport := time.Now(), time.Now()
	report := func(api.Progress) {
		cost.LongestGap, lastReport = max(cost.LongestGap, time.Since(lastReport).Seconds()), time.Now()
	}
	e, ctx, data := newEngine(), api.WithProgress(context.Background(), report), api.Data{File: api.File{ID: path, Name: path}}
	if _, err := e.Inspect(ctx, data); err != nil {
		return cost, err
	}
	report(api.Progress{})
	cost.Seconds, start = time.Since(start).Seconds(), time.Now()
	data.Recipe = &api.Recipe{Columns: []api.ColumnRecipe{{Source: "c0", Name: "first"}}}
	_, err = e.Inspect(ctx, data)
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	cost.Rename, cost.Megabytes = time.Since(start).Seconds(), float64(memory.Sys)/1e6
	return cost, err
})

// benchLoading loads tables of 10 and 100 MB in WebAssembly, and then the other formats.
func benchLoading(ctx context.Context, b *bench) error {
	words := []string{"low", "normal", "high", "TRUE", "FALSE", ""}
	printHeader("cells", "10 MB", "100 MB", "ratio", "memory", "longest wait for progress", "renaming a column")
	for _, kind := range []struct {
		name    string
		columns int
		cell    func(*rand.Rand) string
	}{
		{"words", 20, func(r *rand.Rand) string { return words[r.IntN(len(words))] }},
		{"digits", 1000, func(r *rand.Rand) string { return strconv.Itoa(r.IntN(3)) }},
		{"decimals", 20, func(r *rand.Rand) string { return strconv.FormatFloat(r.NormFloat64(), 'f', 6, 64) }},
		{"identifiers", 5, func(r *rand.Rand) string { return "u" + strconv.FormatUint(r.Uint64(), 36) }},
	} {
		if !b.samples.MatchString(kind.name) {
			continue
		}
		var costs []loadCost
		for _, size := range []int{10e6, 100e6} {
			path := filepath.Join(b.scratch, "loading.csv")
			if err := writeRandomTable(path, size, kind.columns, kind.cell); err != nil {
				return err
			}
			cost, err := loadJob.run(ctx, b, path)
			if err != nil {
				return err
			}
			costs = append(costs, cost)
		}
		small, large := costs[0], costs[1]
		printRow(fmt.Sprintf("%s, %d columns", kind.name, kind.columns), milliseconds(small.Seconds), milliseconds(large.Seconds),
			ratio(large.Seconds, small.Seconds), fmt.Sprintf("%.0f MB", large.Megabytes), milliseconds(large.LongestGap), milliseconds(large.Rename))
	}
	fmt.Println()
	return benchFormats(ctx, b)
}

func writeRandomTable(path string, size, columns int, cell func(*rand.Rand) string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out, random := bufio.NewWriter(file), rand.New(rand.NewPCG(1, 0))
	for i := 0; size > 0 || i%columns != 0; i++ {
		text, end := cell(random), ","
		if i < columns {
			text = "c" + strconv.Itoa(i)
		}
		if (i+1)%columns == 0 {
			end = "\n"
		}
		n, _ := out.WriteString(text + end) // Flush reports a failure
		size -= max(n, 1)
	}
	return errors.Join(out.Flush(), file.Close())
}
