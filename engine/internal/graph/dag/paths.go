package dag

import "slices"

// Order returns the nodes with parents before children. The graph must be acyclic.
func (g *Graph) Order() []int {
	order, _ := g.walk()
	return order
}

// Cycle returns the arcs of one directed cycle, head to tail, or nil if there is none.
func (g *Graph) Cycle() []Arc {
	_, cycle := g.walk()
	return cycle
}

// walk is a depth-first search through parents that stops at the first cycle.
func (g *Graph) walk() (order []int, cycle []Arc) {
	order = make([]int, 0, g.Len())
	entered, left := NewSet(g.Len()), NewSet(g.Len())
	var path []int
	var visit func(v int)
	visit = func(v int) {
		if left.Has(v) || cycle != nil {
			return
		}
		if entered.Has(v) {
			for _, next := range slices.Backward(path[slices.Index(path, v):]) {
				cycle = append(cycle, Arc{v, next})
				v = next
			}
			return
		}
		entered.Add(v)
		path = append(path, v)
		for _, p := range g.parents[v] {
			visit(p)
		}
		path = path[:len(path)-1]
		left.Add(v)
		order = append(order, v)
	}
	for v := range g.parents {
		visit(v)
	}
	return order, cycle
}

// Ancestry holds, for each node, the nodes from which a directed path leads to it.
type Ancestry []Set

// NewAncestry returns the ancestry of an acyclic graph.
func NewAncestry(g *Graph) Ancestry {
	ancestry := Ancestry(newSets(g.Len()))
	ancestry.Reset(g)
	return ancestry
}

// Reset recomputes the ancestry, as is needed after an arc is removed.
func (a Ancestry) Reset(g *Graph) {
	for _, v := range g.Order() {
		clear(a[v])
		for _, p := range g.parents[v] {
			a[v].Add(p)
			a[v].Union(a[p])
		}
	}
}

// Add records the new arc from → to.
func (a Ancestry) Add(from, to int) {
	for v, ancestors := range a {
		if v == to || ancestors.Has(to) {
			ancestors.Add(from)
			ancestors.Union(a[from])
		}
	}
}

// Leads reports whether a directed path runs from one node to the other.
func (a Ancestry) Leads(from, to int) bool { return a[to].Has(from) }

// Reversible reports whether g stays acyclic when its arc from → to is reversed.
func (a Ancestry) Reversible(g *Graph, from, to int) bool {
	for _, p := range g.parents[to] {
		if a.Leads(from, p) {
			return false
		}
	}
	return true
}

// Pathfinder looks for paths in a graph that changes too often to keep its Ancestry.
type Pathfinder struct {
	seen  Set
	queue []int
}

// NewPathfinder returns a pathfinder for graphs of n nodes.
func NewPathfinder(n int) *Pathfinder { return &Pathfinder{seen: NewSet(n)} }

// Leads reports whether a directed path runs from one node to the other.
func (f *Pathfinder) Leads(g *Graph, from, to int) bool {
	clear(f.seen)
	f.queue = append(f.queue[:0], to)
	for i := 0; i < len(f.queue); i++ {
		for _, p := range g.parents[f.queue[i]] {
			if p == from {
				return true
			}
			if !f.seen.Has(p) {
				f.seen.Add(p)
				f.queue = append(f.queue, p)
			}
		}
	}
	return false
}
