package posterior

import (
	"math/rand/v2"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/lists"
	"credence/engine/internal/network"
)

// Draws returns Graphs with the believed links that are too weak to show put back, as often as Pair has them.
func (p *Posterior) Draws() []*dag.Graph {
	n := p.Model.variables()
	graphs := lists.Map(p.Graphs, func(arcs []dag.Arc) *dag.Graph { return dag.New(n, arcs...) })
	if !p.Model.Trusting {
		return graphs
	}
	random, paths := rand.New(rand.NewPCG(p.Model.Seed, 0)), dag.NewPathfinder(n)
	admits := func(g *dag.Graph, arc dag.Arc) bool {
		if k := p.Model.Knowledge; len(k.Paths) > 0 { // the link must not make a path that is ruled out
			return k.Admits(dag.NewAncestry(g), arc)
		}
		return !paths.Leads(g, arc.To, arc.From)
	}
	for _, pair := range p.Model.Knowledge.Believed().Arcs() {
		var drawn belief.Distribution
		for _, g := range graphs {
			drawn[belief.StateIn(g, pair)] += 1 / float64(len(graphs))
		}
		// How the graphs without the link are to be shared among the states.
		shares := p.Pair(pair)
		shares[belief.Forward] -= drawn[belief.Forward]
		shares[belief.Reverse] -= drawn[belief.Reverse]
		for _, g := range graphs {
			arc, linked := belief.State(network.Draw(shares[:], random.Float64()*drawn[belief.None])).Arc(pair)
			if linked && !g.Linked(arc.From, arc.To) && admits(g, arc) {
				g.Add(arc.From, arc.To)
			}
		}
	}
	return graphs
}
