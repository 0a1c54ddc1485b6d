// Package dag holds directed graphs over the nodes 0 to n−1, their equivalence
// classes and the distances between them.
package dag

import (
	"cmp"
	"slices"
)

// Arc is a directed edge.
type Arc struct{ From, To int }

// Reversed returns the arc that points the other way.
func (a Arc) Reversed() Arc { return Arc{a.To, a.From} }

// Pairs returns the distinct pairs that some arcs join, in order, each with From < To.
func Pairs(arcs []Arc) []Arc {
	var pairs []Arc
	for _, a := range arcs {
		pairs = append(pairs, Arc{min(a.From, a.To), max(a.From, a.To)})
	}
	slices.SortFunc(pairs, func(a, b Arc) int { return cmp.Or(a.From-b.From, a.To-b.To) })
	return slices.Compact(pairs)
}

// Graph is a directed graph. Keeping it acyclic is up to whoever adds arcs.
type Graph struct {
	parents  [][]int // increasing
	children []Set
}

// New returns a graph with n nodes and the given arcs.
func New(n int, arcs ...Arc) *Graph {
	g := &Graph{parents: make([][]int, n), children: newSets(n)}
	for _, a := range arcs {
		g.Add(a.From, a.To)
	}
	return g
}

// Clone returns an independent copy.
func (g *Graph) Clone() *Graph { return New(g.Len(), g.Arcs()...) }

// Len returns the number of nodes.
func (g *Graph) Len() int { return len(g.parents) }

// Has reports whether the graph holds from → to.
func (g *Graph) Has(from, to int) bool { return g.children[from].Has(to) }

// Linked reports whether an arc joins a and b either way.
func (g *Graph) Linked(a, b int) bool { return g.Has(a, b) || g.Has(b, a) }

// Parents returns v's parents in increasing order, valid until they next change.
func (g *Graph) Parents(v int) []int { return g.parents[v] }

// Children returns v's children, to be read only.
func (g *Graph) Children(v int) Set { return g.children[v] }

// Add adds from → to unless it is there.
func (g *Graph) Add(from, to int) {
	if i, found := slices.BinarySearch(g.parents[to], from); !found {
		g.parents[to] = slices.Insert(g.parents[to], i, from)
		g.children[from].Add(to)
	}
}

// Remove removes from → to if it is there.
func (g *Graph) Remove(from, to int) {
	if i, found := slices.BinarySearch(g.parents[to], from); found {
		g.parents[to] = slices.Delete(g.parents[to], i, i+1)
		g.children[from].Remove(to)
	}
}

// Arcs returns every arc, ordered by child and then by parent.
func (g *Graph) Arcs() []Arc {
	var arcs []Arc
	for to, parents := range g.parents {
		for _, from := range parents {
			arcs = append(arcs, Arc{from, to})
		}
	}
	return arcs
}

// Without appends parents other than v to buffer[:0].
func Without(buffer, parents []int, v int) []int {
	buffer = buffer[:0]
	for _, p := range parents {
		if p != v {
			buffer = append(buffer, p)
		}
	}
	return buffer
}

// FamilyKey is a hash of a child and its parents, in increasing order, that two
// families share with a chance near 2⁻⁶⁴.
func FamilyKey(child int, parents []int) uint64 {
	const multiplier = 0x9e3779b97f4a7c15
	key := uint64(child+1) * multiplier
	for _, p := range parents {
		key = (key ^ key>>29 ^ uint64(p+1)) * multiplier
	}
	return key
}
