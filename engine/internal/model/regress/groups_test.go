package regress

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/testkit"
)

// With the coefficient and the levels summed out, the child is normal with the covariance
// I + v·xxᵀ + r·ZZᵀ, where Z marks the groups. A wide normal stands for the flat prior of the intercept.
func TestGroupLevelsGiveTheEvidenceOfTheirCovariance(t *testing.T) {
	const rows, variance, flat = 40, 0.5, 1e7
	random, groups := testkit.Seeded(1), &dataset.Groups{Count: 6}
	x, y := make([]float64, rows), make([]float64, rows)
	for row := range rows {
		group := min(random.IntN(8), 5)
		groups.Of, x[row] = append(groups.Of, int32(group)), random.NormFloat64()+float64(group%2)
		y[row] = x[row] + float64(group) + random.NormFloat64()
	}
	column := func(values []float64) *dataset.Column {
		return &dataset.Column{Scale: dataset.Numeric, Codes: make([]uint8, rows), Values: values}
	}
	data := dataset.New([]*dataset.Column{column(x), column(y)})
	data.Groups = groups
	design := NewDesign(data)
	logDensity := func(ofSlope, ofLevels float64) float64 {
		covariance, input := mat.NewSymDense(rows, nil), design.feature(design.linear[0][0])
		for i := range rows {
			for j := range i + 1 {
				covariance.SetSym(i, j, flat+ofSlope*input.Of(x[i])*input.Of(x[j])+ofLevels*one(groups.Of[i] == groups.Of[j])+one(i == j))
			}
		}
		var root mat.Cholesky
		var solved mat.VecDense
		root.Factorize(covariance)
		testkit.OK(t, root.SolveVecTo(&solved, mat.NewVecDense(rows, y)))
		return -root.LogDet()/2 - (rows-1)/2.0*math.Log(mat.Dot(&solved, mat.NewVecDense(rows, y)))
	}
	for ratio, r := range GroupRatios {
		ridge := Ridge{Design: design.WithGroupLevels(ratio)}
		ridge.Set(1, []int{0}, false)
		ridge.Fit(variance)
		if got, want := ridge.Evidence(1), logDensity(variance, r)-logDensity(0, 0); !testkit.Near(got, want, 1e-3) {
			t.Errorf("at the ratio %g the evidence is %g, want %g", r, got, want)
		}
	}
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
