package effect

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/dataset"
)

// basis turns a variable's cell into terms of a regression. The first so many are its
// main terms. The rest are detail: the ways in which an ordered variable departs from a straight line.
type basis struct {
	main, detail int
	write        func(terms []float64, c cell)
}

func (b basis) width() int { return b.main + b.detail }

func (b basis) of(c cell) []float64 {
	terms := make([]float64, b.width())
	b.write(terms, c)
	return terms
}

// mostStates is how many states of a variable get a term of their own. Rarer ones are taken together.
const mostStates = 32

// basisOf scales each term so that a coefficient is about the change from a low cell to a high one.
// The given cells get their own term, however rare.
func basisOf(x *variable, own ...cell) basis {
	if x.isNumber() {
		return numberBasis(x)
	}
	states := x.seenStates()
	if len(states) == 2 {
		return basis{main: 1, write: func(terms []float64, c cell) { terms[0] = indicator(int(c.code) == states[0]) - 0.5 }}
	}
	states = states[:min(len(states), mostStates)]
	for _, c := range own {
		if !slices.Contains(states, int(c.code)) {
			states = append(states, int(c.code))
		}
	}
	indicate := func(terms []float64, c cell) {
		for i, state := range states {
			terms[i] = indicator(int(c.code) == state) / math.Sqrt2
		}
	}
	if x.Scale == dataset.Nominal {
		return basis{main: len(states), write: indicate}
	}
	last := float64(len(x.States) - 1)
	return basis{main: 1, detail: len(states), write: func(terms []float64, c cell) {
		terms[0] = float64(c.code)/last - 0.5
		indicate(terms[1:], c)
	}}
}

// numberBasis is a straight line and a smooth step at each of three quantiles, which follow curves and tame outliers.
func numberBasis(x *variable) basis {
	mean, deviation := stat.PopMeanStdDev(x.values, x.weights)
	if deviation == 0 {
		return basis{write: func([]float64, cell) {}}
	}
	knots := []float64{x.quantile(0.2), x.quantile(0.5), x.quantile(0.8)}
	width := (knots[2] - knots[0]) / 3
	if knots = slices.Compact(knots); width == 0 {
		width = deviation
	}
	return basis{main: 1, detail: len(knots), write: func(terms []float64, c cell) {
		terms[0] = (c.value - mean) / (2 * deviation)
		for i, knot := range knots {
			terms[1+i] = math.Tanh((c.value-knot)/width) / 2
		}
	}}
}

func indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
