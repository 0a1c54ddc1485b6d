package posterior

import (
	"math"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// surveyed holds the scores of a node's family and of its extensions, while a survey lasts and the family stands.
type surveyed struct {
	family     float64
	extensions []float64
}

// surveyShare is roughly the part of a round that its survey takes.
const surveyShare = 0.5

// survey redraws every pair. It scores all candidate parents of a node in one
// pass, which is much cheaper than one by one.
func (c *chain) survey() {
	defer clear(c.surveyed)
	for i, pair := range pairs(c.variables()) {
		for _, v := range [2]int{pair.From, pair.To} {
			if parents := c.graph.Parents(v); c.surveyed[v].extensions == nil && len(parents) < c.room[v] {
				if c.intoRound = surveyShare * math.Sqrt(float64(i)/float64(len(c.tally.pairs))); !c.proceed() {
					return
				}
				c.surveyed[v] = surveyed{c.scorer.Family(v, parents), c.scorer.Extensions(v, parents)}
			}
		}
		c.redraw(pair)
	}
}

// redraw draws the state of a pair, From < To, given the rest of the graph, and
// tallies the distribution that it drew from.
func (c *chain) redraw(pair dag.Arc) {
	before := belief.StateIn(c.graph, pair)
	held, linked := before.Arc(pair)
	kept := c.surveyed[held.To]
	forward, reverse := c.trust.paths.gains(c.graph, pair)
	if linked {
		c.graph.Remove(held.From, held.To)
		c.surveyed[held.To] = surveyed{}
	}
	p := c.conditional(pair, before, forward+c.weights[pair.To][pair.From], reverse+c.weights[pair.From][pair.To])
	if c.trust.believed.Has(pair.From, pair.To) {
		c.tally.visit(pair, c.trust.withWeakLinks(pair, p))
	} else {
		c.tally.visit(pair, p)
	}
	after := p.Draw(c.random)
	if arc, linked := after.Arc(pair); linked {
		c.graph.Add(arc.From, arc.To)
		c.surveyed[arc.To] = surveyed{}
	}
	if after == before {
		c.surveyed[held.To] = kept
	} else {
		c.trust.paths.changed()
	}
}

// conditional is the distribution of a pair, now unlinked, under the given log prior odds of its two arcs.
// The state that it had before is known to close no cycle.
func (c *chain) conditional(pair dag.Arc, before belief.State, forward, reverse float64) belief.Distribution {
	p := belief.Distribution{c.gain(pair, forward), c.gain(pair.Reversed(), reverse), 0}
	for _, state := range [2]belief.State{belief.Forward, belief.Reverse} {
		arc, _ := state.Arc(pair)
		if state != before && (p[state] <= negligible || c.paths.Leads(c.graph, arc.To, arc.From)) {
			p[state] = impossible
		}
	}
	normaliseLogs(p[:])
	return p
}

// gain is the log odds of an absent arc that has the given prior weight, cycles aside.
func (c *chain) gain(arc dag.Arc, weight float64) float64 {
	parents := c.graph.Parents(arc.To)
	if weight == impossible || len(parents) >= c.room[arc.To] {
		return impossible
	}
	if s := c.surveyed[arc.To]; s.extensions != nil {
		return weight + c.inverseTemperature*(s.extensions[arc.From]-s.family)
	}
	c.buffer = append(append(c.buffer[:0], parents...), arc.From)
	return weight + c.inverseTemperature*(c.scorer.Family(arc.To, c.buffer)-c.scorer.Family(arc.To, parents))
}
