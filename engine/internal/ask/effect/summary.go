package effect

import (
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Interval is a posterior mean and a central interval.
type Interval struct{ Estimate, Low, High float64 }

// Point is the effect at one value of a numeric cause.
type Point struct {
	At float64
	Interval
}

// Spread is the posterior of an effect. The protocol's EffectSpread describes the fields.
type Spread struct {
	Zero, Min, Max float64
	Shares         []float64
}

func intervalOf(draws []float64, level float64) Interval {
	sorted, mean := slices.Sorted(slices.Values(draws)), stat.Mean(draws, nil)
	low, high := stat.Quantile((1-level)/2, stat.Empirical, sorted, nil), stat.Quantile((1+level)/2, stat.Empirical, sorted, nil)
	return Interval{mean, min(low, mean), max(high, mean)}
}

// spreadOf counts the far tails in the outer bars. It returns nil if the draws are all alike.
func spreadOf(draws []float64) *Spread {
	const bars, shown = 24, 0.994
	ends := intervalOf(draws, shown)
	if ends.Low == ends.High {
		return nil
	}
	s := &Spread{Min: ends.Low, Max: ends.High, Shares: make([]float64, bars)}
	for _, draw := range draws {
		s.Shares[int(min(max(bars*((draw-s.Min)/(s.Max-s.Min)), 0), bars-1))] += 1 / float64(len(draws))
	}
	return s
}
