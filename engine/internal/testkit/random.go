package testkit

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
	"credence/engine/internal/structure/belief"
)

// Random draws test inputs. The same seed gives the same inputs.
type Random struct{ *rand.Rand }

// Seeded returns a source of inputs.
func Seeded(seed int) Random { return Random{rand.New(rand.NewPCG(uint64(seed), 0))} }

// Names returns v0, v1 and so on.
func Names(n int) []string {
	names := make([]string, n)
	for v := range names {
		names[v] = fmt.Sprint("v", v)
	}
	return names
}

// DAG returns an acyclic graph, in a random order, with up to maxParents parents a node.
func (r Random) DAG(n, maxParents int) *dag.Graph {
	g, order := dag.New(n), r.Perm(n)
	for i := 1; i < n; i++ {
		for range r.IntN(maxParents + 1) {
			g.Add(order[r.IntN(i)], order[i])
		}
	}
	return g
}

// Network gives each node of g 2 to 4 states and a table skewed enough to learn from.
func (r Random) Network(g *dag.Graph) *network.Network {
	nodes, names := make([]network.Node, g.Len()), Names(g.Len())
	for _, v := range g.Order() {
		node, configurations := &nodes[v], 1
		node.Name, node.States, node.Parents = names[v], []string{"a", "b", "c", "d"}[:2+r.IntN(3)], g.Parents(v)
		for _, p := range node.Parents {
			configurations *= len(nodes[p].States)
		}
		for range configurations {
			node.Table = append(node.Table, r.distribution(len(node.States))...)
		}
	}
	return &network.Network{Nodes: nodes}
}

func (r Random) distribution(size int) []float64 {
	p := make([]float64, size)
	for i := range p {
		p[i] = 0.02 + math.Pow(r.Float64(), 3)
	}
	floats.Scale(1/floats.Sum(p), p)
	return p
}

// Dataset returns a sample of a random network on n variables.
func (r Random) Dataset(n, rows int) *dataset.Dataset {
	return r.Network(r.DAG(n, 3)).Sample(rows, r.Rand)
}

// Beliefs returns up to count beliefs by two experts. They are often wrong and
// may form cycles, but the witness obeys every hard constraint among them.
func (r Random) Beliefs(witness *dag.Graph, count int) []belief.Belief {
	var beliefs []belief.Belief
	arcs, n := witness.Arcs(), witness.Len()
	for _, expert := range []string{"first", "second"} {
		stated := dag.New(n)
		for range count / 2 {
			pair := dag.Arc{From: r.IntN(n), To: r.IntN(n)}
			if len(arcs) > 0 && r.IntN(2) == 0 {
				pair = arcs[r.IntN(len(arcs))]
			}
			if pair.From == pair.To || stated.Linked(pair.From, pair.To) {
				continue
			}
			stated.Add(pair.From, pair.To)
			p := belief.Distribution(r.distribution(3))
			for state := range p {
				if belief.State(state) != belief.StateIn(witness, pair) && r.IntN(4) == 0 {
					p[state] = 0
				}
			}
			sum := floats.Sum(p[:])
			beliefs = append(beliefs, belief.Belief{Pair: pair, P: belief.Distribution{p[0] / sum, p[1] / sum, p[2] / sum}, Expert: expert})
		}
	}
	return beliefs
}

// Tiers puts about half the variables in three tiers that the witness obeys.
func (r Random) Tiers(witness *dag.Graph) [][]int {
	tiers := make([][]int, 3)
	for i, v := range witness.Order() {
		if tier := i * len(tiers) / witness.Len(); r.IntN(2) == 0 {
			tiers[tier] = append(tiers[tier], v)
		}
	}
	return tiers
}

// CSV writes the given columns of a dataset whose names and states need no quotes.
func CSV(data *dataset.Dataset, columns []int) string {
	var text strings.Builder
	cells := make([]string, len(columns))
	for row := -1; row < data.Rows; row++ {
		for i, v := range columns {
			column := data.Columns[v]
			if cells[i] = column.Name; row >= 0 {
				cells[i] = column.States[column.Codes[row]]
			}
		}
		text.WriteString(strings.Join(cells, ",") + "\n")
	}
	return text.String()
}
