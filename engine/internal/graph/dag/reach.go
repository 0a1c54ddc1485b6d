package dag

import "math/bits"

// Reach follows a few pairs through a changing graph, and tells at once which paths between them an arc would carry.
// Path 2i leads from the ith pair's From to its To, and path 2i+1 back.
type Reach struct {
	pairs []Arc
	// behind holds, for each node, the paths whose start is it or leads to it, and ahead those whose end it is or leads to.
	behind, ahead []Set
	held          Set
	order         []int
}

// NewReach follows pairs among n nodes. It knows no graph until Reset.
func NewReach(n int, pairs []Arc) *Reach {
	r := &Reach{pairs: pairs, held: NewSet(2 * len(pairs))}
	for range n {
		r.behind, r.ahead = append(r.behind, NewSet(2*len(pairs))), append(r.ahead, NewSet(2*len(pairs)))
	}
	return r
}

// Reset takes up an acyclic graph, in time linear in its size.
func (r *Reach) Reset(g *Graph) { r.follow(g, g.Order()) }

// ResetWithin is a quicker Reset for a graph that has no arc which the other's last graph lacked.
func (r *Reach) ResetWithin(other *Reach, g *Graph) { r.follow(g, other.order) }

func (r *Reach) follow(g *Graph, order []int) {
	r.order = order
	for v := range r.behind {
		clear(r.behind[v])
		clear(r.ahead[v])
	}
	for i, pair := range r.pairs {
		r.behind[pair.From].Add(2 * i)
		r.ahead[pair.To].Add(2 * i)
		r.behind[pair.To].Add(2*i + 1)
		r.ahead[pair.From].Add(2*i + 1)
	}
	for i, v := range order {
		for _, p := range g.parents[v] {
			r.behind[v].Union(r.behind[p])
		}
		late := order[len(order)-1-i]
		for _, p := range g.parents[late] {
			r.ahead[p].Union(r.ahead[late])
		}
	}
	clear(r.held)
	for i, pair := range r.pairs {
		if r.behind[pair.To].Has(2 * i) {
			r.held.Add(2 * i)
		} else if r.behind[pair.From].Has(2*i + 1) {
			r.held.Add(2*i + 1)
		}
	}
}

// Holds reports whether the graph has a path.
func (r *Reach) Holds(path int) bool { return r.held.Has(path) }

// Total sums the weights of the paths that the graph has.
func (r *Reach) Total(weights []float64) (total float64) {
	for path := range r.held.All() {
		total += weights[path]
	}
	return total
}

// Gain sums the weights of the paths that the graph lacks, and would have with one more arc.
func (r *Reach) Gain(arc Arc, weights []float64) (gain float64) {
	for i, behind := range r.behind[arc.From] {
		for opened := behind & r.ahead[arc.To][i] &^ r.held[i]; opened != 0; opened &= opened - 1 {
			gain += weights[64*i+bits.TrailingZeros64(opened)]
		}
	}
	return gain
}

// Carries reports whether an arc lies on one of the paths, or would.
func (r *Reach) Carries(arc Arc) bool {
	for i, behind := range r.behind[arc.From] {
		if behind&r.ahead[arc.To][i] != 0 {
			return true
		}
	}
	return false
}
