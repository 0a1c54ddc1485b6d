package regress

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/matrix"
)

// LeastSquares is a weighted regression with no prior, on a mean for each stratum and on some terms. It is for measures
// and tests, which must not shrink. It explains any number of responses, each a value for every row.
type LeastSquares struct {
	weights, sizes []float64 // of the rows, and of the strata
	strata         []int
	terms          [][]float64 // less their strata's means
	root           matrix.Cholesky
	// Freedom is the observations less the parameters.
	Freedom float64
}

// NewLeastSquares takes each row's weight and stratum, numbered from 0 up to count. It keeps the terms, and changes them.
func NewLeastSquares(weights []float64, strata []int, count int, terms [][]float64) *LeastSquares {
	r := &LeastSquares{weights: weights, sizes: make([]float64, count), strata: strata, terms: terms}
	for row, weight := range weights {
		r.sizes[strata[row]] += weight
	}
	r.Freedom = floats.Sum(r.sizes) - float64(count)
	r.root.Reset(len(terms))
	for i, term := range terms {
		r.centre(term)
		if r.isRounding(r.product(term, term)) {
			clear(term)
		}
		for j := range i + 1 {
			r.root.Row(i)[j] = r.product(term, terms[j])
		}
	}
	r.root.Factorise()
	for i := range terms {
		if !r.isRounding(r.root.Unexplained(i)) {
			r.Freedom--
		}
	}
	return r
}

func (r *LeastSquares) isRounding(squares float64) bool { return squares <= 1e-10*floats.Sum(r.sizes) }

func (r *LeastSquares) centre(values []float64) {
	means := make([]float64, len(r.sizes))
	for row, stratum := range r.strata {
		means[stratum] += r.weights[row] * values[row] / r.sizes[stratum]
	}
	for row, stratum := range r.strata {
		values[row] -= means[stratum]
	}
}

func (r *LeastSquares) product(a, b []float64) (sum float64) {
	for row, weight := range r.weights {
		sum += weight * a[row] * b[row]
	}
	return sum
}

// project centres a response in place, and returns its part along each term that is clear of the earlier ones.
func (r *LeastSquares) project(response []float64) []float64 {
	r.centre(response)
	projection := make([]float64, len(r.terms))
	for i, term := range r.terms {
		projection[i] = r.product(term, response)
	}
	r.root.Forward(projection)
	return projection
}

// Unexplained is the sum of squares that the regression leaves of a response, which it changes.
func (r *LeastSquares) Unexplained(response []float64) float64 {
	projection := r.project(response)
	if squares := r.product(response, response) - matrix.Dot(projection, projection); !r.isRounding(squares) {
		return squares
	}
	return 0
}

// Slope returns that of y on x with the terms held, and how many standard errors it is from 0 by the score test. It changes both.
func (r *LeastSquares) Slope(x, y []float64) (slope, errors float64) {
	px, py := r.project(x), r.project(y)
	xx, xy, yy := r.product(x, x)-matrix.Dot(px, px), r.product(x, y)-matrix.Dot(px, py), r.product(y, y)-matrix.Dot(py, py)
	if r.isRounding(xx) || r.isRounding(yy) {
		return 0, 0
	}
	return xy / xx, xy * math.Sqrt(r.Freedom/(xx*yy))
}
