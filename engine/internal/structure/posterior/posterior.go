package posterior

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// Posterior is the chains' joint answer.
type Posterior struct {
	Model   Model
	Experts []Expert
	// Error bounds the Monte Carlo error of every probability of a pair. It is 1 if the chains cannot tell.
	Error float64
	// linkError bounds that of the links alone, whichever way they run.
	linkError float64
	// Exact says that the pairs and trusts were summed, and not sampled.
	Exact bool
	// Rough says that no chain got to the end of its first segment.
	Rough bool
	// Graphs is a sample of at most a few hundred graphs, without the links that are too weak to show.
	Graphs [][]dag.Arc

	pairs []estimate // in order
	// sampled is the posterior from which this one was discounted, if it was.
	sampled *Posterior
}

// estimate is a pair's posterior, and the bound on its error.
type estimate struct {
	pair             dag.Arc
	mean             belief.Distribution
	error, linkError float64
}

// Expert is the posterior mean of the trust in someone.
type Expert struct {
	Name string
	Trust
}

// Combine gives each chain a say in proportion to its length. Some may be nil, but not all. Rough ones count only if all are.
func (m Model) Combine(chains [Chains]*Checkpoint) *Posterior {
	p := &Posterior{Model: m, Rough: !slices.ContainsFunc(chains[:], func(c *Checkpoint) bool { return c.rounds() > 0 })}
	var batches []batch
	for _, c := range chains {
		if c != nil && c.Rough == p.Rough {
			batches = append(batches, c.Batches...)
		}
	}
	for _, b := range batches {
		p.Graphs = append(p.Graphs, b.Graphs...)
	}
	if p.Exact = chains[0] != nil && chains[0].Exact != nil; p.Exact {
		batches = []batch{*chains[0].Exact}
		batches[0].Rounds = 1
	}
	means, severalChains := newBatchMeans(batches), !p.Rough && len(batches) > batchesKept
	for pair, seen := range sideBySide(batches) {
		e := means.estimate(pair, seen, severalChains)
		p.pairs, p.Error = append(p.pairs, e), max(p.Error, e.error)
		p.linkError = max(p.linkError, e.linkError)
	}
	if !severalChains && !p.Exact {
		p.Error = 1
	}
	for e, name := range m.experts() {
		var sum trustSum
		for _, b := range batches {
			sum = sum.plus(b.Trusts[e])
		}
		mean := trustAt(halfTrust)
		if sum.Draws > 0 {
			mean = Trust{sum.Link / sum.Draws, sum.Direction / sum.Draws}
		}
		p.Experts = append(p.Experts, Expert{name, mean})
	}
	return p
}

// batchMeans estimates a probability and its error from what each batch saw.
type batchMeans struct {
	lengths, values []float64
	ofChains        []float64
}

func newBatchMeans(batches []batch) *batchMeans {
	m := &batchMeans{values: make([]float64, len(batches))}
	for _, b := range batches {
		m.lengths = append(m.lengths, float64(b.Rounds))
	}
	return m
}

func (m *batchMeans) estimate(pair dag.Arc, seen []pairMean, withError bool) estimate {
	e := estimate{pair: pair}
	for state := range e.mean {
		for i, mean := range seen {
			m.values[i] = mean.distribution()[state]
		}
		if e.mean[state] = stat.Mean(m.values, m.lengths); withError {
			e.linkError = m.error() + leastLink // the last state is that of no link
			e.error = max(e.error, e.linkError)
		}
	}
	return e
}

// error is three standard errors by the batches, or two by the chains if that is more, as it is when they keep to different modes.
func (m *batchMeans) error() float64 {
	standardError := func(x []float64) float64 { return stat.StdErr(stat.StdDev(x, nil), float64(len(x))) }
	m.ofChains = m.ofChains[:0]
	for chain := range slices.Chunk(m.values, batchesKept) {
		m.ofChains = append(m.ofChains, stat.Mean(chain, nil))
	}
	return math.Max(3*standardError(m.values), 2*standardError(m.ofChains))
}

// Pair returns the posterior of the state of a pair, given in either order.
func (p *Posterior) Pair(pair dag.Arc) belief.Distribution {
	if pair.From > pair.To {
		return p.estimate(pair).mean.Reversed()
	}
	return p.estimate(pair).mean
}

// ErrorOf bounds the Monte Carlo error of one pair.
func (p *Posterior) ErrorOf(pair dag.Arc) float64 { return p.estimate(pair).error }

func (p *Posterior) estimate(pair dag.Arc) estimate {
	if pair.From > pair.To {
		pair = pair.Reversed()
	}
	if i, found := slices.BinarySearchFunc(p.pairs, pair, func(e estimate, pair dag.Arc) int { return comparePairs(e.pair, pair) }); found {
		return p.pairs[i]
	}
	return estimate{pair: pair, mean: belief.Distribution{belief.None: 1}}
}
