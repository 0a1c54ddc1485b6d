package search

import (
	"math"

	"credence/engine/internal/graph/dag"
)

// Equivalent graphs score exactly alike, yet lead a climb to different summits.
// Beliefs are part of the score and so speak first; this file settles the rest.

// orient turns an addition round where the opposite arc scores the same and
// leaves its child a better next parent, as it does if the child is a collider.
func (at *position) orient(m Move) Move {
	back := m.Arc.Reversed()
	if m.Operation == Add && !at.ancestry.Leads(back.To, back.From) &&
		at.withPaths(Move{Add, back, at.join(back.From, back.To)}).Change == m.Change && at.prospect(back) > at.prospect(m.Arc) {
		m.Arc = back
	}
	return m
}

// prospect is the most that one more parent could gain once the arc is added.
func (at *position) prospect(arc dag.Arc) float64 {
	at.buffer = append(append(at.buffer[:0], at.Graph.Parents(arc.To)...), arc.From)
	best := math.Inf(-1)
	if len(at.buffer) == at.MaxParents {
		return best
	}
	for v, score := range at.Scorer.Extensions(arc.To, at.buffer) {
		score += at.Prior.Arc(v, arc.To)
		if score > best && at.MayLearn(v, arc.To) && !at.ancestry.Leads(arc.To, v) {
			best = score
		}
	}
	return best - at.Scorer.Family(arc.To, at.buffer)
}

// levelMove returns a reversal that leaves the score as it is and that the climb
// has not made before. It turns an arc back only when no new one is left to turn.
func (at *position) levelMove(turned *dag.Graph) (best Move, found bool) {
	for _, arc := range at.Graph.Arcs() {
		from, to := arc.From, arc.To
		move := Move{Reverse, arc, at.leave(from, to).plus(at.join(to, from))}
		if move.Change != (Score{}) || turned.Has(from, to) || !at.ancestry.Reversible(at.Graph, from, to) || at.withPaths(move) != move {
			continue
		}
		back, bestBack := turned.Has(to, from), turned.Has(best.Arc.To, best.Arc.From)
		if !found || bestBack && !back || back == bestBack && at.precedes(move, best) {
			best, found = move, true
		}
	}
	return best, found
}

// precedes breaks a tie between two moves by the seed.
func (at *position) precedes(a, b Move) bool {
	if a.Arc.From != b.Arc.From {
		return at.rank[a.Arc.From] < at.rank[b.Arc.From]
	}
	return at.rank[a.Arc.To] < at.rank[b.Arc.To]
}
