package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strconv"

	"credence/engine/api"
)

func init() { suites["reloop"] = benchReloop }

var relearnJob = newJob("relearn", relearn)

const (
	reloopRounds = 6
	reloopTarget = 1.2 // the least gain that is worth the tool
)

type relearnInput struct {
	Request api.LearnRequest
	Runs    int
}

// benchReloop times the default learner in WebAssembly as Go links it and as reloop rewrites it.
// The more runs in a process, the less its start and its compiling count.
func benchReloop(ctx context.Context, b *bench) error {
	if err := b.buildWasm(ctx); err != nil {
		return err
	}
	printHeader("default learner", "rows", "runs in a process", "as linked", "after reloop", "gain")
	for _, c := range []struct {
		network    string
		rows, runs int
	}{{"alarm", 1000, 1}, {"alarm", 1000, 5}, {"alarm", 20_000, 1}, {"hepar2", 1000, 1}} {
		path, err := b.sample(c.network, c.rows, 1)
		if err != nil {
			return err
		}
		linked, relooped, err := b.timeBothModules(ctx, relearnInput{request(path, defaults, nil), c.runs})
		if err != nil {
			return err
		}
		printRow(c.network, strconv.Itoa(c.rows), strconv.Itoa(c.runs), meanTime(linked), meanTime(relooped), speedUp(linked, relooped, reloopTarget))
	}
	fmt.Println()
	return nil
}

// timeBothModules returns each round's seconds of CPU time, which other work on the machine disturbs
// less than it does the clock. The modules take turns to go first, and must give the same results.
func (b *bench) timeBothModules(ctx context.Context, in relearnInput) (linked, relooped []float64, err error) {
	modules := [2]string{b.wasm.linked, b.wasm.relooped}
	var seconds [2][]float64
	for round := range reloopRounds {
		var results [2][]byte
		for _, m := range []int{round % 2, 1 - round%2} {
			node, err := relearnJob.command(ctx, b, modules[m], in)
			if err != nil {
				return nil, nil, err
			}
			if results[m], err = output(node); err != nil {
				return nil, nil, err
			}
			seconds[m] = append(seconds[m], (node.ProcessState.UserTime() + node.ProcessState.SystemTime()).Seconds())
		}
		if !bytes.Equal(results[0], results[1]) {
			return nil, nil, errors.New("reloop changed a result")
		}
	}
	return seconds[0], seconds[1], nil
}

// relearn gives each run a new engine, so that the code warms up and the caches do not.
func relearn(in relearnInput) (averages []*api.Average, err error) {
	for range in.Runs {
		result, err := newEngine().Learn(context.Background(), in.Request)
		if err != nil {
			return nil, err
		}
		averages = append(averages, result.Average)
	}
	return averages, nil
}
