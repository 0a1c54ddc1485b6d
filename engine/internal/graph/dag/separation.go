package dag

// Blanket returns v's Markov blanket: its parents, its children and their other parents.
func (g *Graph) Blanket(v int) Set {
	blanket := NewSet(g.Len())
	blanket.Union(g.Children(v))
	for member := range g.Len() {
		if member == v || g.Has(v, member) {
			for _, p := range g.Parents(member) {
				blanket.Add(p)
			}
		}
	}
	blanket.Remove(v)
	return blanket
}

// Connected returns the nodes that given does not d-separate from v, other than
// v and the given ones. Whether v is among those makes no difference.
//
// It is Shachter's Bayes-ball (1998), which takes linear time.
func (g *Graph) Connected(v int, given Set) Set {
	// The nodes from which the ball has gone on to the parents, and to the children.
	rose, fell := NewSet(g.Len()), NewSet(g.Len())
	var visit func(node int, fromChild bool)
	visit = func(node int, fromChild bool) {
		observed := given.Has(node) && node != v
		if observed != fromChild && !rose.Has(node) {
			rose.Add(node)
			for _, p := range g.Parents(node) {
				visit(p, true)
			}
		}
		if !observed && !fell.Has(node) {
			fell.Add(node)
			for child := range g.Children(node).All() {
				visit(child, false)
			}
		}
	}
	visit(v, true)
	fell.Remove(v)
	return fell
}
