package fit

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"

	"credence/engine/internal/data/dataset"
)

// Over ordered states, these multiply the prior's standard deviation of a steady rise or fall, and of any other shape.
const trendSpread, bendSpread = 1.5, 0.35

// axis is a variable as a regression sees it.
type axis struct {
	states int
	// trend places ordered states on a line, with sum 0 and length 1. It is nil if they have no order.
	trend []float64
}

func axesOf(data *dataset.Dataset) []axis {
	axes := make([]axis, data.Len())
	for v := range axes {
		axes[v] = axisOf(data, v)
	}
	return axes
}

// axisOf places each ordered state or bin at the normal score of its middle rank.
func axisOf(data *dataset.Dataset, v int) axis {
	states := data.States(v)
	if data.Columns[v].Scale == dataset.Nominal || states < 3 {
		return axis{states: states}
	}
	counts := make([]float64, states)
	for row, code := range data.Columns[v].Codes {
		counts[code] += data.Weight(row)
	}
	floats.AddConst(0.5, counts) // so that an empty bin has a place of its own
	trend, total := floats.CumSum(make([]float64, states), counts), floats.Sum(counts)
	for state, count := range counts {
		trend[state] = mathext.NormalQuantile((trend[state] - count/2) / total)
	}
	floats.AddConst(-floats.Sum(trend)/float64(states), trend)
	floats.Scale(1/floats.Norm(trend, 2), trend)
	return axis{states, trend}
}

// favourTrend stretches the states' effects, which lie stride apart, along the trend, and shrinks them across it.
func (a axis) favourTrend(effects []float64, stride int) {
	along := 0.0
	for state, place := range a.trend {
		along += place * effects[state*stride]
	}
	for state, place := range a.trend {
		effects[state*stride] = bendSpread*effects[state*stride] + (trendSpread-bendSpread)*along*place
	}
}
