package posterior

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
)

// Posterior is the chains' joint answer.
type Posterior struct {
	Model   Model
	Experts []Expert

	pairs  []belief.Distribution
	spread []float64 // the widest gap between two chains on any state of the pair
}

// Expert is the posterior mean of the trust in someone.
type Expert struct {
	Name string
	Trust
}

// Combine gives each of one or more chains an equal say.
func (m Model) Combine(tallies []*Tally) *Posterior {
	count := len(tallies[0].pairs)
	p := &Posterior{Model: m, pairs: make([]belief.Distribution, count), spread: make([]float64, count)}
	values := make([]float64, len(tallies))
	for i := range p.pairs {
		for state := range p.pairs[i] {
			for chain, t := range tallies {
				values[chain] = t.pairs[i].mean()[state]
			}
			p.pairs[i][state], p.spread[i] = stat.Mean(values, nil), max(p.spread[i], slices.Max(values)-slices.Min(values))
		}
	}
	for e, name := range m.experts() {
		var sum trustSum
		for _, t := range tallies {
			sum = trustSum{sum.Link + t.trusts[e].Link, sum.Direction + t.trusts[e].Direction, sum.Draws + t.trusts[e].Draws}
		}
		mean := trustAt(halfTrust)
		if sum.Draws > 0 {
			mean = Trust{sum.Link / sum.Draws, sum.Direction / sum.Draws}
		}
		p.Experts = append(p.Experts, Expert{name, mean})
	}
	return p
}

// Pair returns the posterior of the state of a pair, given in either order.
func (p *Posterior) Pair(pair dag.Arc) belief.Distribution {
	if pair.From > pair.To {
		return p.pairs[pairIndex(pair.Reversed())].Reversed()
	}
	return p.pairs[pairIndex(pair)]
}

// ranked returns the pairs valued above the floor, highest first, each in its likelier direction.
func (p *Posterior) ranked(floor float64, value func(pair dag.Arc) float64) []dag.Arc {
	var arcs []dag.Arc
	for i, pair := range pairs(len(p.Model.Knowledge.Names)) {
		if p.pairs[i][belief.Reverse] > p.pairs[i][belief.Forward] {
			pair = pair.Reversed()
		}
		if value(pair) > floor {
			arcs = append(arcs, pair)
		}
	}
	slices.SortStableFunc(arcs, func(a, b dag.Arc) int { return cmp.Compare(value(b), value(a)) })
	return arcs
}

// Consensus returns the links likelier than the threshold, likeliest first, each
// in its likelier direction. One that would close a cycle is turned if that is
// still likelier than no link, and otherwise dropped.
func (p *Posterior) Consensus(threshold float64) []dag.Arc {
	var wanted []dag.Arc
	// Among links that are as good as certain, the surest directions go first.
	sureness := func(arc dag.Arc) float64 {
		if link := p.Pair(arc).Link(); link < 0.99 {
			return link
		}
		return 1 + p.Pair(arc)[belief.Forward]
	}
	for _, arc := range p.ranked(threshold, sureness) {
		wanted = append(wanted, arc)
		if d := p.Pair(arc); d[belief.Reverse] > d[belief.None] && !p.Model.Knowledge.MustLink(arc.From, arc.To) {
			wanted = append(wanted, arc.Reversed())
		}
	}
	arcs := p.Model.Repair(wanted).Arcs()
	slices.SortStableFunc(arcs, func(a, b dag.Arc) int { return cmp.Compare(p.Pair(b).Link(), p.Pair(a).Link()) })
	return arcs
}

// Doubts returns the pairs on which the chains differ by more than a half, the worst first.
func (p *Posterior) Doubts() []dag.Arc {
	return p.ranked(0.5, func(pair dag.Arc) float64 {
		return p.spread[pairIndex(dag.Arc{From: min(pair.From, pair.To), To: max(pair.From, pair.To)})]
	})
}

// Questions returns up to count pairs that nobody has spoken of, and whose
// answers would tell most. An answer tells as much as the pair's entropy, but
// less once a pair next to it has been asked about.
func (p *Posterior) Questions(count int) []dag.Arc {
	const leastEntropy, overlap = 0.2, 0.8
	believed := p.Model.Knowledge.Believed()
	asked := make([]float64, believed.Len())
	worth := func(pair dag.Arc) float64 {
		if believed.Linked(pair.From, pair.To) {
			return 0
		}
		d := p.Pair(pair)
		return stat.Entropy(d[:]) * math.Pow(overlap, asked[pair.From]+asked[pair.To])
	}
	var questions []dag.Arc
	for open := p.ranked(leastEntropy, worth); len(open) > 0 && len(questions) < count; {
		best := slices.MaxFunc(open, func(a, b dag.Arc) int { return cmp.Compare(worth(a), worth(b)) })
		questions, open = append(questions, best), slices.DeleteFunc(open, func(pair dag.Arc) bool { return pair == best })
		asked[best.From]++
		asked[best.To]++
	}
	return questions
}
