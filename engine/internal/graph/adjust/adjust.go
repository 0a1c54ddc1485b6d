// Package adjust finds what to adjust for to get the total effect of one variable
// on another, in a DAG in which some pairs share an unmeasured cause and the rows may
// be selected. Where no set will do, it finds instruments and front doors.
package adjust

import (
	"slices"

	"credence/engine/internal/graph/dag"
)

// Unseen is what a table does not hold.
type Unseen struct {
	// Confounded pairs share an unmeasured cause.
	Confounded []dag.Arc
	// SelectedBy are the variables that decided which rows are in the table.
	SelectedBy []int
}

// Problem is one cause and one outcome in one graph. It is immutable.
type Problem struct {
	graph          *dag.Graph
	unseen         Unseen
	cause, outcome int

	// backDoor is the graph less the first arc of each causal path. After the
	// variables it has one hidden node for each confounded pair, a parent of both.
	// The last node is the selection, which is always given.
	backDoor  *dag.Graph
	selection int
	// These are sets of backDoor's nodes.
	causal    dag.Set // on a causal path, but for the cause
	forbidden dag.Set // the cause, the outcome, and the causal nodes with their descendants
	ancestors dag.Set // the cause, the outcome, the selection and their ancestors
	canonical dag.Set // the ancestors that are neither hidden nor forbidden: valid if any set is
}

// New poses the problem for two different nodes of an acyclic graph, which must not change afterwards.
func New(g *dag.Graph, unseen Unseen, cause, outcome int) *Problem {
	p := &Problem{graph: g, unseen: unseen, cause: cause, outcome: outcome, selection: g.Len() + len(unseen.Confounded)}
	p.backDoor = dag.New(p.selection+1, g.Arcs()...)
	for i, pair := range unseen.Confounded {
		p.backDoor.Add(g.Len()+i, pair.From)
		p.backDoor.Add(g.Len()+i, pair.To)
	}
	for _, v := range unseen.SelectedBy {
		p.backDoor.Add(v, p.selection)
	}

	p.causal, p.forbidden, p.ancestors, p.canonical = p.setOf(), p.setOf(), p.setOf(), p.setOf()
	downstream := p.setOf()
	p.addDescendants(downstream, cause)
	p.addAncestors(p.ancestors, outcome)
	for v := range downstream.All() {
		if v != cause && p.ancestors.Has(v) {
			p.causal.Add(v)
			p.addDescendants(p.forbidden, v)
			p.backDoor.Remove(cause, v)
		}
	}
	if slices.ContainsFunc(unseen.SelectedBy, p.forbidden.Has) {
		p.forbidden.Add(p.selection)
	}
	p.forbidden.Union(p.setOf(cause, outcome))
	p.addAncestors(p.ancestors, cause)
	p.addAncestors(p.ancestors, p.selection)
	for v := range p.ancestors.All() {
		if !p.hidden(v) && !p.forbidden.Has(v) {
			p.canonical.Add(v)
		}
	}
	return p
}

// Valid reports whether a set meets the adjustment criterion (Shpitser et al. 2010; Perković
// et al. 2018): it holds nothing forbidden, and blocks every path that is not causal.
func (p *Problem) Valid(set []int) bool {
	return !slices.ContainsFunc(set, p.forbidden.Has) && p.blocks(p.setOf(set...))
}

// Identified reports whether any set is valid.
func (p *Problem) Identified() bool { return p.blocks(p.canonical) }

func (p *Problem) blocks(given dag.Set) bool {
	return !p.SelectsOnEffect() && !p.connected(p.backDoor, p.cause, given).Has(p.outcome)
}

// SelectsOnEffect reports whether the rows were selected by a variable that is on or below a causal path, such as
// the outcome. Nothing then identifies the effect. It is false in a graph with no causal path.
func (p *Problem) SelectsOnEffect() bool { return p.forbidden.Has(p.selection) }

// connected returns the nodes of g that are not separated from v by a set and the selection.
func (p *Problem) connected(g *dag.Graph, v int, given dag.Set) dag.Set {
	given = slices.Clone(given)
	given.Add(p.selection)
	return g.Connected(v, given)
}

func (p *Problem) hidden(v int) bool { return v >= p.graph.Len() }

func (p *Problem) setOf(nodes ...int) dag.Set {
	set := dag.NewSet(p.backDoor.Len())
	for _, v := range nodes {
		set.Add(v)
	}
	return set
}

// addAncestors adds v and its ancestors to a set that holds those of each member.
func (p *Problem) addAncestors(set dag.Set, v int) {
	if !set.Has(v) {
		set.Add(v)
		for _, parent := range p.backDoor.Parents(v) {
			p.addAncestors(set, parent)
		}
	}
}

// addDescendants adds v and its descendants to a set that holds those of each member.
func (p *Problem) addDescendants(set dag.Set, v int) {
	if !set.Has(v) {
		set.Add(v)
		for child := range p.graph.Children(v).All() {
			p.addDescendants(set, child)
		}
	}
}

// members lists a set. It never returns nil.
func members(set dag.Set) []int { return slices.AppendSeq([]int{}, set.All()) }
