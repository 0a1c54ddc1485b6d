package predict_test

import (
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/ask/predict"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/testkit"
)

func TestRowsEqualFullInference(t *testing.T) {
	for seed := range 30 {
		random := testkit.Seeded(seed)
		net := random.Network(random.DAG(7, 3))
		predictor, data := predict.New(net, seed%7), net.Sample(20, random.Rand)
		for row := range data.Rows {
			codes, evidence := make([]uint8, 7), infer.Evidence{}
			for v, column := range data.Columns {
				if codes[v] = column.Codes[row]; random.IntN(6) == 0 {
					codes[v] = dataset.Missing
				} else if v != seed%7 {
					evidence[v] = int(codes[v])
				}
			}
			got, err := predictor.Row(t.Context(), codes)
			testkit.OK(t, err)
			want, err := infer.NewSolver(net).Marginals(t.Context(), evidence, nil)
			testkit.OK(t, err)
			if !floats.EqualApprox(got, want.Marginals[seed%7], 1e-12) {
				t.Fatalf("seed %d, row %v: got %v, want %v", seed, codes, got, want.Marginals[seed%7])
			}
		}
	}
}
