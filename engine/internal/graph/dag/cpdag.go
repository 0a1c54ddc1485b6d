package dag

import "slices"

// Compelled returns the arcs of g that point the same way in every equivalent
// graph that holds the known arcs. With none known, these are the directed
// edges of g's CPDAG, and g's other arcs are the undirected ones.
//
// It orients the v-structures and closes under the four rules of Meek, "Causal
// inference and causal explanation with background knowledge" (1995).
func Compelled(g *Graph, known ...Arc) *Graph {
	directed := New(g.Len(), known...)
	open := g.Arcs()
	for before := -1; before != len(open); {
		before = len(open)
		open = slices.DeleteFunc(open, func(arc Arc) bool {
			if forced(g, directed, arc.From, arc.To) {
				directed.Add(arc.From, arc.To)
			}
			return directed.Has(arc.From, arc.To)
		})
	}
	return directed
}

// forced reports whether the arcs directed so far leave only a → b. The rules
// are sound, so they need only be tried in the direction that g has.
func forced(g, directed *Graph, a, b int) bool {
	for _, c := range g.Parents(b) {
		if c != a && !g.Linked(a, c) {
			return true // a → b ← c
		}
	}
	for _, c := range directed.Parents(a) {
		if !g.Linked(c, b) {
			return true // rule 1
		}
	}
	for _, c := range directed.Parents(b) {
		if directed.Has(a, c) {
			return true // rule 2
		}
		for _, d := range directed.Parents(b) {
			if c < d && !g.Linked(c, d) && (g.Has(a, c) || g.Has(a, d)) {
				return true // rule 3
			}
		}
		for _, d := range directed.Parents(c) {
			if g.Linked(a, d) && !g.Linked(d, b) {
				return true // rule 4
			}
		}
	}
	return false
}
