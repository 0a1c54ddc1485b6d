// Package belief holds what experts say about pairs of variables, and the hard
// constraints that follow from it.
package belief

import (
	"math/rand/v2"
	"slices"

	"credence/engine/internal/graph/dag"
)

// State is what a graph does with an ordered pair.
type State int

// The states of the pair (a, b).
const (
	Forward State = iota // a → b
	Reverse              // b → a
	None                 // no link
)

// StateIn returns the state of a pair in g.
func StateIn(g *dag.Graph, pair dag.Arc) State {
	switch {
	case g.Has(pair.From, pair.To):
		return Forward
	case g.Has(pair.To, pair.From):
		return Reverse
	default:
		return None
	}
}

// Arc returns the arc that the pair has in this state, if any.
func (s State) Arc(pair dag.Arc) (arc dag.Arc, linked bool) {
	if s == Reverse {
		return pair.Reversed(), true
	}
	return pair, s == Forward
}

// Distribution gives each State a probability.
type Distribution [3]float64

// Reversed returns the same distribution, seen from the other end of the pair.
func (d Distribution) Reversed() Distribution { return Distribution{d[Reverse], d[Forward], d[None]} }

// Normalised returns the distribution scaled to sum to 1.
func (d Distribution) Normalised() Distribution {
	sum := d[Forward] + d[Reverse] + d[None]
	return Distribution{d[Forward] / sum, d[Reverse] / sum, d[None] / sum}
}

// Over returns the ratio of each state's probability to that in another distribution, or 0 where that rules it out.
func (d Distribution) Over(base Distribution) (ratio Distribution) {
	for state, p := range base {
		if p > 0 {
			ratio[state] = d[state] / p
		}
	}
	return ratio
}

// Link returns the probability of an arc either way.
func (d Distribution) Link() float64 { return d[Forward] + d[Reverse] }

// Leaning returns the probability of Forward given a link, or one half if there can be none.
func (d Distribution) Leaning() float64 {
	if d.Link() == 0 {
		return 0.5
	}
	return d[Forward] / d.Link()
}

// AssertsLink reports whether some direction is likelier than no link.
func (d Distribution) AssertsLink() bool { return max(d[Forward], d[Reverse]) > d[None] }

// Claimed says which states would bear a belief out. One that asserts a link claims no more than that unless
// a direction is half again as likely as the other. One that asserts none denies the link, or else its unlikely direction.
func (d Distribution) Claimed() [3]bool {
	const leaning = 1.5
	if d[None] > d.Link() {
		return [3]bool{None: true}
	}
	return [3]bool{d[Reverse] < leaning*d[Forward], d[Forward] < leaning*d[Reverse], !d.AssertsLink()}
}

// Likeliest returns the state with the highest probability; None wins a tie, then Forward.
func (d Distribution) Likeliest() State {
	best := None
	for _, state := range []State{Forward, Reverse} {
		if d[state] > d[best] {
			best = state
		}
	}
	return best
}

// Draw picks a state in proportion to its weight.
func (d Distribution) Draw(random *rand.Rand) State {
	switch u := random.Float64() * (d[Forward] + d[Reverse] + d[None]); {
	case u < d[Forward]:
		return Forward
	case u < d[Forward]+d[Reverse]:
		return Reverse
	default:
		return None
	}
}

// Belief is one expert's distribution over the states of one pair.
type Belief struct {
	Pair   dag.Arc
	P      Distribution
	Expert string
	// IsPath makes the states those of a directed path, of any length.
	IsPath bool
}

// IsRule reports whether the belief rules some state out.
func (b Belief) IsRule() bool { return slices.Contains(b.P[:], 0) }
