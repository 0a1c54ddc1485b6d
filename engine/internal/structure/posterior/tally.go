package posterior

import (
	"iter"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// tally sums the distributions that a chain draws from rather than its draws,
// which has the same mean and less noise.
type tally struct {
	variables int
	pairs     []belief.Distribution
	trusts    []trustSum
}

type trustSum struct{ Link, Direction, Draws float64 }

func (s trustSum) plus(other trustSum) trustSum {
	return trustSum{s.Link + other.Link, s.Direction + other.Direction, s.Draws + other.Draws}
}

func (s *trustSum) add(t Trust, weight float64) {
	*s = s.plus(trustSum{weight * t.Link, weight * t.Direction, weight})
}

func newTally(variables, experts int) *tally {
	return &tally{variables, make([]belief.Distribution, pairCount(variables)), make([]trustSum, experts)}
}

func (t *tally) reset() {
	clear(t.pairs)
	clear(t.trusts)
}

func (t *tally) scale(factor float64) {
	for i := range t.pairs {
		floats.Scale(factor, t.pairs[i][:])
	}
	for i, s := range t.trusts {
		t.trusts[i] = trustSum{factor * s.Link, factor * s.Direction, factor * s.Draws}
	}
}

func (t *tally) visit(pair dag.Arc, p belief.Distribution) {
	sum := &t.pairs[pairIndex(pair)]
	sum[0], sum[1], sum[2] = sum[0]+p[0], sum[1]+p[1], sum[2]+p[2]
}

// batch is what a stretch of a chain saw.
type batch struct {
	Rounds int
	Pairs  []pairMean // in order, without those below leastLink
	Trusts []trustSum
	Graphs [][]dag.Arc // evenly spaced
}

const (
	// leastLink is the probability below which a link counts as 0.
	leastLink      = 1e-3
	graphsPerBatch = 48
)

type pairMean struct {
	Pair             dag.Arc
	Forward, Reverse float32
}

func (m pairMean) distribution() belief.Distribution {
	forward, reverse := float64(m.Forward), float64(m.Reverse)
	return belief.Distribution{forward, reverse, max(0, 1-forward-reverse)}
}

// batch lets the graph speak for the pairs that a stopped chain did not reach.
func (t *tally) batch(g *dag.Graph) batch {
	b := batch{Trusts: slices.Clone(t.trusts)}
	for i, pair := range pairs(t.variables) {
		sum := t.pairs[i]
		if sum == (belief.Distribution{}) {
			sum[belief.StateIn(g, pair)] = 1
		}
		if visits := sum.Link() + sum[belief.None]; sum.Link() >= leastLink*visits {
			b.Pairs = append(b.Pairs, pairMean{pair, float32(sum[belief.Forward] / visits), float32(sum[belief.Reverse] / visits)})
		}
	}
	return b
}

// joined makes one batch of two of the same length.
func joined(two []batch) batch {
	b := batch{Rounds: 2 * two[0].Rounds}
	for pair, seen := range sideBySide(two) {
		b.Pairs = append(b.Pairs, pairMean{pair, (seen[0].Forward + seen[1].Forward) / 2, (seen[0].Reverse + seen[1].Reverse) / 2})
	}
	for expert, sum := range two[0].Trusts {
		b.Trusts = append(b.Trusts, sum.plus(two[1].Trusts[expert]))
	}
	for graphs := range slices.Chunk(slices.Concat(two[0].Graphs, two[1].Graphs), 2) {
		b.Graphs = append(b.Graphs, graphs[0])
	}
	return b
}

// sideBySide yields, in order, each pair that some batch has, with what every batch saw of it. The slice is reused.
func sideBySide(batches []batch) iter.Seq2[dag.Arc, []pairMean] {
	return func(yield func(dag.Arc, []pairMean) bool) {
		next, seen := make([]int, len(batches)), make([]pairMean, len(batches))
		for {
			var lowest *dag.Arc
			for i, b := range batches {
				if next[i] < len(b.Pairs) && (lowest == nil || comparePairs(b.Pairs[next[i]].Pair, *lowest) < 0) {
					lowest = &b.Pairs[next[i]].Pair
				}
			}
			if lowest == nil {
				return
			}
			for i, b := range batches {
				if seen[i] = (pairMean{}); next[i] < len(b.Pairs) && b.Pairs[next[i]].Pair == *lowest {
					seen[i] = b.Pairs[next[i]]
					next[i]++
				}
			}
			if !yield(*lowest, seen) {
				return
			}
		}
	}
}

func comparePairs(a, b dag.Arc) int { return pairIndex(a) - pairIndex(b) }

func pairCount(variables int) int { return variables * (variables - 1) / 2 }

// pairIndex numbers a pair with From < To.
func pairIndex(pair dag.Arc) int { return pairCount(pair.To) + pair.From }

// pairs yields each pair, From < To, with its index.
func pairs(variables int) iter.Seq2[int, dag.Arc] {
	return func(yield func(int, dag.Arc) bool) {
		for to := range variables {
			for from := range to {
				if pair := (dag.Arc{From: from, To: to}); !yield(pairIndex(pair), pair) {
					return
				}
			}
		}
	}
}
