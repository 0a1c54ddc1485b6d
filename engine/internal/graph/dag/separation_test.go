package dag_test

import (
	"slices"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/testkit"
)

func TestBlanketsAndSeparationMatchBnlearn(t *testing.T) {
	reference := testkit.SharedJSON[struct {
		DAGs map[string]struct {
			Nodes    []string
			Arcs     [][2]string
			Blankets map[string][]string `json:"markov_blankets"`
		}
		Separations []struct {
			DAG, X, Y string
			Given     []string
			Separated bool
		} `json:"d_separation"`
	}](t, "reference/graphs.json")
	if len(reference.DAGs) == 0 || len(reference.Separations) == 0 {
		t.Fatal("the reference is empty")
	}
	for id, d := range reference.DAGs {
		g := testkit.Graph(d.Nodes, d.Arcs)
		for v, name := range d.Nodes {
			blanket := g.Blanket(v)
			for other, member := range d.Nodes {
				if want := slices.Contains(d.Blankets[name], member); blanket.Has(other) != want {
					t.Errorf("%s: whether %s is in the blanket of %s should be %v", id, member, name, want)
				}
			}
		}
	}
	for _, want := range reference.Separations {
		d := reference.DAGs[want.DAG]
		given := dag.NewSet(len(d.Nodes))
		for _, name := range want.Given {
			given.Add(slices.Index(d.Nodes, name))
		}
		connected := testkit.Graph(d.Nodes, d.Arcs).Connected(slices.Index(d.Nodes, want.X), given)
		if connected.Has(slices.Index(d.Nodes, want.Y)) == want.Separated {
			t.Errorf("got the opposite of %+v", want)
		}
	}
}

func TestABlanketSeparatesItsNodeFromTheRest(t *testing.T) {
	const n = 70
	for seed := range 10 {
		g := testkit.Seeded(seed).DAG(n, 3)
		for v := range n {
			if rest := slices.Collect(g.Connected(v, g.Blanket(v)).All()); len(rest) > 0 {
				t.Fatalf("seed %d: %d reaches %v through its blanket", seed, v, rest)
			}
		}
	}
}
