package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"credence/engine/api"
)

func init() { suites["further-speed"] = benchFurtherSpeed }

const furtherTimeTarget = 2 // times a plain effect's

// benchFurtherSpeed times each further question beside the plain one on the same table, once it is learned. It takes the best of four rounds.
func benchFurtherSpeed(ctx context.Context, b *bench) error {
	colon := api.EffectQuestion{Cause: "rx", Outcome: "status", From: "Obs", To: "Lev+5FU"}
	berkeley := realStudy{name: "berkeley", question: api.EffectQuestion{Cause: "Gender", Outcome: "Admit"}}
	schooling := realStudy{name: "schooling", question: api.EffectQuestion{Cause: "educ", Outcome: "lwage"}}
	printHeader("table", "question", "plain", "further", "ratio")
	for _, c := range []struct {
		realStudy
		title  string
		change func(*api.EffectRequest)
	}{
		{nhefs, "among the treated", func(r *api.EffectRequest) { r.Question.Among = "qsmk" }},
		{realStudy{name: "colon", question: colon}, "by subgroup", func(r *api.EffectRequest) { r.Question.Among = "extent" }},
		{berkeley, "through a mediator", func(r *api.EffectRequest) { r.Question.Through = "Dept" }},
		{schooling, "by an instrument", func(r *api.EffectRequest) { r.Question.Instrument = "nearc4" }},
	} {
		plain, err := b.realRequest(ctx, c.realStudy)
		if err != nil {
			return err
		}
		further, engine, best := plain, newEngine(), [2]float64{math.Inf(1), math.Inf(1)}
		c.change(&further)
		for round := range 2 * 4 {
			start := time.Now()
			if _, err := engine.Effect(ctx, []api.EffectRequest{plain, further}[round%2]); err != nil {
				return err
			}
			best[round%2] = min(best[round%2], time.Since(start).Seconds())
		}
		printRow(c.name, c.title, milliseconds(best[0]), milliseconds(best[1]), fmt.Sprintf("%.2f (%s)", best[1]/best[0], atMost(best[1]/best[0], furtherTimeTarget)))
	}
	fmt.Println()
	return nil
}
