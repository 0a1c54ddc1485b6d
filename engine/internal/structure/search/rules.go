package search

import (
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// Families says which families a score can rate.
type Families interface {
	// Allows reports whether the family is small enough. Its subsets then are too.
	Allows(child int, parents []int) bool
	// Varies reports whether a variable takes more than one value.
	Varies(v int) bool
}

// Rules say which graphs are legal.
type Rules struct {
	Families  Families
	Knowledge *belief.Knowledge
	// MaxParents limits the parents that a search gives a node; 0 means no limit.
	// Hard constraints may exceed it.
	MaxParents int
}

func (r Rules) nodes() int { return len(r.Knowledge.Names) }

// hasRoom reports whether v may take another parent.
func (r Rules) hasRoom(g *dag.Graph, v int) bool {
	return r.MaxParents == 0 || len(g.Parents(v)) < r.MaxParents
}

// MayLearn reports whether a search may bring in from → to. A constant column
// explains nothing and needs no explaining, so only a hard constraint links it.
func (r Rules) MayLearn(from, to int) bool {
	return r.Knowledge.Allows(from, to) && (r.Families.Varies(from) && r.Families.Varies(to) || r.Knowledge.MustLink(from, to))
}

// Repair builds a legal graph from a wish list, in order of priority. The arcs
// that hard constraints demand come first; after them, each arc that would close
// a cycle or break a constraint or a limit is dropped.
func (r Rules) Repair(wanted []dag.Arc) *dag.Graph {
	const unwanted = 100
	return r.RepairAt(wanted, func(arc dag.Arc) float64 {
		if slices.Contains(wanted, arc) {
			return 1
		}
		return unwanted
	})
}

// RepairAt is Repair with the cost of each arc that a required path may take.
func (r Rules) RepairAt(wanted []dag.Arc, cost func(dag.Arc) float64) *dag.Graph {
	g := r.Knowledge.Required.Clone()
	ancestry := dag.NewAncestry(g)
	var parents []int
	fits := func(arc dag.Arc) bool {
		parents = append(append(parents[:0], g.Parents(arc.To)...), arc.From)
		return r.hasRoom(g, arc.To) && r.Families.Allows(arc.To, parents)
	}
	add := func(arc dag.Arc) {
		g.Add(arc.From, arc.To)
		ancestry.Add(arc.From, arc.To)
	}
	for _, arc := range r.Knowledge.Joined {
		if !fits(arc) || fits(arc.Reversed()) && slices.Contains(wanted, arc.Reversed()) {
			arc = arc.Reversed()
		}
		if ancestry.Leads(arc.To, arc.From) {
			arc = arc.Reversed()
		}
		add(arc)
	}
	g = r.Knowledge.Connect(g, cost)
	ancestry.Reset(g)
	for _, arc := range wanted {
		if r.MayLearn(arc.From, arc.To) && !g.Has(arc.From, arc.To) && r.Knowledge.Admits(ancestry, arc) && fits(arc) {
			add(arc)
		}
	}
	return g
}
