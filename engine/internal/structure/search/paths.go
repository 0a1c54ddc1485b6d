package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// believedPaths follows the pairs with path beliefs through a local search. Their term is no
// sum over arcs, so the effect of each move on it is worked out anew at each step.
type believedPaths struct {
	// weights are the prior's. lawful is −1 for a forbidden path and 1 for one that meets
	// a demand, so a legal graph has the highest total, and a move that lowers it breaks a rule.
	weights, lawful []float64
	now, after      *dag.Reach
	graph           *dag.Graph // a copy, to try moves on
}

// newBelievedPaths returns nil if no belief is about a path. The graph must obey the rules.
func newBelievedPaths(p *Problem, g *dag.Graph) *believedPaths {
	pairs := p.Knowledge.PathPairs()
	if len(pairs) == 0 {
		return nil
	}
	b := &believedPaths{weights: make([]float64, 2*len(pairs)), now: dag.NewReach(g.Len(), pairs), after: dag.NewReach(g.Len(), pairs)}
	copy(b.weights, p.Prior.Paths)
	for _, pair := range pairs {
		open := p.Knowledge.PathStates(pair)
		b.lawful = append(b.lawful, open[belief.Forward]-open[belief.None], open[belief.Reverse]-open[belief.None])
	}
	b.reset(g)
	return b
}

func (b *believedPaths) reset(g *dag.Graph) {
	b.graph = g.Clone()
	b.now.Reset(g)
}

// weigh adds to a move, which must close no cycle, what it does to the paths. If it breaks a rule, its data score falls by ∞.
func (b *believedPaths) weigh(m Move) Move {
	var gain, lawful float64
	switch from, to := m.Arc.From, m.Arc.To; {
	case math.IsInf(m.Change.Data, -1), m.Operation == Delete && !b.now.Carries(m.Arc):
	case m.Operation == Add:
		gain, lawful = b.now.Gain(m.Arc, b.weights), b.now.Gain(m.Arc, b.lawful)
	default:
		// Whole totals are compared, so that rounding cannot favour both a reversal and its undoing.
		b.graph.Remove(from, to)
		if m.Operation == Reverse {
			b.graph.Add(to, from)
		}
		b.after.Reset(b.graph)
		b.graph.Remove(to, from)
		b.graph.Add(from, to)
		gain, lawful = b.after.Total(b.weights)-b.now.Total(b.weights), b.after.Total(b.lawful)-b.now.Total(b.lawful)
	}
	if m.Change.Prior += gain; lawful < 0 {
		m.Change.Data = math.Inf(-1)
	}
	return m
}

// withPaths completes a move's change, where there are path beliefs.
func (at *position) withPaths(m Move) Move {
	if at.paths == nil {
		return m
	}
	return at.paths.weigh(m)
}

// redrawnPaths changes a wish list so that each believed pair tends to a state drawn from its belief. The arcs of a drawn path come first.
func redrawnPaths(wanted []dag.Arc, g *dag.Graph, beliefs []belief.Belief, random *rand.Rand) []dag.Arc {
	if len(beliefs) == 0 {
		return wanted
	}
	ancestry, heard := dag.NewAncestry(g), map[dag.Arc]bool{}
	reaches := func(from, to int) bool { return from == to || ancestry.Leads(from, to) }
	var drawn []dag.Arc
	for _, b := range shuffled(beliefs, random) {
		if heard[b.Pair] {
			continue
		}
		heard[b.Pair] = true
		held, isHeld := belief.PathStateIn(ancestry, b.Pair).Arc(b.Pair)
		path, isDrawn := b.P.Draw(random).Arc(b.Pair)
		along := func(arc dag.Arc) bool { return isHeld && reaches(held.From, arc.From) && reaches(arc.To, held.To) }
		switch {
		case !isDrawn:
			wanted = slices.DeleteFunc(wanted, func(arc dag.Arc) bool { return along(arc) && arc.To == held.To })
		case isHeld && path != held:
			for _, arc := range g.Arcs() {
				if along(arc) {
					drawn = append(drawn, arc.Reversed())
				}
			}
		case !isHeld || g.Has(path.From, path.To): // a climb takes the short cut, which the data may not want
			wanted = slices.DeleteFunc(wanted, func(arc dag.Arc) bool { return arc == path })
			drawn = append(drawn, detour(g, path, random)...)
		}
	}
	return append(drawn, wanted...)
}

// detour joins the ends of a path by way of a neighbour of either, or directly, at random.
func detour(g *dag.Graph, path dag.Arc, random *rand.Rand) []dag.Arc {
	routes := [][]dag.Arc{{path}}
	for v := range g.Len() {
		if v != path.From && v != path.To && (g.Linked(v, path.From) || g.Linked(v, path.To)) {
			routes = append(routes, []dag.Arc{{From: path.From, To: v}, {From: v, To: path.To}})
		}
	}
	return routes[random.IntN(len(routes))]
}
