package effect

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/testkit"
)

// The grid is the independent source. With no success on one side, the normal approximation alone is far off.
func TestDrawsMatchAGridWhereAnOutcomeIsRare(t *testing.T) {
	r := regression{patterns: []pattern{{terms: []float64{1, -0.5}, cases: 30}, {terms: []float64{1, 0.5}, cases: 10, sum: 6}}}
	deviations := []float64{4, 5}
	var slopes, weights []float64
	for a := -16.0; a < 8; a += 0.05 {
		for b := -10.0; b < 30; b += 0.05 {
			low, high := logistic(a-b/2), logistic(a+b/2)
			slopes = append(slopes, b)
			weights = append(weights, math.Pow(1-low, 30)*math.Pow(high, 6)*math.Pow(1-high, 4)*math.Exp(-a*a/32-b*b/50)*1e9)
		}
	}
	want, wantDeviation := stat.PopMeanStdDev(slopes, weights)
	w, random := &walk{fitted: r.fit(make([]float64, 2), deviations)}, testkit.Seeded(1)
	drawn := make([]float64, 40_000)
	for i := range drawn {
		drawn[i] = w.draw(random.Rand)[1]
	}
	if mean, deviation := stat.MeanStdDev(drawn, nil); math.Abs(mean-want) > 0.2 || math.Abs(deviation-wantDeviation) > 0.2 || want-w.mode[1] < 0.5 {
		t.Errorf("drew %.2f ± %.2f around the mode %.2f; the grid has %.2f ± %.2f", mean, deviation, w.mode[1], want, wantDeviation)
	}
}

func TestALinearFitUnderAWidePriorIsLeastSquares(t *testing.T) {
	random, r := testkit.Seeded(2), regression{variance: 1}
	var xs, ys []float64
	for range 25 {
		x := random.NormFloat64()
		y := 1 + 2*x + 3*random.NormFloat64()
		xs, ys, r.patterns = append(xs, x), append(ys, y), append(r.patterns, pattern{[]float64{1, x}, 1, y, y * y})
	}
	intercept, slope := stat.LinearRegression(xs, ys, nil, false)
	wantVariance := (1 - stat.RSquared(xs, ys, nil, intercept, slope)) * stat.Variance(ys, nil) * 24 / 23
	wide := []float64{1e4, 1e4}
	variance, freedom := r.residualVariance(wide)
	if mode := r.fit(make([]float64, 2), wide).mode; !testkit.Near(mode[1], slope, 1e-6) || !testkit.Near(variance, wantVariance, 1e-5) || !testkit.Near(freedom, 23, 1e-5) {
		t.Errorf("got %v, variance %g on %g degrees; want slope %g, variance %g", mode, variance, freedom, slope, wantVariance)
	}
}
