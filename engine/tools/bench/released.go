package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"credence/engine/api"
)

func init() { suites["released"] = benchReleased }

const (
	releasedCommit = "4722a69"
	releasedBench  = "credence/engine/internal/bench" // which has the same learnJob
	releasedTarget = 0.5                              // of its speed
)

// benchReleased times the default learner in WebAssembly beside that of the released commit.
func benchReleased(ctx context.Context, b *bench) error {
	released, err := b.buildReleased(ctx)
	if err != nil {
		return err
	}
	printReleasedHeader()
	for _, timed := range []struct {
		network, kind string
		rows, rounds  int
	}{{"asia", "right", 500, 6}, {"alarm", nobody, 1000, 6}, {"alarm", "right", 1000, 6}, {"pigs", nobody, 1000, 2}} {
		c, err := b.timingCase(timed.network, timed.rows)
		if err != nil {
			return err
		}
		if err := b.printBesideReleased(ctx, released, c, timed.kind, timed.rounds, releasedTarget); err != nil {
			return err
		}
	}
	fmt.Println()
	return nil
}

func printReleasedHeader() {
	printHeader("default learner", "expert", releasedCommit, "now", "speed-up", "peak memory")
}

// printBesideReleased lets the two modules take turns to go first.
func (b *bench) printBesideReleased(ctx context.Context, released string, c *testCase, kind string, rounds int, target float64) error {
	modules, requests := [2]string{released, b.wasm.relooped}, []api.LearnRequest{request(c.path, defaults, c.Experts[kind])}
	var seconds [2][]float64
	var megabytes int64
	for round := range rounds {
		for _, m := range []int{round % 2, 1 - round%2} {
			taken, peak, err := b.timeLearning(ctx, modules[m], requests)
			if err != nil {
				return err
			}
			if seconds[m] = append(seconds[m], taken); m == 1 {
				megabytes = max(megabytes, peak)
			}
		}
	}
	printRow(c.Sample, kind, meanTime(seconds[0]), meanTime(seconds[1]), speedUp(seconds[0], seconds[1], target), fmt.Sprintf("%d MB", megabytes))
	return nil
}

// timeLearning runs one request in a fresh process.
func (b *bench) timeLearning(ctx context.Context, module string, requests []api.LearnRequest) (seconds float64, megabytes int64, err error) {
	node, err := learnJob.command(ctx, b, module, requests)
	if err != nil {
		return 0, 0, err
	}
	taken, err := outputOf[[]float64](node)
	if err != nil {
		return 0, 0, err
	}
	return taken[0], peakMegabytes(node.ProcessState), nil
}

// buildReleased returns the released commit's module, and builds ours too.
func (b *bench) buildReleased(ctx context.Context) (string, error) {
	if err := b.buildWasm(ctx); err != nil {
		return "", err
	}
	source, err := b.releasedSource(ctx)
	if err != nil {
		return "", err
	}
	_, relooped, err := b.buildModule(ctx, "released", source, releasedBench)
	return relooped, err
}

// releasedSource unpacks the released commit, and returns its folder.
func (b *bench) releasedSource(ctx context.Context) (string, error) {
	archive := filepath.Join(b.scratch, "released.tar")
	if _, err := output(exec.CommandContext(ctx, "git", "archive", "--prefix=released/", "--output", archive, releasedCommit)); err != nil {
		return "", err
	}
	if _, err := output(exec.CommandContext(ctx, "tar", "-xf", archive, "-C", b.scratch)); err != nil {
		return "", err
	}
	return filepath.Join(b.scratch, "released"), os.Remove(archive)
}
