package search

import (
	"slices"

	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
)

// Repair builds a legal graph from a wish list, in order of priority. The arcs
// that hard constraints demand come first; after them, each arc that would close
// a cycle or break a constraint or a limit is dropped.
func (p *Problem) Repair(wanted []dag.Arc) *dag.Graph {
	g := p.Knowledge.Required.Clone()
	ancestry := dag.NewAncestry(g)
	fits := func(arc dag.Arc) bool {
		data := p.Scorer.Data
		return p.hasRoom(g, arc.To) &&
			data.Cells(arc.To, g.Parents(arc.To))*float64(data.States(arc.From)) <= dataset.MaxCells
	}
	add := func(arc dag.Arc) {
		g.Add(arc.From, arc.To)
		ancestry.Add(arc.From, arc.To)
	}
	for _, arc := range p.Knowledge.Joined {
		if !fits(arc) || fits(arc.Reversed()) && slices.Contains(wanted, arc.Reversed()) {
			arc = arc.Reversed()
		}
		if ancestry.Leads(arc.To, arc.From) {
			arc = arc.Reversed()
		}
		add(arc)
	}
	for _, arc := range wanted {
		if p.MayLearn(arc.From, arc.To) && !g.Has(arc.From, arc.To) && !ancestry.Leads(arc.To, arc.From) && fits(arc) {
			add(arc)
		}
	}
	return g
}
