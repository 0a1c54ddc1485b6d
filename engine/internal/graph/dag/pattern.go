package dag

import "slices"

// Pattern is a graph in which some links have no direction. It stands for the DAGs that direct them with no new collider.
type Pattern struct {
	// ways holds an undirected link as both its arcs.
	ways *Graph
}

// NewPattern returns a pattern of n nodes with some undirected links.
func NewPattern(n int, links ...Arc) Pattern {
	p := Pattern{New(n, links...)}
	for _, link := range links {
		p.ways.Add(link.To, link.From)
	}
	return p
}

// ClassOf returns the pattern of the graphs that are equivalent to g and hold the known arcs.
func ClassOf(g *Graph, known ...Arc) Pattern {
	p := NewPattern(g.Len(), g.Arcs()...)
	for _, arc := range Compelled(g, known...).Arcs() {
		p.Direct(arc)
	}
	return p
}

// Clone returns an independent copy.
func (p Pattern) Clone() Pattern { return Pattern{p.ways.Clone()} }

// Linked reports whether a and b are adjacent.
func (p Pattern) Linked(a, b int) bool { return p.ways.Linked(a, b) }

// Directed reports whether the pattern holds from → to.
func (p Pattern) Directed(from, to int) bool { return p.ways.Has(from, to) && !p.ways.Has(to, from) }

// Open reports whether a and b have a link with no direction.
func (p Pattern) Open(a, b int) bool { return p.ways.Has(a, b) && p.ways.Has(b, a) }

// Direct makes a pair's link the given arc, whether or not it had one.
func (p Pattern) Direct(arc Arc) {
	p.ways.Add(arc.From, arc.To)
	p.ways.Remove(arc.To, arc.From)
}

// Unlink removes a pair's link.
func (p Pattern) Unlink(a, b int) {
	p.ways.Remove(a, b)
	p.ways.Remove(b, a)
}

// Links lists the adjacent pairs, as Pairs does.
func (p Pattern) Links() []Arc { return Pairs(p.ways.Arcs()) }

// Parents lists, in increasing order, the nodes with an arc to v.
func (p Pattern) Parents(v int) []int {
	return slices.DeleteFunc(slices.Clone(p.ways.Parents(v)), func(u int) bool { return p.ways.Has(v, u) })
}

// Neighbours lists, in increasing order, the nodes with an undirected link to v.
func (p Pattern) Neighbours(v int) []int {
	return slices.DeleteFunc(slices.Clone(p.ways.Parents(v)), func(u int) bool { return !p.ways.Has(v, u) })
}

// MayLead reports whether a path that never runs against an arc leads from one node to another, around some nodes.
func (p Pattern) MayLead(from, to int, around []int) bool {
	return p.leads(from, to, func(_, next int) bool { return !slices.Contains(around, next) })
}

// Leads reports whether a path of arcs runs from one node to another.
func (p Pattern) Leads(from, to int) bool { return p.leads(from, to, p.Directed) }

func (p Pattern) leads(from, to int, passes func(v, next int) bool) bool {
	seen := NewSet(p.ways.Len())
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for next := range p.ways.Children(queue[0]).All() {
			if !seen.Has(next) && passes(queue[0], next) {
				seen.Add(next)
				queue = append(queue, next)
			}
		}
	}
	return seen.Has(to)
}

// Extension returns one of the pattern's DAGs, by taking off one sink after another (Dor and Tarsi, 1992).
// If it has none it reports false, and returns a DAG with its arcs and some new collider, or nil if those form a cycle.
func (p Pattern) Extension() (g *Graph, exact bool) {
	rest, left := p.Clone(), make([]int, p.ways.Len())
	for i := range left {
		left[i] = len(left) - 1 - i // so that an open link runs from the lower node
	}
	isSink := func(v int) bool {
		for child := range rest.ways.Children(v).All() {
			if !rest.ways.Has(child, v) {
				return false
			}
		}
		return true
	}
	makesCollider := func(v int) bool {
		return slices.ContainsFunc(rest.Neighbours(v), func(a int) bool {
			return slices.ContainsFunc(rest.ways.Parents(v), func(b int) bool { return a != b && !rest.Linked(a, b) })
		})
	}
	for g, exact = New(len(left)), true; len(left) > 0; {
		i := slices.IndexFunc(left, func(v int) bool { return isSink(v) && !makesCollider(v) })
		if i < 0 {
			if i, exact = slices.IndexFunc(left, isSink), false; i < 0 {
				return nil, false
			}
		}
		for _, parent := range slices.Clone(rest.ways.Parents(left[i])) {
			g.Add(parent, left[i])
			rest.Unlink(parent, left[i])
		}
		left = slices.Delete(left, i, i+1)
	}
	return g, exact
}
