package factor_test

import (
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/combin"

	"credence/engine/internal/model/factor"
	"credence/engine/internal/testkit"
)

func TestSumProductMatchesEnumeration(t *testing.T) {
	for seed := range 200 {
		r, space := testkit.Seeded(seed), make(factor.Space, 7)
		for v := range space {
			space[v] = 1 + r.IntN(4)
		}
		all := r.Perm(len(space))
		keep := r.Perm(len(space))[:r.IntN(6)]
		var factors []factor.Factor
		for _, variables := range [][]int{all[:3], all[2:], r.Perm(len(space))[:r.IntN(4)]} {
			f := factor.Factor{Variables: variables}
			for range int(space.Cells(variables)) {
				f.Values = append(f.Values, r.Float64())
			}
			factors = append(factors, f)
		}
		want := make([]float64, int(space.Cells(keep)))
		for _, states := range combin.Cartesian(space) {
			cell := func(variables []int) (cell int) {
				for _, v := range variables {
					cell = cell*space[v] + states[v]
				}
				return cell
			}
			product := 1.0
			for _, f := range factors {
				product *= f.Values[cell(f.Variables)]
			}
			want[cell(keep)] += product
		}
		if got, err := space.SumProduct(t.Context(), factors, keep); err != nil || !floats.EqualApprox(got.Values, want, 1e-12) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}
