package posterior

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/graph/dag"
)

// startCatalogue tries every set if they are few enough. If not, it tries each
// node's likeliest pairs of parents, since two may matter only together.
func (c *chain) startCatalogue() {
	const mostTried, mostProbed = 12_000, 200
	n := c.variables()
	sets := 0.0
	for child := range n {
		sets += subsetsUpTo(len(c.freeParents(child)), c.room[child])
	}
	for child := 0; child < c.present() && c.proceed(); child++ {
		c.intoRound = float64(child)/float64(n) - 1
		start := slices.Clone(c.graph.Parents(child))
		c.grow(child, start)
		if sets <= mostTried {
			c.tryAll(child)
		} else if len(start) < c.room[child] {
			scores, likeliest := slices.Clone(c.scorer.Extensions(child, start)), make([]int, n)
			floats.ArgsortStable(scores, likeliest)
			for _, v := range likeliest[max(0, n-mostProbed/n):] {
				if !slices.Contains(start, v) && v != child && c.weights[child][v] != impossible {
					c.offerExtensions(child, with(nil, start, v))
				}
			}
		}
	}
}

// subsetsUpTo counts the sets of at most size among n things.
func subsetsUpTo(n, size int) float64 {
	total, term := 1.0, 1.0
	for k := 1; k <= min(n, size); k++ {
		term *= float64(n-k+1) / float64(k)
		total += term
	}
	return total
}

// freeParents lists those that the child may have, but need not.
func (c *chain) freeParents(child int) (free []int) {
	for v, weight := range c.catalogue.weights[child] {
		if weight != impossible && !c.Knowledge.Required.Has(v, child) {
			free = append(free, v)
		}
	}
	return free
}

// tryAll offers every set that holds the required parents, subsets first.
func (c *chain) tryAll(child int) {
	free, required := c.freeParents(child), c.Knowledge.Required.Parents(child)
	type step struct {
		parents []int
		next    int // an index into free
	}
	for queue := []step{{required, 0}}; len(queue) > 0 && c.proceed(); queue = queue[1:] {
		at := queue[0]
		c.catalogue.offer(child, at.parents, c.scorer.Family(child, at.parents))
		for i := at.next; i < len(free) && len(at.parents) < c.room[child]; i++ {
			queue = append(queue, step{with(nil, at.parents, free[i]), i + 1})
		}
	}
	for i := range c.catalogue.of[child] {
		c.catalogue.markGrown(child, i)
	}
}

// growCatalogue grows around the graph's own families.
func (c *chain) growCatalogue() {
	for child := range c.present() {
		if parents := c.graph.Parents(child); !c.catalogue.isGrown(child, parents) && c.proceed() {
			c.grow(child, parents)
		}
	}
}

// grow offers a set, and if it is taken, the sets with one parent less or more.
func (c *chain) grow(child int, parents []int) {
	for _, p := range parents {
		fewer := dag.Without(nil, parents, p)
		if !c.Knowledge.Required.Has(p, child) {
			c.catalogue.offer(child, fewer, c.scorer.Family(child, fewer))
		}
	}
	if c.catalogue.offer(child, parents, c.scorer.Family(child, parents)) {
		c.catalogue.markGrown(child, slices.IndexFunc(c.catalogue.of[child], func(set parentSet) bool { return slices.Equal(set.Parents, parents) }))
		c.offerExtensions(child, parents)
	}
}

func (c *chain) offerExtensions(child int, parents []int) {
	if len(parents) >= c.room[child] {
		return
	}
	floor := c.scorer.Family(child, parents) - slack
	for v, score := range c.scorer.Extensions(child, parents) {
		if score+c.catalogue.weights[child][v] > floor {
			c.buffer = with(c.buffer, parents, v)
			c.catalogue.offer(child, c.buffer, score)
		}
	}
}

// rescoreCatalogue brings the scores toward the present filling, which makes for better proposals.
// Once the chain has cooled, they are a fading mean over fillings, since any one is noisy.
func (c *chain) rescoreCatalogue() {
	if c.filling == nil {
		return
	}
	pace := 1.0
	if c.rounds > (warmUpRounds-settlingRounds)/2 {
		pace = 0.3
	}
	for child, sets := range c.catalogue.of {
		for i := 0; i < len(sets) && c.proceed(); i++ {
			sets[i].Score += pace * (c.scorer.Family(child, sets[i].Parents) - sets[i].Score)
			sets[i].Merit = c.catalogue.merit(child, sets[i].Parents, sets[i].Score)
		}
		slices.SortStableFunc(sets, func(a, b parentSet) int { return cmp.Compare(b.Merit, a.Merit) })
	}
	c.catalogue.restore(c.catalogue.of)
}

// with writes the parents and one more to buffer[:0], in order.
func with(buffer, parents []int, v int) []int {
	place, _ := slices.BinarySearch(parents, v)
	return slices.Insert(append(buffer[:0], parents...), place, v)
}
