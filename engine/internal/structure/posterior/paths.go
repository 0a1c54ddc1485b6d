package posterior

import (
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
)

// pathRate is about the chance, under the base prior, of a path from one variable to another.
func pathRate(variables int) float64 { return min(1.0/3, 3*prior.BaseRate(variables)) }

// weakPathShare is the share of real paths that the table cannot show. One weak link of two is enough.
func weakPathShare(ofLinks float64) float64 { return 1 - (1-ofLinks)*(1-ofLinks) }

// pathTerm is the part of the prior that path beliefs add. It does not decompose by family, so the moves ask it apart.
type pathTerm struct {
	// weights has the log prior odds of each path against none, numbered as in a dag.Reach.
	weights []float64
	// present follows the chain's graph, unless it is stale. other is for any other graph.
	present, other *dag.Reach
	stale          bool
}

// newPathTerm returns nil if nobody speaks of a path.
func newPathTerm(m Model) *pathTerm {
	pairs := m.Knowledge.PathPairs()
	if pairs == nil {
		return nil
	}
	t := &pathTerm{make([]float64, 2*len(pairs)), dag.NewReach(m.variables(), pairs), dag.NewReach(m.variables(), pairs), true}
	for i, pair := range pairs {
		t.weigh(i, m.Knowledge.PathStates(pair))
	}
	for path, weight := range m.Prior.Paths {
		t.weights[path] += weight
	}
	return t
}

// weigh sets the weights of the ith pair from what the beliefs multiply the chance of each state by.
func (t *pathTerm) weigh(i int, ratio belief.Distribution) {
	for _, state := range [2]belief.State{belief.Forward, belief.Reverse} {
		if t.weights[2*i+int(state)] = -demanded; ratio[state] > 0 {
			t.weights[2*i+int(state)] = logOdds(ratio, state)
		}
	}
}

// of returns the term of any graph.
func (t *pathTerm) of(g *dag.Graph) float64 {
	if t == nil {
		return 0
	}
	t.other.Reset(g)
	return t.other.Total(t.weights)
}

// ofPresent returns the term of the chain's graph.
func (t *pathTerm) ofPresent(g *dag.Graph) float64 {
	if t == nil {
		return 0
	}
	return t.follow(g).Total(t.weights)
}

// changed must follow every change of the chain's graph.
func (t *pathTerm) changed() {
	if t != nil {
		t.stale = true
	}
}

func (t *pathTerm) follow(g *dag.Graph) *dag.Reach {
	if t.stale {
		t.present.Reset(g)
		t.stale = false
	}
	return t.present
}

// gains returns what each arc of a pair adds to the term, compared with no link.
func (t *pathTerm) gains(g *dag.Graph, pair dag.Arc) (forward, reverse float64) {
	if t == nil {
		return 0, 0
	}
	reach := t.follow(g)
	if held, linked := belief.StateIn(g, pair).Arc(pair); linked {
		if !reach.Carries(pair) && !reach.Carries(pair.Reversed()) {
			return 0, 0
		}
		g.Remove(held.From, held.To)
		t.other.ResetWithin(reach, g)
		g.Add(held.From, held.To)
		reach = t.other
	}
	return reach.Gain(pair, t.weights), reach.Gain(pair.Reversed(), t.weights)
}

// state is that of the ith pair in the chain's graph.
func (t *pathTerm) state(g *dag.Graph, i int) belief.State {
	switch reach := t.follow(g); {
	case reach.Holds(2 * i):
		return belief.Forward
	case reach.Holds(2*i + 1):
		return belief.Reverse
	default:
		return belief.None
	}
}

// Paths returns the share of a discounted posterior's graphs that have a path each way between each of some pairs, weak links aside.
func (p *Posterior) Paths(pairs []dag.Arc) map[dag.Arc]belief.Distribution {
	shares := map[dag.Arc]belief.Distribution{}
	for _, g := range p.turned(p.graphs()) {
		ancestry := dag.NewAncestry(g)
		for _, pair := range pairs {
			d := shares[pair]
			d[belief.PathStateIn(ancestry, pair)] += 1 / float64(len(p.Graphs))
			shares[pair] = d
		}
	}
	return shares
}
