package main

import (
	"context"
	"fmt"

	"credence/engine/api"
)

func init() { suites["learner"] = benchLearner }

// benchLearner times cold runs of the default learner in WebAssembly.
func benchLearner(ctx context.Context, b *bench) error {
	printHeader("default learner", "expert", "time", "peak memory")
	for _, timed := range []struct {
		network, kind string
		rows, rounds  int
	}{{"asia", "right", 500, 6}, {"alarm", nobody, 1000, 6}, {"alarm", "right", 1000, 6}, {"pigs", nobody, 1000, 2}} {
		c, err := b.timingCase(timed.network, timed.rows)
		if err != nil {
			return err
		}
		if err := b.printLearning(ctx, c, timed.kind, timed.rounds); err != nil {
			return err
		}
	}
	fmt.Println()
	return nil
}

func (b *bench) printLearning(ctx context.Context, c *testCase, kind string, rounds int) error {
	var seconds []float64
	var megabytes int64
	for range rounds {
		taken, peak, err := b.timeLearning(ctx, request(c.path, defaults, c.Experts[kind]))
		if err != nil {
			return err
		}
		seconds, megabytes = append(seconds, taken), max(megabytes, peak)
	}
	printRow(c.Sample, kind, meanTime(seconds), fmt.Sprintf("%d MB", megabytes))
	return nil
}

// timeLearning runs one request in a fresh process.
func (b *bench) timeLearning(ctx context.Context, r api.LearnRequest) (seconds float64, megabytes int64, err error) {
	if err := b.buildWasm(ctx); err != nil {
		return 0, 0, err
	}
	node, err := learnJob.command(ctx, b, b.wasm.relooped, []api.LearnRequest{r})
	if err != nil {
		return 0, 0, err
	}
	taken, err := outputOf[[]float64](node)
	if err != nil {
		return 0, 0, err
	}
	return taken[0], peakMegabytes(node.ProcessState), nil
}
