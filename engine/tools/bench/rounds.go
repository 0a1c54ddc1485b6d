package main

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/lab/experiment"
)

// meanTime formats the geometric mean of the rounds' seconds.
func meanTime(rounds []float64) string { return milliseconds(stat.GeometricMean(rounds, nil)) }

// speedUp formats the geometric mean of the paired rounds' ratios, with its 95% interval.
func speedUp(slow, fast []float64, target float64) string {
	logs := make([]float64, len(slow))
	for round := range logs {
		logs[round] = math.Log(slow[round] / fast[round])
	}
	e := experiment.Mean(logs)
	factor, margin := math.Exp(e.Mean), math.Exp(e.Margin)
	return fmt.Sprintf("%.2f× (%.2f–%.2f; %s)", factor, factor/margin, factor*margin, atLeast(factor, target))
}
