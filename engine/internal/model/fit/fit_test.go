package fit_test

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/peer"
	"credence/engine/internal/testkit"
)

type fittedReference struct {
	CSV    string
	Arcs   [][2]string
	Tables map[string]struct {
		States []string
		Rows   []struct {
			Given  map[string]string
			Counts []float64
			BDeu   []float64 `json:"bdeu_1"`
		}
	}
}

func TestTablesMatchBnlearn(t *testing.T) {
	want := testkit.SharedJSON[struct{ Fitted fittedReference }](t, "reference/inference.json").Fitted
	data, err := peer.Read(strings.NewReader(testkit.SharedText(t, "reference/"+want.CSV)))
	testkit.OK(t, err)
	variables := data.Variables()
	for v := range variables {
		variables[v].States = want.Tables[variables[v].Name].States
	}
	data, err = peer.Recode(data, variables)
	testkit.OK(t, err)
	net, err := fit.Network(data, testkit.Graph(dataset.Names(variables), want.Arcs), 1)
	testkit.OK(t, err)
	for v, node := range net.Nodes {
		counts, table := make([]float64, len(node.Table)), make([]float64, len(node.Table))
		for _, row := range want.Tables[node.Name].Rows {
			at := 0
			for _, p := range node.Parents {
				at = at*data.States(p) + slices.Index(variables[p].States, row.Given[variables[p].Name])
			}
			copy(counts[at*len(node.States):], row.Counts)
			copy(table[at*len(node.States):], row.BDeu)
		}
		if got := fit.Counts(data, v, node.Parents); !slices.Equal(got, counts) {
			t.Errorf("%s has counts %v, want %v", node.Name, got, counts)
		}
		if !floats.EqualApprox(node.Table, table, 1e-12) {
			t.Errorf("%s has table %v, want %v", node.Name, node.Table, table)
		}
	}
}

func TestUnseenStatesGetPseudocounts(t *testing.T) {
	data, err := peer.Read(strings.NewReader("x\nb\nb\na\n"))
	testkit.OK(t, err)
	_, err = peer.Recode(data, []dataset.Variable{{Name: "x", States: []string{"a"}}})
	testkit.Refused(t, err, "“x”", "“b”")
	_, err = peer.Recode(data, []dataset.Variable{{Name: "y"}})
	testkit.Refused(t, err, "“y”")

	data, err = peer.Recode(data, []dataset.Variable{{Name: "x", States: []string{"c", "a", "b"}}})
	testkit.OK(t, err)
	net, err := fit.Network(data, dag.New(1), 3)
	testkit.OK(t, err)
	if got, want := net.Nodes[0].Table, []float64{1.0 / 6, 2.0 / 6, 3.0 / 6}; !floats.EqualApprox(got, want, 1e-15) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAHugeTableIsRefused(t *testing.T) {
	g := dag.New(40)
	for parent := 1; parent < g.Len(); parent++ {
		g.Add(parent, 0)
	}
	_, err := fit.Network(testkit.Seeded(1).Dataset(g.Len(), 10), g, 1)
	testkit.Refused(t, err, "“v0”", "fewer parents")
}
