package fit_test

import (
	"testing"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/testkit"
)

// Each combination occurs once, so only the lean can tilt the table, and only along its own arc.
func TestLeansTiltFittedAndDrawnTables(t *testing.T) {
	column := func(name string, states int, codes ...uint8) *dataset.Column {
		return &dataset.Column{Variable: dataset.Variable{Name: name, States: testkit.Names(states)}, Codes: codes, Scale: dataset.Ordinal}
	}
	data := dataset.New([]*dataset.Column{
		column("a", 3, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2),
		column("b", 2, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1),
		column("c", 2, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1),
	})
	g := dag.New(3, dag.Arc{From: 0, To: 2}, dag.Arc{From: 1, To: 2})
	rises := func(table []float64) [2]float64 { // of the chance of c's higher state, along a and along b
		return [2]float64{(table[9] + table[11] - table[1] - table[3]) / 2, (table[3] + table[11] - table[1] - table[9]) / 2}
	}
	for parent, way := range []float64{1, -1} {
		const draws = 500
		leans := fit.Leans{{From: parent, To: 2}: way}
		net, err := fit.Tables(t.Context(), data, g, 0, leans)
		testkit.OK(t, err)
		var drawn [2]float64
		posterior, random := fit.NewPosterior(data, data, 0, leans), testkit.Seeded(1)
		for range draws {
			one, err := posterior.Draw(t.Context(), g, random.Rand)
			testkit.OK(t, err)
			for p, rise := range rises(one.Nodes[2].Table) {
				drawn[p] += rise / draws
			}
		}
		for _, got := range [][2]float64{rises(net.Nodes[2].Table), drawn} {
			if way*got[parent] < 0.06 || !testkit.Near(got[1-parent], 0, 0.03) {
				t.Errorf("a lean of %g from parent %d gives the rises %v", way, parent, got)
			}
		}
	}
}
