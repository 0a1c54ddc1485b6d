package impute_test

import (
	"math"
	"slices"
	"testing"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/impute"
	"credence/engine/internal/testkit"
)

// y copies x nine times in ten, and goes missing mostly where x is 1. Dropping
// those rows would skew x, and filling them in blindly would weaken the link.
func TestCompletionRecoversTheJointDistribution(t *testing.T) {
	random, states := testkit.Seeded(1), []string{"0", "1"}
	truth := &network.Network{Nodes: []network.Node{
		{Variable: dataset.Variable{Name: "x", States: states}, Table: []float64{0.5, 0.5}},
		{Variable: dataset.Variable{Name: "y", States: states}, Parents: []int{0}, Table: []float64{0.9, 0.1, 0.1, 0.9}},
	}}
	data := truth.Sample(2000, random.Rand)
	for row, x := range data.Columns[0].Codes {
		if random.Float64() < 0.1+0.5*float64(x) {
			data.Columns[1].Codes[row] = dataset.Missing
		}
	}
	stack := impute.ByCounts(data).Complete(t.Context(), belief.Ignorance([]string{"x", "y"}), 1, func() {})
	for row, y := range stack.Columns[1].Codes {
		if given := data.Columns[1].Codes[row%data.Rows]; y > 1 || given != dataset.Missing && y != given {
			t.Fatalf("row %d was %d and is %d", row, given, y)
		}
	}
	for cell, count := range fit.Counts(stack, 1, []int{0}) {
		if want := 1000 * truth.Nodes[1].Table[cell]; math.Abs(count-want) > 50 {
			t.Errorf("cell %d holds %.0f, want about %.0f", cell, count, want)
		}
	}
}

func TestIdenticalCopiesScoreAsTheTableDoes(t *testing.T) {
	random := testkit.Seeded(2)
	data, g := random.Dataset(6, 300), random.DAG(6, 3)
	var columns []*dataset.Column
	for _, column := range data.Columns {
		columns = append(columns, &dataset.Column{Variable: column.Variable, Codes: slices.Repeat(column.Codes, 5)})
	}
	for i, kind := range []score.Kind{score.Adaptive, score.BIC, score.AIC, score.BDeu(2), score.BDs(1), score.K2, score.QNML} {
		for _, g := range []*dag.Graph{g, dag.New(6)} {
			if got, want := score.New(dataset.Stacked(columns, 5), kind).Graph(g), score.New(data, kind).Graph(g); !testkit.Near(got, want, 1e-9) {
				t.Errorf("score %d: got %v, want %v", i, got, want)
			}
		}
	}
}
