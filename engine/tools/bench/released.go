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
	if err := b.buildWasm(ctx); err != nil {
		return err
	}
	released, err := b.buildReleased(ctx)
	if err != nil {
		return err
	}
	printHeader("default learner", "expert", releasedCommit, "now", "speed-up", "peak memory")
	for _, timed := range []struct {
		network, kind string
		rows, rounds  int
	}{{"asia", "right", 500, 6}, {"alarm", nobody, 1000, 6}, {"alarm", "right", 1000, 6}, {"pigs", nobody, 1000, 2}} {
		c, err := b.timingCase(timed.network, timed.rows)
		if err != nil {
			return err
		}
		if err := b.printBesideReleased(ctx, released, c, timed.kind, timed.rounds); err != nil {
			return err
		}
	}
	fmt.Println()
	return nil
}

// printBesideReleased lets the two modules take turns to go first.
func (b *bench) printBesideReleased(ctx context.Context, released string, c *testCase, kind string, rounds int) error {
	modules, requests := [2]string{released, b.wasm.relooped}, []api.LearnRequest{request(c.path, defaults, c.Experts[kind])}
	var seconds [2][]float64
	var megabytes int64
	for round := range rounds {
		for _, m := range []int{round % 2, 1 - round%2} {
			node, err := learnJob.command(ctx, b, modules[m], requests)
			if err != nil {
				return err
			}
			taken, err := outputOf[[]float64](node)
			if err != nil {
				return err
			}
			if seconds[m] = append(seconds[m], taken...); m == 1 {
				megabytes = max(megabytes, peakMegabytes(node.ProcessState))
			}
		}
	}
	printRow(c.Sample, kind, meanTime(seconds[0]), meanTime(seconds[1]), speedUp(seconds[0], seconds[1], releasedTarget), fmt.Sprintf("%d MB", megabytes))
	return nil
}

func (b *bench) buildReleased(ctx context.Context) (string, error) {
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
