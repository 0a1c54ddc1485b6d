package posterior

import (
	"math"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
)

// isCertainOfLink reports whether a belief demands its link or path, or forbids it.
func isCertainOfLink(b belief.Belief) bool { return b.P[belief.None] == 0 || b.P.Link() == 0 }

// NeedsPilot reports whether some expert is certain of a link, or that there is none. Every graph
// obeys such a belief, so that only a posterior without it can tell whether it does its expert credit.
func (m Model) NeedsPilot() bool {
	return m.Trusting && slices.ContainsFunc(m.Knowledge.All(), isCertainOfLink)
}

// CanPilot reports whether a chain, which may be nil, has got far enough to be a Model's Pilot.
func (c *Checkpoint) CanPilot() bool { return c.segments() > 0 }

// logPriorsOfTrust weighs each level of trust in each expert by the prior, and by how well it foretells what
// the data alone say of that expert's certain beliefs. A run that was stopped before it had a pilot has just the prior.
func (m Model) logPriorsOfTrust() [][levels]float64 {
	experts := m.experts()
	logs := make([][levels]float64, len(experts))
	for expert := range logs {
		for level := range levels {
			logs[expert][level] = trustAt(level).logPrior()
		}
	}
	if !m.NeedsPilot() || !m.Pilot.CanPilot() {
		return logs
	}
	for _, b := range m.Knowledge.All() {
		if !isCertainOfLink(b) {
			continue
		}
		rate, weak := prior.BaseRate(m.variables()), m.WeakShare(b.Pair)
		if b.IsPath {
			rate, weak = pathRate(m.variables()), weakPathShare(weak)
		}
		seen := min(max(m.Pilot.Findings[0].link(b, m.variables()), leastLink), 1-leastLink)
		for level := range levels {
			link := rate * trustAt(level).ratio(b.P, rate).Link()
			if b.P.Link() > 0 {
				link -= weak * (link - 2*rate) // which the table cannot show
			} else {
				link /= link + 1 - 2*rate
			}
			logs[slices.Index(experts, b.Expert)][level] += math.Log(link*seen/(2*rate) + (1-link)*(1-seen)/(1-2*rate))
		}
	}
	return logs
}

// link is the probability of the link or the path that a belief is about.
func (b *batch) link(about belief.Belief, variables int) (share float64) {
	if !about.IsPath {
		if i, found := slices.BinarySearchFunc(b.Pairs, about.Pair, func(m pairMean, pair dag.Arc) int { return comparePairs(m.Pair, pair) }); found {
			return b.Pairs[i].distribution().Link()
		}
		return 0
	}
	for _, arcs := range b.Graphs {
		if belief.PathStateIn(dag.NewAncestry(dag.New(variables, arcs...)), about.Pair) != belief.None {
			share += 1 / float64(len(b.Graphs))
		}
	}
	return share
}
