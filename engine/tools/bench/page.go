package main

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
)

func init() { suites["page"] = benchPage }

const workersTarget = 1.6 // times as fast on two workers

// pageFigures is what web/bench/page.js prints. Times are in seconds.
type pageFigures struct {
	Usable, Learned, Stop, Move float64
	Pan, Zoom                   float64 // frames a second
	Nodes, Arcs                 int
	Jobs                        []struct {
		Job      string
		Core     []float64 // each round's time with the whole browser on one core
		One, Two []float64 // the same with one worker and with two, on two cores
		Same     bool
	}
}

// benchPage builds the single-file page and measures it in Chromium.
func benchPage(ctx context.Context, b *bench) error {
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
	printHeader("job", "rounds", "one core", "two cores, one worker", "two workers", "over one core", "over one worker", "same result")
	for _, j := range f.Jobs {
		printRow(j.Job, strconv.Itoa(len(j.Two)), meanTime(j.Core), meanTime(j.One), meanTime(j.Two),
			speedUp(j.Core, j.Two, workersTarget), speedUp(j.One, j.Two, workersTarget), strconv.FormatBool(j.Same))
	}
	fmt.Println()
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
