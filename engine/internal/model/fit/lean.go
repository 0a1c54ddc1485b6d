package fit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/graph/dag"
)

// Leans says how surely a parent is expected to raise its child, up to 1, or to lower it, down to −1.
// Both must be ordered. An arc that is left out leans neither way.
type Leans map[dag.Arc]float64

// fullLean is how far a lean of 1 moves the prior of a trend, in its standard deviations. It leaves the other way a chance of one in six.
const fullLean = 1

// rise is the trend, which for two states runs from the first to the second.
func (a axis) rise() []float64 {
	if a.states == 2 {
		return []float64{-math.Sqrt2 / 2, math.Sqrt2 / 2}
	}
	return a.trend
}

// centre returns the mean of the effects' prior, in its own standard deviations.
func (l logit) centre() []float64 {
	states := l.child.states
	centre := make([]float64, l.size()*states)
	slopes := centre[states:]
	for i, parent := range slices.Backward(l.parents) {
		if l.leans[i] != 0 && l.child.rise() != nil {
			for state, place := range parent.rise() {
				floats.ScaleTo(slopes[state*states:][:states], fullLean*l.leans[i]*place, l.child.rise())
			}
		}
		slopes = slopes[parent.states*states:]
	}
	return centre
}
