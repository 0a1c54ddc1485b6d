// Package prior turns beliefs into a term of the score. Every prior here is a
// constant plus one weight for each arc, so the score stays decomposable, and one for each believed path.
package prior

import (
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// Weights is a prior over graphs.
type Weights struct {
	n        int
	constant float64
	arcs     []float64
	// Paths holds what each path adds, numbered as a dag.Reach of the knowledge's PathPairs does. It is nil if none adds anything.
	Paths     []float64
	pathPairs []dag.Arc
}

// Flat returns the prior that gives every graph on n nodes 0.
func Flat(n int) *Weights { return &Weights{n: n, arcs: make([]float64, n*n)} }

// add gives each state of a belief's pair a further term. Beliefs about paths must come in the knowledge's order.
func (w *Weights) add(b belief.Belief, term [3]float64) {
	pair := b.Pair
	w.constant += term[belief.None]
	if b.IsPath {
		if !slices.Contains(w.pathPairs, pair) {
			w.pathPairs, w.Paths = append(w.pathPairs, pair), append(w.Paths, 0, 0)
		}
		both := w.Paths[len(w.Paths)-2:]
		both[belief.Forward] += term[belief.Forward] - term[belief.None]
		both[belief.Reverse] += term[belief.Reverse] - term[belief.None]
		return
	}
	w.arcs[pair.To*w.n+pair.From] += term[belief.Forward] - term[belief.None]
	w.arcs[pair.From*w.n+pair.To] += term[belief.Reverse] - term[belief.None]
}

// sumOver returns the prior that adds up term(p), where p is the probability
// that each belief gives to the state of its pair.
func sumOver(k *belief.Knowledge, term func(p float64) float64) *Weights {
	w := Flat(len(k.Names))
	for _, b := range k.All() {
		w.add(b, [3]float64{term(b.P[0]), term(b.P[1]), term(b.P[2])})
	}
	return w
}

// Arc returns what from → to adds, compared with no link.
func (w *Weights) Arc(from, to int) float64 { return w.arcs[to*w.n+from] }

// Graph returns the prior's term for an acyclic graph.
func (w *Weights) Graph(g *dag.Graph) float64 {
	total := w.constant
	for _, arc := range g.Arcs() {
		total += w.Arc(arc.From, arc.To)
	}
	if w.Paths != nil {
		reach := dag.NewReach(w.n, w.pathPairs)
		reach.Reset(g)
		total += reach.Total(w.Paths)
	}
	return total
}
