package experiment

import (
	"math"
	"math/rand/v2"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// Mistake is what a wrong belief says.
type Mistake int

// The mistakes that an expert can make about a true arc.
const (
	Reversed Mistake = iota // that it runs the other way
	Absent                  // that its ends are not linked
	Invented                // nothing, but that two unlinked variables have one
)

// Expert knows of a share of the true arcs, and is wrong about a share of those.
// A belief gives its strength to one state, and half the rest to each of the others.
type Expert struct {
	Known, Wrong            float64
	Mistake                 Mistake
	Strength, WrongStrength float64
}

// Beliefs returns what an expert says in a repetition. All its experts take the
// arcs in one random order, so that they differ only as their descriptions do.
func (w *World) Beliefs(r Repetition, e Expert) []belief.Belief {
	random := r.random(forExpert, 0)
	arcs, unlinked := shuffled(w.Graph.Arcs(), random), shuffled(w.unlinked(random), random)
	known := share(e.Known, len(arcs))
	wrong := share(e.Wrong, known)

	var beliefs []belief.Belief
	for i, arc := range arcs[:known] {
		switch {
		case i >= wrong:
			beliefs = append(beliefs, favouring(arc, belief.Forward, e.Strength))
		case e.Mistake == Reversed:
			beliefs = append(beliefs, favouring(arc, belief.Reverse, e.WrongStrength))
		case e.Mistake == Absent:
			beliefs = append(beliefs, favouring(arc, belief.None, e.WrongStrength))
		case i < len(unlinked): // a dense network may leave nothing to invent
			beliefs = append(beliefs, favouring(unlinked[i], belief.Forward, e.WrongStrength))
		}
	}
	return beliefs
}

// unlinked lists the pairs without an arc, each in a random direction.
func (w *World) unlinked(random *rand.Rand) (pairs []dag.Arc) {
	for to := range w.Names {
		for from := range to {
			pair := dag.Arc{From: from, To: to}
			if random.IntN(2) == 0 {
				pair = pair.Reversed()
			}
			if !w.Graph.Linked(from, to) {
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs
}

func favouring(pair dag.Arc, state belief.State, strength float64) belief.Belief {
	rest := math.Round((1-strength)/2*1e12) / 1e12 // 0.1, as a person would write it
	p := belief.Distribution{rest, rest, rest}
	p[state] = strength
	return belief.Belief{Pair: pair, P: p}
}

func share(fraction float64, of int) int { return int(math.Round(fraction * float64(of))) }

func shuffled(arcs []dag.Arc, random *rand.Rand) []dag.Arc {
	random.Shuffle(len(arcs), func(i, j int) { arcs[i], arcs[j] = arcs[j], arcs[i] })
	return arcs
}
