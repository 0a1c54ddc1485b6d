package adjust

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

// Avoid lists, in increasing order, the variables that no valid set holds for being on or below a
// causal path, and those that would spoil the best set. If no set is valid, the colliders
// are those that alone open a path which shares no arc with the paths open already.
func (p *Problem) Avoid() []Avoided {
	best, identified := p.Best()
	closed := p.backDoor // a graph in which best blocks every path
	if !identified {
		closed = closed.Clone()
		for _, arc := range p.openArcs().Arcs() {
			closed.Remove(arc.From, arc.To)
		}
	}
	opens := func(v int) bool {
		given := p.setOf(best...)
		given.Add(v)
		return closed.Connected(p.cause, given).Has(p.outcome)
	}
	var avoided []Avoided
	for v := range p.graph.Len() {
		switch {
		case v == p.cause || v == p.outcome:
		case p.causal.Has(v):
			avoided = append(avoided, Avoided{v, Mediator})
		case p.forbidden.Has(v):
			avoided = append(avoided, Avoided{v, Descendant})
		case opens(v):
			avoided = append(avoided, Avoided{v, Collider})
		}
	}
	return avoided
}
