package dag_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/peer"
	"credence/engine/internal/testkit"
)

type reference struct {
	DAGs map[string]struct {
		Nodes []string
		Arcs  [][2]string
		CPDAG struct{ Directed [][2]string }
	}
	Pairs []struct {
		Truth                         string
		Learned                       [][2]string `json:"learned_arcs"`
		SHD, Extra, Missing, Reversed int
	}
}

func readReference(t *testing.T) reference {
	r := testkit.SharedJSON[reference](t, "reference/graphs.json")
	if len(r.DAGs) == 0 || len(r.Pairs) == 0 {
		t.Fatal("graphs.json holds no graphs")
	}
	return r
}

func TestCPDAGMatchesBnlearn(t *testing.T) {
	for name, d := range readReference(t).DAGs {
		got, want := dag.Compelled(testkit.Graph(d.Nodes, d.Arcs)).Arcs(), testkit.Graph(d.Nodes, d.CPDAG.Directed).Arcs()
		if !slices.Equal(got, want) {
			t.Errorf("%s: directed edges are %v, want %v", name, got, want)
		}
	}
}

func TestDistancesMatchBnlearn(t *testing.T) {
	r := readReference(t)
	for i, pair := range r.Pairs {
		d := r.DAGs[pair.Truth]
		learned, truth := testkit.Graph(d.Nodes, pair.Learned), testkit.Graph(d.Nodes, d.Arcs)
		diff := dag.Compare(learned, truth)
		got := [...]int{len(diff.Extra), len(diff.Missing), len(diff.Reversed), diff.Hamming(), peer.SHD(learned, truth), peer.SHD(truth, learned)}
		want := [...]int{pair.Extra, pair.Missing, pair.Reversed, pair.Extra + pair.Missing + pair.Reversed, pair.SHD, pair.SHD}
		if got != want {
			t.Errorf("pair %d (%s): extra, missing, reversed, Hamming and SHD both ways are %v, want %v", i, pair.Truth, got, want)
		}
	}
}

func TestCompelledMatchesEnumeration(t *testing.T) {
	for seed := range 400 {
		random := testkit.Seeded(seed)
		g := random.DAG(5, 5)
		known := slices.DeleteFunc(g.Arcs(), func(dag.Arc) bool { return random.IntN(4) > 0 })
		want := g.Clone()
		for _, other := range equivalents(g) {
			if slices.ContainsFunc(known, func(a dag.Arc) bool { return !other.Has(a.From, a.To) }) {
				continue
			}
			for _, a := range other.Arcs() {
				want.Remove(a.To, a.From)
			}
		}
		if got := dag.Compelled(g, known...); !slices.Equal(got.Arcs(), want.Arcs()) {
			t.Fatalf("%v knowing %v: compelled %v, want %v", g.Arcs(), known, got.Arcs(), want.Arcs())
		}
	}
}

// equivalents returns each acyclic orientation of g's links that has g's v-structures.
func equivalents(g *dag.Graph) (class []*dag.Graph) {
	arcs, want := g.Arcs(), vStructures(g)
	for flips := range 1 << len(arcs) {
		other := dag.New(g.Len())
		for i, a := range arcs {
			if flips>>i&1 == 1 {
				a = a.Reversed()
			}
			other.Add(a.From, a.To)
		}
		if other.Cycle() == nil && maps.Equal(vStructures(other), want) {
			class = append(class, other)
		}
	}
	return class
}

func vStructures(g *dag.Graph) map[[3]int]bool {
	found := map[[3]int]bool{}
	for _, arc := range g.Arcs() {
		for _, other := range g.Parents(arc.To) {
			if other < arc.From && !g.Linked(other, arc.From) {
				found[[3]int{other, arc.To, arc.From}] = true
			}
		}
	}
	return found
}

func TestPathsMatchGonum(t *testing.T) {
	const n = 70 // more than one word of a Set
	for seed := range 10 {
		random := testkit.Seeded(seed)
		g, peer := dag.New(n), simple.NewDirectedGraph()
		ancestry := dag.NewAncestry(g)
		for range 200 {
			from, to := random.IntN(n), random.IntN(n)
			if from == to {
				continue
			}
			g.Add(from, to)
			peer.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)})
			cycle, cyclic := g.Cycle(), topo.PathExistsIn(peer, simple.Node(to), simple.Node(from))
			if (cycle != nil) != cyclic || ancestry.Leads(to, from) != cyclic {
				t.Fatalf("seed %d: %d → %d gives cycle %v and Leads %t, want %t", seed, from, to, cycle, ancestry.Leads(to, from), cyclic)
			}
			for i, a := range cycle {
				if !g.Has(a.From, a.To) || a.To != cycle[(i+1)%len(cycle)].From {
					t.Fatalf("seed %d: %v is not a cycle of the graph", seed, cycle)
				}
			}
			if cyclic {
				g.Remove(from, to)
				peer.RemoveEdge(int64(from), int64(to))
			} else {
				ancestry.Add(from, to)
			}
		}
		if !slices.EqualFunc(ancestry, dag.NewAncestry(g), slices.Equal) {
			t.Errorf("seed %d: the kept ancestry differs from a fresh one", seed)
		}
	}
}

func ExampleCompelled() {
	// 0 → 2 ← 1 is a v-structure, which also settles 2 → 3. Nothing settles 4 → 0.
	g := dag.New(5, dag.Arc{From: 4, To: 0}, dag.Arc{From: 0, To: 2}, dag.Arc{From: 1, To: 2}, dag.Arc{From: 2, To: 3})
	fmt.Println(dag.Compelled(g).Arcs())
	// Output: [{0 2} {1 2} {2 3}]
}
