package adjust

import "slices"

// Role is why a variable must not be adjusted for.
type Role int

// The roles.
const (
	Mediator   Role = iota // on a causal path
	Descendant             // downstream of a causal path
	Collider               // adjusting for it opens a path
)

// Avoided is a variable that must not be adjusted for.
type Avoided struct {
	Variable int
	Role     Role
}

// Avoid lists, in increasing order, the variables that no valid set holds for being on or below a causal path,
// and those that would spoil a set: the given one if it is valid, and else that of all ancestors. If no
// set is valid, the colliders are those that alone open a path which shares no arc with the paths open already.
// No variable is blamed where the selection has opened one.
func (p *Problem) Avoid(set []int) []Avoided {
	closed := p.backDoor // a graph in which the set blocks every path
	switch {
	case !p.Identified():
		set, closed = nil, closed.Clone()
		for _, arc := range p.openArcs().Arcs() {
			closed.Remove(arc.From, arc.To)
		}
	case !p.Valid(set):
		set = members(p.canonical)
	}
	isOpenAlready := p.connected(closed, p.cause, p.setOf(set...)).Has(p.outcome) // through the selection
	opens := func(v int) bool {
		given := p.setOf(set...)
		given.Add(v)
		return p.connected(closed, p.cause, given).Has(p.outcome)
	}
	var avoided []Avoided
	for v := range p.graph.Len() {
		switch {
		case v == p.cause || v == p.outcome:
		case p.causal.Has(v):
			avoided = append(avoided, Avoided{v, Mediator})
		case p.forbidden.Has(v):
			avoided = append(avoided, Avoided{v, Descendant})
		case !isOpenAlready && opens(v):
			avoided = append(avoided, Avoided{v, Collider})
		}
	}
	return avoided
}

// Opening adds the candidates in turn to the valid set of all ancestors, and returns those that it must
// pass over because they would open a path. It returns none if no set is valid.
func (p *Problem) Opening(candidates []int) (opening []int) {
	if !p.Identified() {
		return nil
	}
	given := slices.Clone(p.canonical)
	for _, v := range candidates {
		if p.forbidden.Has(v) || given.Has(v) {
			continue
		}
		if given.Add(v); !p.blocks(given) {
			given.Remove(v)
			opening = append(opening, v)
		}
	}
	return opening
}
