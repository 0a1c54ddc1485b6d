package belief

import (
	"math"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/graph/dag"
)

// PathStateIn returns the state of a pair when any directed path counts as its arc.
func PathStateIn(a dag.Ancestry, pair dag.Arc) State {
	switch {
	case a.Leads(pair.From, pair.To):
		return Forward
	case a.Leads(pair.To, pair.From):
		return Reverse
	default:
		return None
	}
}

// PathPairs lists, in order, the pairs that some path belief is about.
func (k *Knowledge) PathPairs() (pairs []dag.Arc) {
	for _, b := range k.Paths {
		pairs = append(pairs, b.Pair)
	}
	return slices.Compact(pairs)
}

// PathStates gives 1 to each state that the certain path beliefs about a pair leave open.
func (k *Knowledge) PathStates(pair dag.Arc) Distribution {
	if pair.From > pair.To {
		return k.PathStates(pair.Reversed()).Reversed()
	}
	open := Distribution{1, 1, 1}
	for _, b := range k.Paths {
		for state, p := range b.P {
			if b.Pair == pair && p == 0 {
				open[state] = 0
			}
		}
	}
	return open
}

// settlePaths works out the rules about paths, and refuses them if it finds no graph that obeys them.
func (k *Knowledge) settlePaths() error {
	for _, pair := range k.PathPairs() {
		if open := k.PathStates(pair); slices.Contains(open[:], 0) {
			k.pathRules = append(k.pathRules, Belief{Pair: pair, P: open, IsPath: true})
		}
	}
	if k.pathRules == nil {
		return nil
	}
	g := k.Required.Clone()
	ancestry := dag.NewAncestry(g)
	for _, arc := range k.Joined {
		if !k.Admits(ancestry, arc) {
			arc = arc.Reversed()
		}
		g.Add(arc.From, arc.To)
		ancestry.Add(arc.From, arc.To)
	}
	if g.Cycle() != nil {
		return fault.New("The required links cannot all be held beside the certain beliefs about paths. Make one of them less than certain.")
	}
	if broken := k.connect(g, func(dag.Arc) float64 { return 1 }); broken != nil {
		return fault.New("The certain belief about a path between %s and %s cannot hold beside the tiers and the other certain beliefs. "+
			"Make one of them less than certain.", k.Names[broken.From], k.Names[broken.To]).About(k.Names.Arc(*broken))
	}
	k.witness = g
	return nil
}

// Admits reports whether an arc would close neither a cycle nor a forbidden path.
func (k *Knowledge) Admits(a dag.Ancestry, arc dag.Arc) bool {
	reaches := func(from, to int) bool { return from == to || a.Leads(from, to) }
	for _, rule := range k.pathRules {
		for _, state := range [2]State{Forward, Reverse} {
			if path, _ := state.Arc(rule.Pair); rule.P[state] == 0 && reaches(path.From, arc.From) && reaches(arc.To, path.To) {
				return false
			}
		}
	}
	return !reaches(arc.To, arc.From)
}

// BrokenPath returns the pair of a certain path belief that a graph does not obey, or nil.
func (k *Knowledge) BrokenPath(a dag.Ancestry) *dag.Arc {
	for _, rule := range k.pathRules {
		if rule.P[PathStateIn(a, rule.Pair)] == 0 {
			return &rule.Pair
		}
	}
	return nil
}

// Connect adds the required paths to a graph that holds just the required links, each by its cheapest
// arcs. If those get in each other's way, it returns another graph, which obeys every rule.
func (k *Knowledge) Connect(g *dag.Graph, cost func(dag.Arc) float64) *dag.Graph {
	if k.pathRules != nil && k.connect(g, cost) != nil {
		return k.witness.Clone()
	}
	return g
}

// connect returns the pair whose rule it could not meet, or nil.
func (k *Knowledge) connect(g *dag.Graph, cost func(dag.Arc) float64) *dag.Arc {
	ancestry := dag.NewAncestry(g)
	// The paths with a given direction go first, and the others yield to them.
	for _, directions := range []float64{1, 2} {
		for _, rule := range k.pathRules {
			if rule.P != (Distribution{rule.P[Forward], directions - rule.P[Forward], 0}) || PathStateIn(ancestry, rule.Pair) != None {
				continue
			}
			for _, arc := range k.cheapestPath(g, ancestry, rule, cost) {
				if !g.Has(arc.From, arc.To) && k.Admits(ancestry, arc) {
					g.Add(arc.From, arc.To)
					ancestry.Add(arc.From, arc.To)
				}
			}
		}
	}
	return k.BrokenPath(ancestry)
}

// cheapestPath is Dijkstra's, in each direction that a rule and the tiers allow. Arcs of g cost nothing.
func (k *Knowledge) cheapestPath(g *dag.Graph, a dag.Ancestry, rule Belief, cost func(dag.Arc) float64) (cheapest []dag.Arc) {
	n, least := g.Len(), math.Inf(1)
	for _, state := range [2]State{Forward, Reverse} {
		ends, _ := state.Arc(rule.Pair)
		if rule.P[state] == 0 || !k.TiersAllow(ends.From, ends.To) {
			continue
		}
		costs, before, done := slices.Repeat([]float64{math.Inf(1)}, n), make([]int, n), dag.NewSet(n)
		costs[ends.From] = 0
		for v := ends.From; v != ends.To && costs[v] < least; {
			done.Add(v)
			next := ends.To
			for w := range n {
				arc, through := dag.Arc{From: v, To: w}, costs[v]
				if !g.Has(v, w) {
					through += cost(arc)
				}
				if !done.Has(w) && through < costs[w] && k.Allows(v, w) && k.Admits(a, arc) && (w == ends.To || !a.Leads(ends.To, w)) {
					costs[w], before[w] = through, v
				}
			}
			for w := range n {
				if !done.Has(w) && costs[w] < costs[next] {
					next = w
				}
			}
			v = next
		}
		if costs[ends.To] < least {
			cheapest, least = nil, costs[ends.To]
			for v := ends.To; v != ends.From; v = before[v] {
				cheapest = append(cheapest, dag.Arc{From: before[v], To: v})
			}
		}
	}
	return cheapest
}
