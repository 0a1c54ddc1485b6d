package posterior

import (
	"math"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
)

// Trust is how far an expert's word counts on whether two variables are linked,
// and on which way. At 0 the base prior stands, and at 1 the belief does.
type Trust struct{ Link, Direction float64 }

// Each trust is 0, ¼, ½, ¾ or 1.
const (
	trustSteps = 5
	levels     = trustSteps * trustSteps
	halfTrust  = levels / 2
)

func trustAt(level int) Trust {
	return Trust{float64(level/trustSteps) / (trustSteps - 1), float64(level%trustSteps) / (trustSteps - 1)}
}

// logPrior weighs a trust before any evidence. Who errs on links tends to err on directions too.
func (t Trust) logPrior() float64 {
	return -4*math.Abs(t.Link-t.Direction) - t.Link/2
}

// ratio is what a belief, trusted this far, multiplies each state's base prior by.
func (t Trust) ratio(p belief.Distribution, rate float64) belief.Distribution {
	forward := t.Direction*p.Leaning() + (1-t.Direction)/2
	if !p.AssertsLink() { // a denial only ever takes away
		odds := min(1, p.Link()/p[belief.None])
		link := 1 - t.Link + t.Link*odds*odds
		return belief.Distribution{link * min(1, 2*forward), link * min(1, 2*(1-forward)), 1}
	}
	conviction := min(1, max(p[belief.Forward], p[belief.Reverse])/p[belief.None]-1)
	link := 2*rate + t.Link*conviction*max(0, p.Link()-2*rate)
	return belief.Distribution{link * forward / rate, link * (1 - forward) / rate, max(0, 1-link) / (1 - 2*rate)}
}

const noPath = -1

// topic is the arc or the path of a pair that someone speaks of.
type topic struct {
	pair      dag.Arc
	path      int                 // its place among the knowledge's PathPairs, or noPath
	base      belief.Distribution // 0 for the states that constraints rule out
	weakShare float64
	voices    []voice
	byTrust   *[levels]belief.Distribution // the last result of priorsByTrust
}

// voice is one belief.
type voice struct {
	expert int
	ratios [levels]belief.Distribution
}

// prior is the distribution of the pair's state in the graph, given each expert's level
// of trust. It is normalised, so what a rule fixes says nothing here about its expert (see certainties.go).
//
// Of what the beliefs add to the link, a share is too weak to show, and the graph
// has no arc for it. That is the part weak of each direction.
func (t *topic) prior(level []int) (shown belief.Distribution, weak float64) {
	p := t.base
	for i := range t.voices {
		ratio := &t.voices[i].ratios[level[t.voices[i].expert]]
		p = belief.Distribution{p[0] * ratio[0], p[1] * ratio[1], p[2] * ratio[2]}
	}
	if p = p.Normalised(); p.Link() > t.base.Link() {
		weak = t.weakShare * (1 - t.base.Link()/p.Link())
	}
	return belief.Distribution{p[0] * (1 - weak), p[1] * (1 - weak), p[2] + p.Link()*weak}, weak
}

// priorsByTrust returns the prior at each level of trust in one of the topic's experts, given the others' levels.
// With one voice that never changes, and is worked out once.
func (t *topic) priorsByTrust(expert int, level []int) *[levels]belief.Distribution {
	if t.byTrust == nil {
		t.byTrust = new([levels]belief.Distribution)
	} else if len(t.voices) == 1 {
		return t.byTrust
	}
	held := level[expert]
	for level[expert] = range levels {
		t.byTrust[level[expert]], _ = t.prior(level)
	}
	level[expert] = held
	return t.byTrust
}

// BeliefTerm is how far the beliefs, at the given trust in each expert, raise the log prior of g.
func (m Model) BeliefTerm(g *dag.Graph, experts []Expert) float64 {
	term, ancestry := m.Prior.Graph(g), dag.NewAncestry(g)
	for _, expert := range experts {
		for _, b := range m.Knowledge.All() {
			if b.Expert == expert.Name && b.IsPath {
				term += math.Log(expert.ratio(b.P, pathRate(g.Len()))[belief.PathStateIn(ancestry, b.Pair)])
			} else if b.Expert == expert.Name {
				term += math.Log(expert.ratio(b.P, prior.BaseRate(g.Len()))[belief.StateIn(g, b.Pair)])
			}
		}
	}
	return term
}
