package posterior

import (
	"maps"
	"math"
	"slices"

	"credence/engine/internal/graph/dag"
)

// agenda steers the moves to the pairs that have looked promising. It is fixed
// within a leg, so it biases nothing, and surveys still reach every pair.
type agenda struct {
	promises []promise // in order of pair
	// neighbours lists, for each node, the other ends of its promising pairs: the more so, the more often.
	neighbours [][]int
}

// promise holds fading maxima of a pair's link probability, and of the chance that it is not in its likeliest state.
type promise struct {
	Pair        dag.Arc
	Link, Doubt float64
}

// urgency is the chance that a sweep redraws the pair.
func (p promise) urgency() float64 { return 0.05 + 2*math.Sqrt(p.Doubt) }

func newAgenda(variables int, promises []promise) *agenda {
	const mostMentions = 8
	a := &agenda{promises, make([][]int, variables)}
	for _, p := range promises {
		for range int(math.Ceil(mostMentions * p.Link)) {
			a.neighbours[p.Pair.From] = append(a.neighbours[p.Pair.From], p.Pair.To)
			a.neighbours[p.Pair.To] = append(a.neighbours[p.Pair.To], p.Pair.From)
		}
	}
	return a
}

// learn lets the old promises fade, and takes in what some batches saw.
func (a *agenda) learn(batches ...batch) {
	const fading, least = 0.8, 0.01
	known := map[dag.Arc]promise{}
	for _, p := range a.promises {
		known[p.Pair] = promise{p.Pair, fading * p.Link, fading * p.Doubt}
	}
	for _, b := range batches {
		for _, seen := range b.Pairs {
			if d := seen.distribution(); d.Link() >= least {
				p := known[seen.Pair]
				known[seen.Pair] = promise{seen.Pair, max(p.Link, d.Link()), max(p.Doubt, 1-slices.Max(d[:]))}
			}
		}
	}
	promises := slices.SortedFunc(maps.Values(known), func(a, b promise) int { return comparePairs(a.Pair, b.Pair) })
	promises = slices.DeleteFunc(promises, func(p promise) bool { return p.Link < least })
	*a = *newAgenda(len(a.neighbours), promises)
}
