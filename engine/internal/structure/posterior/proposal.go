package posterior

import (
	"maps"
	"math"
	"slices"

	"credence/engine/internal/graph/dag"
)

// proposal is the adaptive part of the sampler: it steers the moves to the pairs that have lately been linked.
// It is fixed within a segment, so it biases nothing, and the survey in each round still reaches every pair.
type proposal struct {
	pairs []candidatePair // in the order of comparePairs
	// neighbours lists the other ends of each node's candidate pairs. A likelier link is listed more often.
	neighbours [][]int
}

// candidatePair is a pair that may be linked. Link is the highest probability of a link that has been seen, and Doubt the
// highest probability that the pair is not in its likeliest state. Rift is the widest disagreement between chains. All decay with each adaptation.
type candidatePair struct {
	Pair              dag.Arc
	Link, Doubt, Rift float64
}

// updateProbability is the probability that a sweep redraws the pair.
func (p candidatePair) updateProbability() float64 { return 0.03 + 1.4*math.Sqrt(p.Doubt) }

func newProposal(variables int, pairs []candidatePair) *proposal {
	const mostMentions = 8
	c := &proposal{pairs, make([][]int, variables)}
	for _, p := range pairs {
		for range int(math.Ceil(mostMentions * p.Link)) {
			c.neighbours[p.Pair.From] = append(c.neighbours[p.Pair.From], p.Pair.To)
			c.neighbours[p.Pair.To] = append(c.neighbours[p.Pair.To], p.Pair.From)
		}
	}
	return c
}

// adapt lets the old candidates decay, and takes in what some batches saw.
func (c *proposal) adapt(batches ...batch) {
	const decay, riftDecay, least = 0.8, 0.7, 0.01
	known := map[dag.Arc]candidatePair{}
	for _, p := range c.pairs {
		known[p.Pair] = candidatePair{p.Pair, decay * p.Link, decay * p.Doubt, riftDecay * p.Rift}
	}
	for pair, seen := range sideBySide(batches) {
		p := known[pair]
		for _, mean := range seen {
			d := mean.distribution()
			p.Link, p.Doubt = max(p.Link, d.Link()), max(p.Doubt, 1-slices.Max(d[:]))
		}
		p.Pair, p.Rift = pair, max(p.Rift, disagreement(seen))
		known[pair] = p
	}
	pairs := slices.SortedFunc(maps.Values(known), func(a, b candidatePair) int { return comparePairs(a.Pair, b.Pair) })
	pairs = slices.DeleteFunc(pairs, func(p candidatePair) bool { return p.Link < least })
	*c = *newProposal(len(c.neighbours), pairs)
}
