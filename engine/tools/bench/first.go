package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func init() { suites["first"] = benchFirst }

// firstFigures is what web/bench/first.js prints. Times are in seconds.
type firstFigures struct {
	Tables []struct {
		Table                         string
		Picture, Placed, Result, Drag float64
	}
	Wide struct {
		Picture, Forecast float64
		Links             int
	}
}

// benchFirst measures, in Chromium, how soon the page draws its provisional pictures.
func benchFirst(ctx context.Context, b *bench) error {
	if _, err := output(exec.CommandContext(ctx, "make", "dist", "OUT="+b.scratch)); err != nil {
		return err
	}
	wide := filepath.Join(b.scratch, "wide.csv")
	if err := os.WriteFile(wide, wideNumbers(2000, 50), 0o600); err != nil {
		return err
	}
	args := []string{"web/bench/first.js", filepath.Join(b.scratch, "dist", "credence.html"), wide}
	for _, name := range smallRealTables {
		args = append(args, filepath.Join(b.real, name))
	}
	f, err := outputOf[firstFigures](exec.CommandContext(ctx, "node", args...))
	if err != nil {
		return err
	}
	share := func(part, whole float64) string { return fmt.Sprintf("%s (%.3f)", milliseconds(part), part/whole) }
	printHeader("table", "full run", "first picture (target 1/3)", "cards in place", "picture after a drag (target 1/10)")
	for _, t := range f.Tables {
		printRow(t.Table, milliseconds(t.Result), share(t.Picture, t.Result), share(t.Placed, t.Result), share(t.Drag, t.Result))
	}
	fmt.Printf("\nOn 2,000 columns of 50 rows, a first picture of %d links took %s (target 1/50). That share is of the page's first forecast, %.0f s: the run was not waited for.\n\n",
		f.Wide.Links, share(f.Wide.Picture, f.Wide.Forecast), f.Wide.Forecast)
	return nil
}

// wideNumbers writes a table of normal numbers, in which the columns form chains of four.
func wideNumbers(columns, rows int) []byte {
	random, cells := rand.New(rand.NewPCG(1, 0)), make([]string, columns)
	for v := range cells {
		cells[v] = fmt.Sprint("g", v)
	}
	table := fmt.Appendln(nil, strings.Join(cells, ","))
	for range rows {
		var x float64
		for v := range cells {
			if v%4 == 0 {
				x = 0
			}
			x += random.NormFloat64()
			cells[v] = fmt.Sprintf("%.3f", x)
		}
		table = fmt.Appendln(table, strings.Join(cells, ","))
	}
	return table
}
