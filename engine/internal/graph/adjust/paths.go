package adjust

import "credence/engine/internal/graph/dag"

// Paths returns the arcs on causal paths, and the arcs and the confounded pairs on the
// other paths that are open without adjustment. An arc can be on paths of both kinds.
// Paths that only the selection opens are left out.
func (p *Problem) Paths() (causal, confounding, confounded []dag.Arc) {
	open := p.openArcs()
	for _, arc := range p.graph.Arcs() {
		if p.causal.Has(arc.To) && (arc.From == p.cause || p.causal.Has(arc.From)) {
			causal = append(causal, arc)
		}
		if open.Has(arc.From, arc.To) {
			confounding = append(confounding, arc)
		}
	}
	for i, pair := range p.unseen.Confounded {
		if open.Has(p.graph.Len()+i, pair.From) {
			confounded = append(confounded, pair)
		}
	}
	return causal, confounding, confounded
}

// openArcs returns the arcs of the back-door graph that are on a path with no collider.
//
// Such a path is two directed paths, to the cause and to the outcome, that share only their
// source. Two pebbles climb from those ends until they meet. The one later in the graph's
// order always moves, so that neither lands where the other has been (Fortune et al. 1980).
func (p *Problem) openArcs() *dag.Graph {
	n := p.backDoor.Len()
	rank := make([]int, n)
	for i, v := range p.backDoor.Order() {
		rank[v] = i
	}
	open, tried, met := dag.New(n), dag.NewSet(n*n), dag.NewSet(n*n)
	var meet func(a, b int) bool
	meet = func(a, b int) bool {
		if a == b {
			return true
		}
		if rank[a] < rank[b] {
			a, b = b, a
		}
		position := a*n + b
		if !tried.Has(position) {
			tried.Add(position)
			for _, parent := range p.backDoor.Parents(a) {
				if meet(parent, b) {
					met.Add(position)
					open.Add(parent, a)
				}
			}
		}
		return met.Has(position)
	}
	meet(p.cause, p.outcome)
	return open
}
