package posterior

import (
	"math/rand/v2"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
	"credence/engine/internal/structure/belief"
)

// Draws returns graphs from a discounted posterior: Graphs, with the believed links that are too weak to show put back, and with arcs turned as often as Pair has them.
func (p *Posterior) Draws() []*dag.Graph { return p.turned(p.Unturned()) }

// Unturned returns the graphs of [Posterior.Draws] before any arc is turned. They fit the joint distribution best.
func (p *Posterior) Unturned() []*dag.Graph { return p.sampled.withWeakLinks() }

func (p *Posterior) graphs() []*dag.Graph {
	return lists.Map(p.Graphs, func(arcs []dag.Arc) *dag.Graph { return dag.New(p.Model.variables(), arcs...) })
}

// turned turns each arc of some sampled graphs with the chance that the discount took from its direction,
// unless that would close a cycle or break a rule. One turn may make room for another.
func (p *Posterior) turned(graphs []*dag.Graph) []*dag.Graph {
	random, paths := rand.New(rand.NewPCG(p.Model.Seed, 1)), dag.NewPathfinder(p.Model.variables())
	for _, g := range graphs {
		wanted := slices.DeleteFunc(g.Arcs(), func(arc dag.Arc) bool {
			return random.Float64()*p.sampled.Pair(arc).Leaning() <= p.Pair(arc).Leaning()
		})
		for left := 0; left != len(wanted); {
			left, wanted = len(wanted), slices.DeleteFunc(wanted, func(arc dag.Arc) bool { return p.Model.turn(g, arc, paths) })
		}
	}
	return graphs
}

// turn reverses an arc if the rules let it, and reports whether they did.
func (m Model) turn(g *dag.Graph, arc dag.Arc, paths *dag.Pathfinder) bool {
	if g.Remove(arc.From, arc.To); m.Knowledge.Allows(arc.To, arc.From) && !paths.Leads(g, arc.From, arc.To) {
		g.Add(arc.To, arc.From)
		parents := g.Parents(arc.From)
		fits := m.Families.Allows(arc.From, parents) && (m.MaxParents == 0 || len(parents) <= m.MaxParents)
		if fits && (len(m.Knowledge.Paths) == 0 || m.Knowledge.BrokenPath(dag.NewAncestry(g)) == nil) {
			return true
		}
		g.Remove(arc.To, arc.From)
	}
	g.Add(arc.From, arc.To)
	return false
}

// withWeakLinks returns Graphs with the links that are too weak to show, as often as Pair has them.
func (p *Posterior) withWeakLinks() []*dag.Graph {
	n, graphs := p.Model.variables(), p.graphs()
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
