package search

import (
	"math"

	"credence/engine/internal/dag"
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
	// bestAdd[child] bounds the gain of adding a parent, cycles aside.
	bestAdd []float64
	stale   dag.Set // children whose toggles are out of date
	rank    []int   // a seeded order of the nodes, to break ties
	buffer  []int
}

func newPosition(p *Problem, g *dag.Graph) *position {
	n := p.nodes()
	at := &position{
		Problem: p, Result: p.Evaluate(g), ancestry: dag.NewAncestry(g), toggle: make([][]float64, n),
		bestAdd: make([]float64, n), stale: dag.NewSet(n), rank: p.random().Perm(n),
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
		if extended != nil && at.mayLearn(v, child) {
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
	at.bestAdd[child] = bestAdd
}

// bestMove returns the legal move with the highest change, even a negative one.
func (at *position) bestMove() (best Move, found bool) {
	floor := -math.MaxFloat64
	consider := func(m Move) {
		if !found || m.Change.Above(best.Change) || !best.Change.Above(m.Change) && at.precedes(m, best) {
			best, found, floor = m, true, m.Change.Total()
		}
	}
	g := at.Graph
	for to, toggle := range at.toggle {
		for _, from := range g.Parents(to) {
			arc, leave := dag.Arc{From: from, To: to}, Score{toggle[from], -at.Prior.Arc(from, to)}
			if leave.Total() >= floor && !at.Knowledge.MustLink(from, to) {
				consider(Move{Delete, arc, leave})
			}
			turn := leave.plus(Score{at.toggle[from][to], at.Prior.Arc(to, from)})
			if turn.Total() >= floor && at.ancestry.Reversible(g, from, to) {
				consider(Move{Reverse, arc, turn})
			}
		}
		if at.bestAdd[to] < floor {
			continue
		}
		for from, data := range toggle {
			join := Score{data, at.Prior.Arc(from, to)}
			if join.Total() >= floor && !g.Has(from, to) && !at.ancestry.Leads(to, from) {
				consider(Move{Add, dag.Arc{From: from, To: to}, join})
			}
		}
	}
	return best, found
}

// precedes breaks a tie between two moves.
func (at *position) precedes(a, b Move) bool {
	if a.Arc.From != b.Arc.From {
		return at.rank[a.Arc.From] < at.rank[b.Arc.From]
	}
	return at.rank[a.Arc.To] < at.rank[b.Arc.To]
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
	at.ancestry.Reset(at.Graph)
}
