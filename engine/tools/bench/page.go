package main

import (
	"context"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/experiment"
)

func init() { suites["page"] = pageSuite }

// pageFigures is what web/bench/page.js prints. Times are in seconds.
type pageFigures struct {
	Usable, Learned, Stop, Move float64
	Pan, Zoom                   float64 // frames a second
	Nodes, Arcs                 int
	Jobs                        []struct {
		Job      string
		Core     []float64 // each round's time with the whole browser on one core
		One, Two []float64 // and with so many workers on two cores
		Same     bool
	}
}

// pageSuite builds the single-file page and measures it in Chromium.
func pageSuite(ctx context.Context, b *bench) error {
	if _, err := output(exec.CommandContext(ctx, "make", "dist", "OUT="+b.scratch)); err != nil {
		return err
	}
	args := []string{"web/bench/page.js", filepath.Join(b.scratch, "dist", "credence.html")}
	for seed, name := range []string{"alarm", "alarm", "pigs", "andes"} {
		path, err := b.sample(name, 1000, uint64(seed))
		if err != nil {
			return err
		}
		args = append(args, path)
	}
	figures, err := outputOf[pageFigures](exec.CommandContext(ctx, "node", args...))
	if err != nil {
		return err
	}
	figures.printWorkers()
	figures.printResponse()
	return nil
}

func (f pageFigures) printWorkers() {
	usual := func(rounds []float64) string { return milliseconds(stat.GeometricMean(rounds, nil)) }
	printHeader("job", "rounds", "one core", "two cores, one worker", "two workers", "over one core", "over one worker", "same result")
	for _, j := range f.Jobs {
		printRow(j.Job, strconv.Itoa(len(j.Two)), usual(j.Core), usual(j.One), usual(j.Two),
			speedUp(j.Core, j.Two), speedUp(j.One, j.Two), strconv.FormatBool(j.Same))
	}
	fmt.Println()
}

// speedUp gives the geometric mean of the rounds' ratios, with its 95% interval.
func speedUp(slow, fast []float64) string {
	const target = 1.6
	logs := make([]float64, len(slow))
	for round := range logs {
		logs[round] = math.Log(slow[round] / fast[round])
	}
	e := experiment.Mean(logs)
	factor, margin := math.Exp(e.Mean), math.Exp(e.Margin)
	return fmt.Sprintf("%.2f× (%.2f–%.2f; %s)", factor, factor/margin, factor*margin, atLeast(factor, target))
}

func (f pageFigures) printResponse() {
	printHeader("response", "figure")
	printRow("from opening the file to a usable page", milliseconds(f.Usable))
	printRow("from opening the file to the first result", milliseconds(f.Learned))
	printRow("pigs: from Stop to the result so far", milliseconds(f.Stop))
	printRow("pigs: from dropping a node to its redrawing", milliseconds(f.Move))
	printRow("pigs: panning", fmt.Sprintf("%.0f frames/s", f.Pan))
	printRow("pigs: zooming", fmt.Sprintf("%.0f frames/s", f.Zoom))
	fmt.Printf("\nThe canvas of pigs (1,000 rows) held %d nodes and %d arcs.\n\n", f.Nodes, f.Arcs)
}
