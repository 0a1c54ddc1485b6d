package main

import (
	"context"
	_ "embed"
	"fmt"
	"runtime"
	"slices"
	"time"

	"credence/engine/api"
	"credence/wasm/turns"
)

func init() { suites["average"] = benchAverage }

var (
	learnJob = newJob("learn", timeInTurns)

	//go:embed average.R
	averageScript string
)

const (
	averageRepetitions = 3    // fresh processes, of which the median counts
	averageTarget      = 0.05 // of the time of boot.strength
	dragSteps          = 15
)

// benchAverage times the default learner, on one thread, beside bnlearn's bootstrap.
func benchAverage(ctx context.Context, b *bench) error {
	alarm, err := b.timingCase("alarm", 1000)
	if err != nil {
		return err
	}
	titles, peer := []string{"alarm, 1,000 rows", "cold"}, 0.0
	version := b.bnlearn(ctx)
	if version != "" {
		titles = append(titles, "boot.strength, bnlearn "+version, "share of its time", "target")
		if peer, err = runR[float64](ctx, b, averageScript, alarm.path); err != nil {
			return err
		}
	}
	printHeader(titles...)
	for _, kind := range []string{nobody, "right"} {
		var runs []float64
		for range averageRepetitions {
			seconds, err := learnJob.run(ctx, b, []api.LearnRequest{request(alarm.path, defaults, alarm.Experts[kind])})
			if err != nil {
				return err
			}
			runs = append(runs, seconds...)
		}
		cells := []string{kind, milliseconds(median(runs))}
		if version != "" {
			share := median(runs) / peer
			cells = append(cells, milliseconds(peer), fmt.Sprintf("%.3f", share), atMost(share, averageTarget))
		}
		printRow(cells...)
	}
	return timeDrag(ctx, b)
}

// timeDrag relearns Asia as one of three beliefs moves from forward to reverse.
func timeDrag(ctx context.Context, b *bench) error {
	asia, err := b.timingCase("asia", 500)
	if err != nil {
		return err
	}
	var requests []api.LearnRequest
	for step := range dragSteps + 1 {
		beliefs, moved := slices.Clone(asia.Experts["right"][:3]), 0.7*float64(step)/dragSteps
		beliefs[0].Forward -= moved
		beliefs[0].Reverse += moved
		requests = append(requests, request(asia.path, defaults, beliefs))
	}
	seconds, err := learnJob.run(ctx, b, requests)
	if err != nil {
		return err
	}
	fmt.Printf("\nAsia, 500 rows, three beliefs: %s at first, then a median of %s for each of %d changes to a belief.\n\n",
		milliseconds(seconds[0]), milliseconds(median(seconds[1:])), dragSteps)
	return nil
}

func (b *bench) timingCase(name string, rows int) (*testCase, error) {
	net, err := b.network(name)
	if err != nil {
		return nil, err
	}
	return b.drawCase(fmt.Sprintf("%s-%d", name, rows), name, net, rows)
}

// timeInTurns is [timeEach] for WebAssembly, where the job yields as it does in the page.
func timeInTurns(requests []api.LearnRequest) ([]float64, error) {
	return timeEach(turns.Taking(context.Background(), runtime.Gosched), requests)
}

// timeEach returns the seconds that one engine takes over each request, reading the file included.
func timeEach(ctx context.Context, requests []api.LearnRequest) (seconds []float64, err error) {
	engine := newEngine()
	for _, r := range requests {
		start := time.Now()
		if _, err := engine.Learn(ctx, r); err != nil {
			return nil, err
		}
		seconds = append(seconds, time.Since(start).Seconds())
	}
	return seconds, nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
