package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"credence/engine/api"
)

func init() { suites["effect-speed"] = benchEffectSpeed }

const rankingTarget = 3 // times as long as learning

// effectCost is in seconds, for each step of one engine in turn.
type effectCost struct {
	Learning, Effect, Ranking float64
	Megabytes                 float64
}

var effectJob = newJob("effect", func(r api.EffectRequest) (c effectCost, err error) {
	ctx, engine := context.Background(), newEngine()
	timed := func(step func() error) float64 {
		start := time.Now()
		if err == nil {
			err = step()
		}
		return time.Since(start).Seconds()
	}
	c.Learning = timed(func() error { _, err := engine.Learn(ctx, r.LearnRequest); return err })
	c.Effect = timed(func() error { _, err := engine.Effect(ctx, r); return err })
	c.Ranking = timed(func() error {
		_, err := engine.Causes(ctx, api.CausesRequest{LearnRequest: r.LearnRequest, Outcome: r.Question.Outcome})
		return err
	})
	c.Megabytes = wasmMegabytes()
	return c, err
})

// benchEffectSpeed times, in WebAssembly, learning nhefs, its question and the ranking of all causes, and then the same on ten times the rows.
func benchEffectSpeed(ctx context.Context, b *bench) error {
	r, err := b.realRequest(ctx, nhefs)
	if err != nil {
		return err
	}
	text, err := os.ReadFile(r.Data.File.ID)
	if err != nil {
		return err
	}
	header, rows, _ := bytes.Cut(text, []byte("\n"))
	printHeader("nhefs, with tiers", "learning", "one effect", "all causes", "memory")
	var costs []effectCost
	for _, copies := range []int{1, 10} {
		r.Data.File.ID = filepath.Join(b.scratch, "nhefs.csv")
		if err := os.WriteFile(r.Data.File.ID, slices.Concat(header, []byte("\n"), bytes.Repeat(rows, copies)), 0o600); err != nil {
			return err
		}
		c, err := effectJob.run(ctx, b, r)
		if err != nil {
			return err
		}
		costs = append(costs, c)
		printRow(fmt.Sprintf("%d× the rows", copies), milliseconds(c.Learning), milliseconds(c.Effect), milliseconds(c.Ranking), megabytes(c.Megabytes))
	}
	small, large := costs[0], costs[1]
	growth := max(large.Effect/small.Effect, large.Ranking/small.Ranking, large.Megabytes/small.Megabytes)
	fmt.Printf("\nAn effect takes %.2f of the time of learning (%s), and the ranking %.2f (%s). They grow at most %.1f times (%s).\n\n",
		small.Effect/small.Learning, atMost(small.Effect/small.Learning, 1), small.Ranking/small.Learning,
		atMost(small.Ranking/small.Learning, rankingTarget), growth, atMost(growth, growthTarget))
	return nil
}
