package fit

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// The posterior is written out naively, with the prior's covariance as a matrix, and must be flat at the fit.
func TestTheRegressionFindsThePosteriorMode(t *testing.T) {
	const spread = 0.7
	ordered := axis{3, []float64{-math.Sqrt2 / 2, 0, math.Sqrt2 / 2}}
	l := logit{ordered, []axis{{states: 2}, ordered}, []float64{0, 0}}
	table := []float64{3, 1, 0, 1, 2, 1, 0, 0, 4, 2, 0, 0, 0, 0, 0, 1, 1, 5}
	covariance := func(a, b int) float64 {
		along := (trendSpread*trendSpread - bendSpread*bendSpread) * ordered.trend[a] * ordered.trend[b]
		if a == b {
			return along + bendSpread*bendSpread
		}
		return along
	}
	prior := mat.NewDense(18, 18, nil) // the intercept, the ordered parent's three rows, the other's two
	for i := range 18 {
		for j := range 18 {
			switch a, b := i/3, j/3; {
			case a == 0 && i == j:
				prior.Set(i, j, 1)
			case a >= 1 && a <= 3 && b >= 1 && b <= 3:
				prior.Set(i, j, spread*spread*covariance(a-1, b-1)*covariance(i%3, j%3))
			case a > 3 && a == b:
				prior.Set(i, j, spread*spread*covariance(i%3, j%3))
			}
		}
	}
	logLikelihood := func(x []float64) (sum float64) {
		for row := range 6 {
			counts, odds := table[3*row:][:3], make([]float64, 3)
			for k := range odds {
				odds[k] = x[k] + x[3*(1+row%3)+k] + x[3*(4+row/3)+k]
			}
			floats.AddConst(-floats.LogSumExp(odds), odds)
			sum += floats.Dot(counts, odds) * fullRow / (fullRow + floats.Sum(counts))
		}
		return sum
	}
	got := l.fit(l.tallies(table), spread).effects
	var want mat.VecDense
	want.MulVec(prior, mat.NewVecDense(18, fd.Gradient(nil, logLikelihood, got, nil)))
	if !floats.EqualApprox(got, want.RawVector().Data, 0.03) {
		t.Errorf("got %.3f, want %.3f", got, want.RawVector().Data)
	}
}
