package search

import (
	"math"

	"credence/engine/internal/graph/dag"
)

// Operation is a way to change one arc.
type Operation int

// The operations of local search.
const (
	Add Operation = iota
	Delete
	Reverse
)

// Move is an operation on an arc, named as it is before a reversal, and its effect on the score.
type Move struct {
	Operation Operation
	Arc       dag.Arc
	Change    Score
}

// position is a graph together with the effect of every move from it. A move
// changes the parents of one or two nodes, and only those are rescored.
type position struct {
	*Problem
	Result
	ancestry dag.Ancestry
	// toggle[child][parent] is the change in the data score if the parent joins
	// or leaves the family, or −∞ if it may not join.
	toggle [][]float64
	// anyAdd[child] is the highest gain from adding a parent, cycles aside.
	// legalAdd[child] is a tighter bound, which holds until an arc is removed.
	anyAdd, legalAdd []float64
	stale            dag.Set // children whose toggles are out of date
	rank             []int   // a seeded order of the nodes, to break ties
	buffer           []int
	paths            *believedPaths // nil if there are none
}

func newPosition(p *Problem, g *dag.Graph) *position {
	n := p.nodes()
	at := &position{
		Problem: p, Result: p.Evaluate(g), ancestry: dag.NewAncestry(g), toggle: make([][]float64, n),
		anyAdd: make([]float64, n), legalAdd: make([]float64, n), stale: dag.NewSet(n), rank: p.random().Perm(n),
		paths: newBelievedPaths(p, g),
	}
	for v := range n {
		at.toggle[v] = make([]float64, n)
		at.stale.Add(v)
	}
	return at
}

// refresh rescores stale children, unless stopped first.
func (at *position) refresh(stopped func() error) bool {
	for child := range at.stale.All() {
		if stopped() != nil {
			return false
		}
		at.rescore(child)
		at.stale.Remove(child)
	}
	return true
}

func (at *position) rescore(child int) {
	parents, toggle := at.Graph.Parents(child), at.toggle[child]
	current, bestAdd := at.Scorer.Family(child, parents), math.Inf(-1)
	var extended []float64
	if at.hasRoom(at.Graph, child) {
		extended = at.Scorer.Extensions(child, parents)
	}
	for v := range toggle {
		toggle[v] = math.Inf(-1)
		if extended != nil && at.MayLearn(v, child) {
			toggle[v] = extended[v] - current
			if gain := toggle[v] + at.Prior.Arc(v, child); gain > bestAdd {
				bestAdd = gain
			}
		}
	}
	for _, v := range parents {
		at.buffer = dag.Without(at.buffer, parents, v)
		toggle[v] = at.Scorer.Family(child, at.buffer) - current
	}
	at.anyAdd[child], at.legalAdd[child] = bestAdd, bestAdd
}

// bestMove returns the legal move that improves the score most, if any does.
func (at *position) bestMove() (best Move, found bool) {
	if at.paths != nil { // the bounds below hold for sums over arcs only
		if first := at.ranked(1, func(m Move) bool { return m.Change.Above(Score{}) }); len(first) > 0 {
			return at.orient(first[0]), true
		}
		return Move{}, false
	}
	floor := 0.0
	consider := func(m Move) {
		if !found || at.beats(m, best) {
			best, found, floor = m, true, m.Change.Total()
		}
	}
	g := at.Graph
	for to, toggle := range at.toggle {
		for _, from := range g.Parents(to) {
			arc, leave := dag.Arc{From: from, To: to}, at.leave(from, to)
			if leave.Total() >= floor && !at.Knowledge.MustLink(from, to) {
				consider(Move{Delete, arc, leave})
			}
			turn := leave.plus(at.join(to, from))
			if turn.Total() >= floor && at.ancestry.Reversible(g, from, to) {
				consider(Move{Reverse, arc, turn})
			}
		}
		if at.legalAdd[to] < floor {
			continue
		}
		bound := -math.MaxFloat64
		for from, data := range toggle {
			join := Score{data, at.Prior.Arc(from, to)}
			if join.Total() >= bound && !g.Has(from, to) && !at.ancestry.Leads(to, from) {
				bound = join.Total()
				if bound >= floor {
					consider(Move{Add, dag.Arc{From: from, To: to}, join})
				}
			}
		}
		at.legalAdd[to] = bound
	}
	if !best.Change.Above(Score{}) {
		return Move{}, false
	}
	return at.orient(best), true
}

// join is the effect of adding from → to, and leave that of deleting it.
func (at *position) join(from, to int) Score {
	return Score{at.toggle[to][from], at.Prior.Arc(from, to)}
}

func (at *position) leave(from, to int) Score {
	return Score{at.toggle[to][from], -at.Prior.Arc(from, to)}
}

func (at *position) apply(m Move) {
	from, to := m.Arc.From, m.Arc.To
	at.stale.Add(to)
	at.Score = at.Score.plus(m.Change)
	if m.Operation == Add {
		at.Graph.Add(from, to)
		at.ancestry.Add(from, to)
		return
	}
	at.Graph.Remove(from, to)
	if m.Operation == Reverse {
		at.Graph.Add(to, from)
		at.stale.Add(from)
	}
	// Only paths through the arc are gone, so only their sources may have new parents to choose from.
	at.legalAdd[from] = at.anyAdd[from]
	for v := range at.ancestry[from].All() {
		at.legalAdd[v] = at.anyAdd[v]
	}
	at.ancestry.Reset(at.Graph)
}
