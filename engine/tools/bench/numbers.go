package main

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

func init() { suites["numbers-speed"] = benchNumbersSpeed }

//go:embed bge.R
var bgeScript string

const (
	numbersSample        = "linear_ecoli70-500-01"
	numbersBootstrapGoal = 0.1 // of the time of boot.strength
)

// benchNumbersSpeed times the default learner on numbers in WebAssembly: as the rows grow, and beside bnlearn.
func benchNumbersSpeed(ctx context.Context, b *bench) error {
	c := &testCase{Sample: numbersSample, path: filepath.Join(b.benchmark, "numbers", "samples", numbersSample+".csv")}
	printHeader("default learner", "expert", "time", "peak memory")
	if err := b.printLearning(ctx, c, nobody, 4); err != nil {
		return err
	}
	fmt.Println()
	printHeader("rows", "time", "peak memory")
	var first float64
	for _, times := range []int{1, 10, 100} {
		path, rows, err := b.resampled(c.path, times)
		if err != nil {
			return err
		}
		seconds, megabytes, err := b.timeLearning(ctx, request(path, defaults, nil))
		if err != nil {
			return err
		}
		if printRow(strconv.Itoa(rows), milliseconds(seconds), fmt.Sprintf("%d MB", megabytes)); times == 1 {
			first = seconds
		}
	}
	if version := b.bnlearn(ctx); version != "" {
		peer, err := runR[float64](ctx, b, bgeScript, c.path)
		if err != nil {
			return err
		}
		fmt.Printf("\nboot.strength of bnlearn %s takes %s, and we %.3f of that (%s).\n", version, milliseconds(peer), first/peer, atMost(first/peer, numbersBootstrapGoal))
	}
	fmt.Println()
	return nil
}

// resampled writes a Gaussian table with so many times the rows. Each new row is a random
// sum of old ones, which keeps the covariances and repeats no value.
func (b *bench) resampled(path string, times int) (string, int, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", 0, err
	}
	lines := bytes.Fields(text)
	rows, random := lines[1:], rand.New(rand.NewPCG(1, 0))
	for range (times - 1) * len(rows) {
		sums := make([]float64, 1+bytes.Count(rows[0], []byte(",")))
		for _, sign := range []float64{1, 1, 1, -1} { // halved, these keep the mean too
			for v, cell := range bytes.Split(rows[random.IntN(len(rows))], []byte(",")) {
				x, err := strconv.ParseFloat(string(cell), 64)
				if err != nil {
					return "", 0, err
				}
				sums[v] += sign * x / 2
			}
		}
		for _, sum := range sums {
			text = append(strconv.AppendFloat(text, sum, 'g', 6, 64), ',')
		}
		text[len(text)-1] = '\n'
	}
	path = filepath.Join(b.scratch, "resampled.csv")
	return path, times * len(rows), os.WriteFile(path, text, 0o600)
}
