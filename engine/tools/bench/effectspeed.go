package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"credence/engine/api"
)

func init() { suites["effect-speed"] = benchEffectSpeed }

// effectJob gives the seconds that learning takes, and then those of each question.
var effectJob = newJob("effect", func(requests []api.EffectRequest) (seconds []float64, err error) {
	engine, start := newEngine(), time.Now()
	_, err = engine.Learn(context.Background(), requests[0].LearnRequest)
	for i := 0; err == nil; i++ {
		if seconds, start = append(seconds, time.Since(start).Seconds()), time.Now(); i == len(requests) {
			break
		}
		_, err = engine.Effect(context.Background(), requests[i])
	}
	return seconds, err
})

// benchEffectSpeed times, in WebAssembly, learning alarm and then some questions.
func benchEffectSpeed(ctx context.Context, b *bench) error {
	alarm, err := b.timingCase("alarm", 1000)
	if err != nil {
		return err
	}
	printHeader("alarm, 1,000 rows", "learning", "median effect", "slowest", "share of learning", "target")
	for _, kind := range []string{nobody, "right"} {
		var requests []api.EffectRequest
		for _, pair := range [][2]string{{"INTUBATION", "BP"}, {"LVFAILURE", "CO"}, {"KINKEDTUBE", "SAO2"}, {"VENTMACH", "HR"}, {"DISCONNECT", "EXPCO2"}} {
			question := api.EffectQuestion{Cause: pair[0], Outcome: pair[1]}
			requests = append(requests, api.EffectRequest{LearnRequest: request(alarm.path, defaults, alarm.Experts[kind]), Question: question})
		}
		seconds, err := effectJob.run(ctx, b, requests)
		if err != nil {
			return err
		}
		slowest := slices.Max(seconds[1:])
		printRow(kind, milliseconds(seconds[0]), milliseconds(median(seconds[1:])), milliseconds(slowest),
			fmt.Sprintf("%.2f", slowest/seconds[0]), atMost(slowest/seconds[0], 1))
	}
	fmt.Println()
	return nil
}
