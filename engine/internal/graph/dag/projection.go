package dag

// Project returns the latent projection (Verma and Pearl 1990) of an acyclic graph whose confounded
// pairs share an unmeasured cause. Of the nodes that are not hidden, an arc joins two if a directed path
// does through hidden nodes alone, and two are confounded if such paths lead to both from an unmeasured
// cause. Nodes keep their numbers, and the pairs are as Pairs gives them.
func (g *Graph) Project(confounded []Arc, hidden Set) (*Graph, []Arc) {
	order := g.Order()
	// shows holds a node itself or, for a hidden one, the first nodes below it that are not.
	shows, below := newSets(g.Len()), newSets(g.Len())
	for i := range order {
		v := order[len(order)-1-i]
		for child := range g.children[v].All() {
			below[v].Union(shows[child])
		}
		if hidden.Has(v) {
			shows[v] = below[v]
		} else {
			shows[v].Add(v)
		}
	}
	shares := newSets(g.Len())
	for _, pair := range confounded {
		shares[pair.From].Union(shows[pair.To])
		shares[pair.To].Union(shows[pair.From])
	}
	projected := New(g.Len())
	var pairs []Arc
	for _, v := range order {
		if hidden.Has(v) {
			shares[v].Union(shows[v])
			for child := range g.children[v].All() {
				shares[child].Union(shares[v])
			}
			continue
		}
		for child := range below[v].All() {
			projected.Add(v, child)
		}
		for other := range shares[v].All() {
			if v < other {
				pairs = append(pairs, Arc{v, other})
			}
		}
	}
	return projected, Pairs(pairs)
}
