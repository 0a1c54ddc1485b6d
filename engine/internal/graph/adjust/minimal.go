package adjust

import (
	"cmp"
	"slices"

	"credence/engine/internal/graph/dag"
)

// patience is how many sets Minimal steps from before it settles for the smallest that it has met.
const patience = 100

// Minimal returns the valid sets from which nothing can be dropped, smallest first: all of them if
// most is 0, and otherwise at most that many. There can be exponentially many. Where there are more
// than both most and patience, it returns the smallest that a search among the small ones meets.
//
// They are the minimal separators in a moral graph (van der Zander et al. 2019). Each is reached from
// another, with polynomial delay, by moving one member to one side (Kloks and Kratsch 1998).
func (p *Problem) Minimal(most int) [][]int {
	if p.SelectsOnEffect() {
		return nil
	}
	moral := p.moralize(p.ancestors)
	var done, waiting [][]int // each in order
	// offer takes the separator next to the nodes that one end reaches without entering the wall.
	offer := func(end, other int, wall dag.Set) {
		separator, ok := moral.separatorNear(end, other, wall)
		if !ok {
			return
		}
		set := members(separator)
		if _, seen := slices.BinarySearchFunc(done, set, smallestFirst); !seen {
			waiting = inserted(waiting, set)
		}
	}
	ends := [][2]int{{p.cause, p.outcome}, {p.outcome, p.cause}}
	for _, end := range ends {
		offer(end[0], end[1], p.canonical)
	}
	for len(waiting) > 0 && (most == 0 || len(done) < max(most, patience)) {
		set := waiting[0]
		done, waiting = inserted(done, set), waiting[1:]
		for _, end := range ends {
			side, _ := moral.flood(end[0], p.setOf(set...))
			wall := slices.Clone(p.canonical)
			for v := range side.All() {
				wall.Remove(v)
			}
			for _, v := range set {
				wall.Remove(v)
				offer(end[0], end[1], wall)
				wall.Add(v)
			}
		}
	}
	all := slices.Concat(done, waiting)
	slices.SortFunc(all, smallestFirst)
	if most > 0 {
		return all[:min(most, len(all))]
	}
	return all
}

func smallestFirst(a, b []int) int { return cmp.Or(len(a)-len(b), slices.Compare(a, b)) }

// inserted puts a set in its place in an ordered list, unless it is there.
func inserted(sets [][]int, set []int) [][]int {
	i, found := slices.BinarySearchFunc(sets, set, smallestFirst)
	if found {
		return sets
	}
	return slices.Insert(sets, i, set)
}

// moralGraph holds the neighbours of each node.
type moralGraph []dag.Set

// moralize joins the members of each family among some ancestors in the back-door graph. The selection, being given, is left out.
func (p *Problem) moralize(ancestors dag.Set) moralGraph {
	moral := make(moralGraph, p.backDoor.Len())
	for v := range ancestors.All() {
		moral[v] = p.setOf()
	}
	for v := range ancestors.All() {
		family := p.setOf(p.backDoor.Parents(v)...)
		family.Add(v)
		family.Remove(p.selection)
		for member := range family.All() {
			moral[member].Union(family)
		}
	}
	return moral
}

// flood returns the nodes that start reaches without entering the wall, and the part of the wall next to them.
func (m moralGraph) flood(start int, wall dag.Set) (inside, border dag.Set) {
	inside, border = dag.NewSet(len(m)), dag.NewSet(len(m))
	inside.Add(start)
	fresh := dag.NewSet(len(m))
	for stack := []int{start}; len(stack) > 0; {
		v := stack[len(stack)-1]
		for i, neighbours := range m[v] {
			border[i] |= neighbours & wall[i]
			fresh[i] = neighbours &^ wall[i] &^ inside[i]
		}
		inside.Union(fresh)
		stack = slices.AppendSeq(stack[:len(stack)-1], fresh.All())
	}
	return inside, border
}

// separatorNear returns the minimal separator within the wall that is nearest
// to one end, and false if the wall does not separate the two.
func (m moralGraph) separatorNear(end, other int, wall dag.Set) (dag.Set, bool) {
	inside, border := m.flood(end, wall)
	if inside.Has(other) {
		return nil, false
	}
	_, separator := m.flood(other, border)
	return separator, true
}
