package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
)

func init() { suites["signs"] = benchSigns }

// fireSign is what weather is known to do: rain and humidity are the wet side, and heat, wind and drought the dry one.
// Of the states of Fire, not-fire is the second and so the higher.
func fireSign(b api.Belief, right bool) api.Belief {
	wet := func(name string) bool { return slices.Contains([]string{"Rain", "RH", "Fire"}, name) }
	if b.Sign = "lowers"; (wet(b.From) == wet(b.To)) == right {
		b.Sign = "raises"
	}
	return b
}

// benchSigns adds signs to the beliefs of benchFires. They leave the graph as it is, so each sample is a paired trial.
func benchSigns(ctx context.Context, b *bench) error {
	arms := []struct {
		name  string
		right func(api.Belief) bool
	}{
		{"no signs", nil},
		{"right signs", func(api.Belief) bool { return true }},
		{"one expert of three wrong", func(b api.Belief) bool { return b.Expert != "Warden" }},
		{"all wrong", func(api.Belief) bool { return false }},
	}
	losses := make([][]float64, len(arms))
	err := b.eachFireSample(ctx, func(few, others string, beliefs []api.Belief) error {
		for i, arm := range arms {
			signed := beliefs
			if arm.right != nil {
				signed = lists.Map(beliefs, func(b api.Belief) api.Belief { return fireSign(b, arm.right(b)) })
			}
			found, err := fireLosses(ctx, request(few, defaults, signed), others)
			if err != nil {
				return err
			}
			losses[i] = append(losses[i], found[0])
		}
		return nil
	})
	if err != nil {
		return err
	}
	printHeader("signs", "log-loss for Fire", "change ± standard error", "samples that gain")
	for i, arm := range arms {
		changes := floats.SubTo(make([]float64, fireSamples), losses[i], losses[0])
		mean, spread := stat.MeanStdDev(changes, nil)
		printRow(arm.name, fmt.Sprintf("%.3f", stat.Mean(losses[i], nil)), fmt.Sprintf("%+.3f ± %.3f", mean, spread/math.Sqrt(fireSamples)),
			fmt.Sprint(floats.Count(func(change float64) bool { return change < 0 }, changes)))
	}
	printRow("target", atMost(stat.Mean(losses[1], nil), stat.Mean(losses[0], nil)), "", "")
	fmt.Println()
	return nil
}
