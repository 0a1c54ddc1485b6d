package main

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"time"

	"credence/engine/internal/data/dataset"
)

func init() { suites["kernel"] = benchKernel }

var kernelJob = newJob("kernel", timeKernels)

const (
	kernelRows    = 20_480
	kernelStates  = 4
	kernelColumns = 63
)

// kernelTimes are nanoseconds for 64 rows against one state.
type kernelTimes struct{ Bare, Family, Extend float64 }

// benchKernel compares the counting kernels with a bare loop of AND and popcount.
func benchKernel(ctx context.Context, b *bench) error {
	wasm, err := kernelJob.run(ctx, b, struct{}{})
	if err != nil {
		return err
	}
	native, err := timeKernels(struct{}{})
	if err != nil {
		return err
	}
	printHeader("one group of 64 rows against one state", "native Go", "WebAssembly", "WebAssembly ÷ native popcount")
	row := func(name string, inNative, inWasm float64) {
		printRow(name, fmt.Sprintf("%.2f ns", inNative), fmt.Sprintf("%.2f ns", inWasm), fmt.Sprintf("%.2f", inWasm/native.Bare))
	}
	row("a plain loop of AND and popcount", native.Bare, wasm.Bare)
	row("counting one family", native.Family, wasm.Family)
	row("counting all candidate parents", native.Extend, wasm.Extend)
	fmt.Println()
	return nil
}

// timeKernels counts columns whose states are equally likely. Times are divided by the words that popcounts alone would need.
func timeKernels(struct{}) (kernelTimes, error) {
	const words, pairWords = kernelRows / 64, kernelRows / 64 * kernelStates * (kernelStates - 1)
	random, columns := rand.New(rand.NewPCG(1, 0)), make([]*dataset.Column, kernelColumns)
	for v := range columns {
		columns[v] = &dataset.Column{Variable: dataset.Variable{States: make([]string, kernelStates)}, Codes: make([]uint8, kernelRows)}
		for row := range kernelRows {
			columns[v].Codes[row] = uint8(random.IntN(kernelStates))
		}
	}
	counter, x, y := dataset.NewCounter(dataset.New(columns)), make([]uint64, words), make([]uint64, words)
	return kernelTimes{
		Bare:   nanoseconds(200, func() { x[0] = uint64(popcount(x, y)) }) / words,
		Family: nanoseconds(50, func() { counter.Family(0, []int{1}) }) / pairWords,
		Extend: nanoseconds(2, func() { counter.Extend(0, []int{1}, func(int, dataset.Counts) {}) }) / (pairWords * kernelStates * (kernelColumns - 2)),
	}, nil
}

func popcount(x, y []uint64) (n int) {
	for i, word := range y[:len(x)] {
		n += bits.OnesCount64(x[i] & word)
	}
	return n
}

// nanoseconds is the time of one call, in the best of many short batches.
func nanoseconds(batch int, work func()) (least float64) {
	for begin := time.Now(); time.Since(begin) < time.Second; {
		start := time.Now()
		for range batch {
			work()
		}
		least = best(least, float64(time.Since(start))/float64(batch))
	}
	return least
}
