package main

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"time"

	"credence/engine/api"
)

func init() { suites["growth"] = benchGrowth }

var costJob = newJob("cost", measureCost)

const (
	growthTarget = 10   // times the cost, for ten times the rows
	memoryTarget = 1000 // MB
	stopAfter    = 3 * time.Second
)

type costInput struct {
	Request   api.LearnRequest
	StopAfter time.Duration // 0 for never
}

// cost is what one run takes in a fresh process, reading the file included.
type cost struct {
	Seconds    float64
	Megabytes  float64
	LongestGap float64 // in seconds, between reports of progress
}

// benchGrowth shows how time and memory grow with the rows and with the variables.
func benchGrowth(ctx context.Context, b *bench) error {
	if err := growRows(ctx, b); err != nil {
		return err
	}
	return growVariables(ctx, b)
}

func growRows(ctx context.Context, b *bench) error {
	printHeader("alarm", "rows", "time", "memory", "growth in time", "in memory", "target")
	for _, learner := range []struct {
		name     string
		settings api.Settings
	}{{"hill climbing", climbBIC}, {"default learner", defaults}} {
		var before cost
		for _, rows := range []int{2_000, 20_000, 200_000} {
			c, err := b.cost(ctx, "alarm", rows, learner.settings, 0)
			if err != nil {
				return err
			}
			growth := []string{"", "", ""}
			if before != (cost{}) {
				slower, larger := c.Seconds/before.Seconds, c.Megabytes/before.Megabytes
				growth = []string{fmt.Sprintf("%.1f×", slower), fmt.Sprintf("%.1f×", larger), atMost(max(slower, larger), growthTarget)}
			}
			printRow(append([]string{learner.name, strconv.Itoa(rows), milliseconds(c.Seconds), megabytes(c.Megabytes)}, growth...)...)
			before = c
		}
	}
	fmt.Println()
	return nil
}

func growVariables(ctx context.Context, b *bench) error {
	printHeader("default learner, 1,000 rows", "time", "memory", "target, MB", "longest wait for progress", "from Stop to a result")
	for _, network := range []string{"andes", "pigs"} {
		whole, err := b.cost(ctx, network, 1000, defaults, 0)
		if err != nil {
			return err
		}
		stopped, err := b.cost(ctx, network, 1000, defaults, stopAfter)
		if err != nil {
			return err
		}
		printRow(network, fmt.Sprintf("%.1f s", whole.Seconds), megabytes(whole.Megabytes), atMost(whole.Megabytes, memoryTarget),
			milliseconds(whole.LongestGap), milliseconds(stopped.Seconds-stopAfter.Seconds()))
	}
	fmt.Println()
	return nil
}

func (b *bench) cost(ctx context.Context, network string, rows int, settings api.Settings, stop time.Duration) (cost, error) {
	path, err := b.sample(network, rows, 1)
	if err != nil {
		return cost{}, err
	}
	return costJob.run(ctx, b, costInput{request(path, settings, nil), stop})
}

func measureCost(in costInput) (c cost, err error) {
	ctx, start := context.Background(), time.Now()
	if in.StopAfter > 0 {
		ctx = deadline{ctx, start.Add(in.StopAfter)}
	}
	lastReport := start
	report := func(api.Progress) {
		c.LongestGap, lastReport = max(c.LongestGap, time.Since(lastReport).Seconds()), time.Now()
	}
	_, err = newEngine().Learn(api.WithProgress(ctx, report), in.Request)
	report(api.Progress{})
	c.Seconds, c.Megabytes = time.Since(start).Seconds(), wasmMegabytes()
	return c, err
}

// wasmMegabytes is the peak, since it reads WebAssembly's memory, which never shrinks.
func wasmMegabytes() float64 {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return float64(memory.Sys) / 1e6
}

// deadline ends a context without a timer, which could not fire while WebAssembly computes.
type deadline struct {
	context.Context
	at time.Time
}

func (d deadline) Err() error {
	if time.Now().After(d.at) {
		return context.Canceled
	}
	return nil
}

func megabytes(size float64) string { return fmt.Sprintf("%.0f MB", size) }
