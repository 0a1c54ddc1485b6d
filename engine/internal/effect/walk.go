package effect

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/lists"
)

// mostWalked is the most patterns for which the approximation is corrected. Beyond, that costs much and changes little.
const mostWalked = 1000

// walk draws a regression's coefficients. A logistic one's posterior is skewed where an outcome
// is rare, so it takes steps of elliptical slice sampling (Murray et al., 2010) around Laplace's approximation.
type walk struct {
	fitted
	// standard is where the walk is, in the units that make the approximation a standard normal.
	standard []float64
	excess   float64
}

func (w *walk) draw(random *rand.Rand) []float64 {
	const warmUp = 4
	if w.variance > 0 || len(w.patterns) > mostWalked {
		return w.coefficientsAt(w.fresh(random))
	}
	if w.standard == nil {
		w.standard = make([]float64, len(w.mode))
		w.excess = w.excessAt(w.standard)
		for range warmUp {
			w.step(random)
		}
	}
	w.step(random)
	return w.coefficientsAt(w.standard)
}

func (w *walk) fresh(random *rand.Rand) []float64 {
	return lists.Map(w.mode, func(float64) float64 { return random.NormFloat64() })
}

func (w *walk) coefficientsAt(standard []float64) []float64 {
	coefficients := slices.Clone(standard)
	blas64.Trsv(blas.NoTrans, w.root, vector(coefficients))
	floats.Add(coefficients, w.mode)
	return coefficients
}

// excessAt is the log of the posterior over its approximation.
func (w *walk) excessAt(standard []float64) float64 {
	coefficients, excess := w.coefficientsAt(standard), floats.Dot(standard, standard)/2
	for i, c := range coefficients {
		excess -= c * c / (2 * w.deviations[i] * w.deviations[i])
	}
	for _, p := range w.patterns {
		log, _, _ := w.likelihood(p, floats.Dot(p.terms, coefficients))
		excess += log
	}
	return excess
}

// step moves along an ellipse through the present point and a fresh one.
func (w *walk) step(random *rand.Rand) {
	const mostTries = 20
	toward, next := w.fresh(random), make([]float64, len(w.standard))
	least, angle := w.excess-random.ExpFloat64(), 2*math.Pi*random.Float64()
	low, high := angle-2*math.Pi, angle
	for range mostTries {
		floats.AddScaled(floats.ScaleTo(next, math.Cos(angle), w.standard), math.Sin(angle), toward)
		if excess := w.excessAt(next); excess >= least {
			w.standard, w.excess = next, excess
			return
		}
		if angle < 0 {
			low = angle
		} else {
			high = angle
		}
		angle = low + (high-low)*random.Float64()
	}
}
