package effect

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/model/regress"
)

// plain is the difference between the outcomes on the two sides, with no adjustment, or nil if a side has too few rows.
// For a numeric cause it is read off the curve through all rows.
func (a *analysis) plain() *Interval {
	rows := a.onEitherSide(a.compared(regress.Rows{Data: a.data, Index: a.completeRows()}))
	if a.cause.IsNumber() {
		y := a.response(rows)
		if len(y.Index) == 0 {
			return nil
		}
		y.Grouped, y.Logistic = false, !a.outcome.isMean()
		posterior := regress.Fit(y, a.causeBlocks(), allDraws, a.random())
		if !y.Logistic {
			return new(intervalOf(posterior.Changes(rows, a.cause.Index, a.from, a.points[:1])[0], a.level))
		}
		_, changes := a.standardise(posterior, y, rows, a.points[:1])
		return new(intervalOf(changes[0], a.level))
	}
	x, y, weights := cellsOf(rows, a.cause, a.side), a.response(rows).Values, rows.Weights()
	if floats.Sum(weights) < 3 || slices.Min(x) == slices.Max(x) {
		return nil
	}
	unit := max(floats.Norm(y, math.Inf(1)), 1) // so that no square is too large for a float
	floats.Scale(1/unit, y)
	_, difference := stat.LinearRegression(x, y, weights, false)
	if !a.outcome.isMean() { // Agresti and Caffo (2000) add a case of each kind to each side
		x, y, weights = append(x, 0, 0, 1, 1), append(y, 0, 1, 0, 1), append(weights, 1, 1, 1, 1)
	}
	slope, standardError := slopeWithError(x, y, weights)
	margin := standardError * distuv.StudentsT{Sigma: 1, Nu: floats.Sum(weights) - 2}.Quantile((1+a.level)/2)
	low, high := min(difference, slope-margin), max(difference, slope+margin)
	if !a.outcome.isMean() {
		low, high = max(low, -1), min(high, 1)
	}
	return &Interval{unit * difference, unit * low, unit * high}
}

// slopeWithError is that of least squares, with the larger of the usual standard error and White's.
// White's alone takes a side with one row to have no noise.
func slopeWithError(x, y, weights []float64) (slope, standardError float64) {
	intercept, slope := stat.LinearRegression(x, y, weights, false)
	mean, variance := stat.PopMeanVariance(x, weights)
	var usual, whites float64
	for i, weight := range weights {
		residual := y[i] - intercept - slope*x[i]
		usual += weight * residual * residual * variance
		whites += weight * residual * residual * (x[i] - mean) * (x[i] - mean)
	}
	cases := floats.Sum(weights)
	return slope, math.Sqrt(max(usual, whites)*cases/(cases-2)) / (cases * variance)
}
