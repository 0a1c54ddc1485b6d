package posterior

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// ranked returns the pairs valued above the floor, highest first, each in its likelier direction.
func (p *Posterior) ranked(floor float64, value func(pair dag.Arc) float64) []dag.Arc {
	var arcs []dag.Arc
	for _, e := range p.pairs {
		pair := e.pair
		if e.mean[belief.Reverse] > e.mean[belief.Forward] {
			pair = pair.Reversed()
		}
		if value(pair) > floor {
			arcs = append(arcs, pair)
		}
	}
	slices.SortStableFunc(arcs, func(a, b dag.Arc) int { return cmp.Compare(value(b), value(a)) })
	return arcs
}

// Consensus returns the links likelier than the threshold, likeliest first, each in its likelier direction. Those
// above one half are placed first, and the surest directions first among them. One that would close a cycle is turned if
// that is still likelier than no link, and otherwise dropped. A certain path takes its likeliest arcs, however weak.
func (p *Posterior) Consensus(threshold float64) []dag.Arc {
	var wanted []dag.Arc
	precedence := func(arc dag.Arc) float64 {
		if d := p.Pair(arc); d.Link() > max(threshold, 0.5) {
			return 1 + d[belief.Forward] - d[belief.Reverse]
		}
		return p.Pair(arc).Link()
	}
	for _, arc := range p.ranked(threshold, precedence) {
		wanted = append(wanted, arc)
		if d := p.Pair(arc); d[belief.Reverse] > d[belief.None] && !p.Model.Knowledge.MustLink(arc.From, arc.To) {
			wanted = append(wanted, arc.Reversed())
		}
	}
	surprise := func(arc dag.Arc) float64 {
		return -math.Log(min(max(p.Pair(arc)[belief.Forward], leastLink), 1-leastLink))
	}
	arcs := p.Model.RepairAt(wanted, surprise).Arcs()
	slices.SortStableFunc(arcs, func(a, b dag.Arc) int { return cmp.Compare(p.Pair(b).Link(), p.Pair(a).Link()) })
	return arcs
}

// Doubts returns the pairs whose error may be above the given one, the worst first.
func (p *Posterior) Doubts(tolerated float64) []dag.Arc {
	return p.ranked(tolerated, p.ErrorOf)
}

// Questions returns up to count pairs that nobody has spoken of, and whose
// answers would tell most. An answer tells as much as the pair's entropy, and matters more the stronger the link is,
// so that the open directions of strong links come first. It tells less once a pair next to it has been asked about.
func (p *Posterior) Questions(w *Witness, count int) []dag.Arc {
	const leastEntropy, overlap = 0.2, 0.8
	believed := p.Model.Knowledge.Believed()
	for _, pair := range p.Model.Knowledge.PathPairs() {
		believed.Add(pair.From, pair.To)
	}
	asked := make([]float64, believed.Len())
	worth := func(pair dag.Arc) float64 {
		if believed.Linked(pair.From, pair.To) || max(pair.From, pair.To) >= p.Model.present() {
			return 0
		}
		d := p.Pair(pair)
		return stat.Entropy(d[:]) * (1 + 2*w.strength(pair)*d.Link()) * math.Pow(overlap, asked[pair.From]+asked[pair.To])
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
