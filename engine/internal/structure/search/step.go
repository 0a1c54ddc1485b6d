package search

import (
	"iter"
	"math"
	"slices"

	"credence/engine/internal/graph/dag"
)

// Kind says how a search came to a graph.
type Kind int

// The kinds of step.
const (
	Moved    Kind = iota // by Move
	Drew                 // by repairing the arcs in Drawn
	Returned             // by going back to the best graph so far
)

// Step is one change of a search's graph.
type Step struct {
	Kind Kind
	Move Move
	// RunnersUp are the next best moves, as many as Problem.RunnersUp asks for.
	RunnersUp []Move
	Drawn     []dag.Arc
	// Result is the state after the step. Its graph is valid during the call only.
	Result
	// Progress is the share of the work done, or 0 where that is unknown.
	Progress float64
}

func (p *Problem) observe(step Step) {
	if p.Observe != nil {
		p.Observe(step)
	}
}

// take makes a move and tells the observer.
func (at *position) take(move Move, progress float64) {
	var runnersUp []Move
	if at.RunnersUp > 0 {
		runnersUp = at.ranked(at.RunnersUp, func(m Move) bool { return m != move })
	}
	at.apply(move)
	if at.paths != nil {
		at.paths.reset(at.Graph)
	}
	at.observe(Step{Move: move, RunnersUp: runnersUp, Result: at.Result, Progress: progress})
}

// ranked returns the best few admissible moves, even those that lower the score.
func (at *position) ranked(count int, admissible func(Move) bool) []Move {
	var best []Move
	for m := range at.moves() {
		place := len(best)
		for place > 0 && at.beats(m, best[place-1]) {
			place--
		}
		if place < count && !math.IsInf(m.Change.Data, -1) && admissible(m) {
			best = slices.Insert(best[:min(len(best), count-1)], place, m)
		}
	}
	return best
}

// moves yields every move that keeps the graph acyclic and its required links.
// One that breaks another rule changes the data score by −∞.
func (at *position) moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		g, more := at.Graph, true
		offer := func(legal bool, m Move) { more = more && (!legal || yield(at.withPaths(m))) }
		for to := 0; to < g.Len() && more; to++ {
			for from := range g.Len() {
				arc := dag.Arc{From: from, To: to}
				if g.Has(from, to) {
					offer(!at.Knowledge.MustLink(from, to), Move{Delete, arc, at.leave(from, to)})
					offer(at.ancestry.Reversible(g, from, to), Move{Reverse, arc, at.leave(from, to).plus(at.join(to, from))})
				} else {
					offer(!at.ancestry.Leads(to, from), Move{Add, arc, at.join(from, to)})
				}
			}
		}
	}
}

// beats orders moves by their change, and equal ones by the seed.
func (at *position) beats(a, b Move) bool {
	return a.Change.Above(b.Change) || !b.Change.Above(a.Change) && at.precedes(a, b)
}
