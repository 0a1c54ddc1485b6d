package adjust

import (
	"slices"

	"credence/engine/internal/graph/dag"
)

// Instrument reports whether a variable is an instrument, linked to the cause and to the outcome only through it, given some
// ancestors of itself, the outcome or the selection. It returns such a set, with each of the wanted variables that does not spoil it.
//
// If any set of ancestors will do, so will the separator nearest to the outcome. To search all other sets too is
// NP-complete, and a graph that has any instrument has one of this kind (van der Zander, Textor and Liśkiewicz, 2015).
func (p *Problem) Instrument(z int, wanted []int) (given []int, ok bool) {
	if p.forbidden.Has(z) || p.SelectsOnEffect() {
		return nil, false
	}
	ancestors, wall := p.setOf(), p.setOf()
	for _, v := range []int{z, p.outcome, p.selection} {
		p.addAncestors(ancestors, v)
	}
	for v := range ancestors.All() {
		if v != z && !p.hidden(v) && !p.forbidden.Has(v) {
			wall.Add(v)
		}
	}
	works := func(given dag.Set) bool {
		linked := p.connected(p.backDoor, z, given)
		return linked.Has(p.cause) && !linked.Has(p.outcome)
	}
	set, ok := p.moralize(ancestors).separatorNear(p.outcome, z, wall)
	if !ok || !works(set) {
		return nil, false
	}
	return p.grown(set, without(wanted, z), works), true
}

// FrontDoor reports whether a variable carries the whole effect, and one set leaves both of its steps unconfounded: that from
// the cause, and with the cause that to the outcome (Pearl, 1995). The set holds no result of the cause, and the wanted variables that it can.
//
// The two conditions amount to one separation, of the mediator from both ends, so the set of all ancestors will do if any does.
func (p *Problem) FrontDoor(mediator int, wanted []int) (given []int, ok bool) {
	if !p.causal.Has(mediator) || mediator == p.outcome || p.SelectsOnEffect() || p.bypasses(mediator) {
		return nil, false
	}
	first, second := New(p.graph, p.unseen, p.cause, mediator), New(p.graph, p.unseen, mediator, p.outcome)
	results := p.setOf()
	p.addDescendants(results, p.cause)
	works := func(given dag.Set) bool {
		return first.Valid(members(given)) && second.Valid(append(members(given), p.cause))
	}
	set := p.setOf(slices.DeleteFunc(members(p.canonical), results.Has)...)
	if !works(set) {
		return nil, false
	}
	return p.grown(set, slices.DeleteFunc(slices.Clone(wanted), results.Has), works), true
}

// bypasses reports whether a causal path avoids a variable.
func (p *Problem) bypasses(v int) bool {
	reached := p.setOf(v)
	p.addDescendants(reached, p.cause)
	return reached.Has(p.outcome)
}

// grown adds each wanted variable with which a set still works, until none is left that can join.
func (p *Problem) grown(set dag.Set, wanted []int, works func(dag.Set) bool) []int {
	for hasGrown := true; hasGrown; {
		hasGrown = false
		for _, v := range wanted {
			if set.Has(v) || p.forbidden.Has(v) {
				continue
			}
			if set.Add(v); works(set) {
				hasGrown = true
			} else {
				set.Remove(v)
			}
		}
	}
	return members(set)
}

func without(set []int, v int) []int {
	return slices.DeleteFunc(slices.Clone(set), func(w int) bool { return w == v })
}
