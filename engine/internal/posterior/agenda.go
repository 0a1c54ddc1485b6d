package posterior

import (
	"maps"
	"math"
	"slices"

	"credence/engine/internal/dag"
)

// agenda steers the moves to the pairs that have looked promising. It is fixed
// within a leg, so it biases nothing, and surveys still reach every pair.
type agenda struct {
	promises []promise // in order of pair
	// neighbours lists, for each node, the other ends of its promising pairs: the more so, the more often.
	neighbours [][]int
}

// promise is a fading maximum of a pair's link probability.
type promise struct {
	Pair dag.Arc
	Link float64
}

// urgency is the chance that a sweep redraws the pair.
func (p promise) urgency() float64 { return 2 * math.Sqrt(p.Link) }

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
	links := map[dag.Arc]float64{}
	for _, p := range a.promises {
		links[p.Pair] = fading * p.Link
	}
	for _, b := range batches {
		for _, seen := range b.Pairs {
			if link := seen.distribution().Link(); link >= least {
				links[seen.Pair] = max(links[seen.Pair], link)
			}
		}
	}
	var promises []promise
	for _, pair := range slices.SortedFunc(maps.Keys(links), comparePairs) {
		if links[pair] >= least {
			promises = append(promises, promise{pair, links[pair]})
		}
	}
	*a = *newAgenda(len(a.neighbours), promises)
}
