package effect

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/dag"
)

// Interval is a posterior mean and a central interval.
type Interval struct{ Estimate, Low, High float64 }

// Spread is the posterior of an effect. The protocol's EffectSpread describes the fields.
type Spread struct {
	Zero, Min, Max float64
	Shares         []float64
}

// Split is a link whose direction decides an effect.
type Split struct {
	Text  string
	Sides []Side // the likelier first
}

// Side is an effect in the graphs that hold an arc.
type Side struct {
	dag.Arc
	Probability float64
	Interval
}

// changesAt lists the draws at one of the settings, in rising order.
func changesAt(sample []drawn, setting int) (changes []float64) {
	for _, d := range sample {
		for _, change := range d.changes {
			changes = append(changes, change[setting])
		}
	}
	slices.Sort(changes)
	return changes
}

// intervalAt is the central interval at one of the settings. If the order of cause and outcome is in doubt, it
// stretches over the whole interval of the graphs in which the cause comes first: learned directions are too sure.
func intervalAt(sample []drawn, setting int, level float64) Interval {
	all := changesAt(sample, setting)
	mean := stat.Mean(all, nil)
	i := Interval{mean, mean, mean}
	for _, changes := range [][]float64{all, changesAt(withoutZeros(sample), setting)} {
		if len(changes) > 0 {
			i.Low = min(i.Low, stat.Quantile((1-level)/2, stat.Empirical, changes, nil))
			i.High = max(i.High, stat.Quantile((1+level)/2, stat.Empirical, changes, nil))
		}
	}
	return i
}

func withoutZeros(sample []drawn) []drawn {
	return slices.DeleteFunc(slices.Clone(sample), drawn.isZero)
}

// spreadOf counts the far tails in the outer bars. It returns nil if every draw is zero.
func spreadOf(sample []drawn) *Spread {
	const bars, tail = 24, 0.003
	free := withoutZeros(sample)
	if len(free) == 0 {
		return nil
	}
	changes := changesAt(free, 0)
	s := &Spread{
		Zero: 1 - float64(len(free))/float64(len(sample)), Shares: make([]float64, bars),
		Min: stat.Quantile(tail, stat.Empirical, changes, nil), Max: stat.Quantile(1-tail, stat.Empirical, changes, nil),
	}
	for _, change := range changes {
		s.Shares[min(max(int(bars*(change-s.Min)/(s.Max-s.Min)), 0), bars-1)]++
	}
	floats.Scale((1-s.Zero)/float64(len(changes)), s.Shares)
	return s
}

// decidingSides returns the two directions of the link that explains most of the doubt about an effect, if it explains much
// and at least halves the effect. Among links that turn together, it prefers those nearest the question.
func decidingSides(sample []drawn, question dag.Arc, level float64) (sides []Side) {
	const leastSide, leastExplained, nearness = 0.1, 0.3, 0.05
	variance, most := stat.PopVariance(changesAt(sample, 0), nil), leastExplained
	for _, pair := range linkedPairs(sample) {
		two := []Side{sideOf(sample, pair, level), sideOf(sample, pair.Reversed(), level)}
		p, q, gap := two[0].Probability, two[1].Probability, two[0].Estimate-two[1].Estimate
		if min(p, q) < leastSide || math.Abs(gap) <= max(math.Abs(two[0].Estimate), math.Abs(two[1].Estimate))/2 {
			continue
		}
		explained := p * q / (p + q) * gap * gap / variance
		for _, end := range []int{question.From, question.To} {
			explained *= 1 + nearness*indicator(end == pair.From || end == pair.To)
		}
		if explained > most {
			if sides, most = two, explained; q > p {
				slices.Reverse(sides)
			}
		}
	}
	return sides
}

// linkedPairs lists those that the sample holds in both directions.
func linkedPairs(sample []drawn) []dag.Arc {
	seen := dag.New(sample[0].graph.Len())
	for _, d := range sample {
		for _, arc := range d.graph.Arcs() {
			if !seen.Has(arc.From, arc.To) {
				seen.Add(arc.From, arc.To)
			}
		}
	}
	return slices.DeleteFunc(seen.Arcs(), func(a dag.Arc) bool { return a.From > a.To || !seen.Has(a.To, a.From) })
}

func sideOf(sample []drawn, arc dag.Arc, level float64) Side {
	holding := slices.DeleteFunc(slices.Clone(sample), func(d drawn) bool { return !d.graph.Has(arc.From, arc.To) })
	return Side{arc, float64(len(holding)) / float64(len(sample)), intervalAt(holding, 0, level)}
}
