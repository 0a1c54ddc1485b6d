package posterior

import (
	"math"
	"math/rand/v2"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
)

// agenda steers the moves to the pairs that looked promising while the chain
// warmed up. It is fixed before the tally starts, so it biases nothing, and
// surveys still reach every pair.
type agenda struct {
	promise  []float64  // for each pair, a fading maximum of its link probability
	schedule []dag.Arc  // promising pairs, the more so the more often
	likely   *dag.Graph // the same pairs, in both directions
}

const (
	promiseFading = 0.7
	leastPromise  = 0.01
	mostEntries   = 8
)

func newAgenda(k *belief.Knowledge) *agenda {
	n := len(k.Names)
	return &agenda{promise: make([]float64, pairCount(n)), likely: dag.New(n)}
}

func (a *agenda) learn(t *Tally) {
	a.schedule, a.likely = a.schedule[:0], dag.New(a.likely.Len())
	for i, pair := range pairs(a.likely.Len()) {
		a.promise[i] = max(promiseFading*a.promise[i], t.pairs[i].mean().Link())
		if a.promise[i] < leastPromise {
			continue
		}
		a.likely.Add(pair.From, pair.To)
		a.likely.Add(pair.To, pair.From)
		for range int(math.Ceil(mostEntries * math.Sqrt(a.promise[i]))) {
			a.schedule = append(a.schedule, pair)
		}
	}
}

func (a *agenda) draw(random *rand.Rand) (dag.Arc, bool) {
	if len(a.schedule) == 0 {
		return dag.Arc{}, false
	}
	return a.schedule[random.IntN(len(a.schedule))], true
}
