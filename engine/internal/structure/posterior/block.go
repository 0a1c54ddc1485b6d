package posterior

import (
	"math"
	"math/bits"
	"slices"

	"credence/engine/internal/graph/dag"
)

// The sizes of blocks. The work doubles with each node, so each size is half as common as the one before.
const (
	smallestBlock = 4
	largestBlock  = 10
	// proposalsPerBlock spreads the cost of a block's sums.
	proposalsPerBlock = 2
)

// block is a few nodes whose parents are redrawn together while all others keep theirs.
//
// A parent outside the block stands for the nodes of the block that lead to it.
// So every parent set needs some of the block's nodes to come first, and the graph
// is acyclic just if these needs are (Goudie and Mukherjee, 2016).
type block struct {
	nodes []int
	// behind holds, for each variable, the block's nodes that are it or lead to it outside the block.
	behind []subset
	stack  []int
	sums   orderSums
	held   [maxBlock]choice
}

// choice is one node's parents in the block's terms.
type choice struct {
	parents []int
	needs   subset
	// excess is how far the true log weight is above the one that it was proposed by.
	excess float64
}

func newBlock(variables int) *block { return &block{behind: make([]subset, variables)} }

// redrawBlock proposes parents for the block from the catalogue. Nodes whose parents it lacks could not be proposed again, and stay out.
//
// Drawing an order and then a graph within it favours a graph by the number of
// orders that it fits. The Metropolis–Hastings step takes that out again, and puts
// in what the catalogue does not know: the present filling, and the beliefs about paths.
func (c *chain) redrawBlock() {
	b := c.block
	b.nodes = slices.DeleteFunc(b.nodes, func(v int) bool {
		_, listed := c.catalogue.entries[dag.FamilyKey(v, c.graph.Parents(v))]
		return !listed
	})
	if len(b.nodes) == 0 {
		return
	}
	c.findPaths()
	c.sumOverOrders()
	var proposed [maxBlock]choice
	held, next := b.held[:len(b.nodes)], proposed[:len(b.nodes)]
	standing := c.correction(held) + c.trust.paths.ofPresent(c.graph)
	for range proposalsPerBlock {
		for i, place := range b.sums.draw(c.random) {
			set := &c.catalogue.of[b.nodes[i]][place]
			next[i] = c.choiceOf(b.nodes[i], set.Parents, set.Score)
		}
		if slices.EqualFunc(held, next, func(a, b choice) bool { return slices.Equal(a.parents, b.parents) }) {
			continue
		}
		challenging := c.correction(next)
		if c.trust.paths != nil {
			c.adopt(next)
			challenging += c.trust.paths.ofPresent(c.graph)
		}
		if c.accepts(challenging - standing) {
			copy(held, next)
			standing = challenging
		}
	}
	c.adopt(held)
}

// halvings is 0 half of the time, 1 a quarter of the time, and so on.
func (c *chain) halvings() int { return bits.TrailingZeros32(c.random.Uint32()) }

// chooseBlock picks nodes that are likely to be connected, with no regard to the graph, and returns how many.
func (c *chain) chooseBlock() int {
	b, n, size := c.block, c.present(), min(smallestBlock+c.halvings(), largestBlock)
	if b.nodes = b.nodes[:0]; n > size {
		b.nodes = append(b.nodes, c.random.IntN(n))
		for attempts := size * size; len(b.nodes) < size && attempts > 0; attempts-- {
			if near := c.proposal.neighbours[b.nodes[c.random.IntN(len(b.nodes))]]; len(near) > 0 {
				if v := near[c.random.IntN(len(near))]; v < n && !slices.Contains(b.nodes, v) {
					b.nodes = append(b.nodes, v)
				}
			}
		}
		return len(b.nodes)
	}
	for v := range n {
		b.nodes = append(b.nodes, v)
	}
	return n
}

// findPaths fills behind.
func (c *chain) findPaths() {
	b := c.block
	clear(b.behind)
	var inside [maxBlock]subset
	for i, v := range b.nodes {
		inside[i], b.behind[v] = 1<<i, ^subset(0) // which ends every walk there
	}
	for i, start := range b.nodes {
		for b.stack = append(b.stack[:0], start); len(b.stack) > 0; {
			v := b.stack[len(b.stack)-1]
			b.stack = b.stack[:len(b.stack)-1]
			for child := range c.graph.Children(v).All() {
				if b.behind[child]&inside[i] == 0 {
					b.behind[child] |= inside[i]
					b.stack = append(b.stack, child)
				}
			}
		}
	}
	for i, v := range b.nodes {
		b.behind[v] = inside[i]
	}
}

// sumOverOrders weighs the catalogue's sets for each node, and notes the ones held.
func (c *chain) sumOverOrders() {
	b := c.block
	b.sums.reset(len(b.nodes))
	for i, v := range b.nodes {
		sets, weights, options := c.catalogue.of[v], c.weights[v], b.sums.optionsOf(i, len(c.catalogue.of[v]))
		for place := range sets {
			needs, weight := subset(0), c.inverseTemperature*sets[place].Score
			for _, p := range sets[place].Parents {
				needs, weight = needs|b.behind[p], weight+weights[p]
			}
			options[place] = option{needs, fixed(weight)}
		}
		listed := c.catalogue.entries[dag.FamilyKey(v, c.graph.Parents(v))]
		b.held[i] = c.choiceOf(v, listed.parents, listed.score)
	}
	b.sums.solve()
}

func (c *chain) choiceOf(child int, parents []int, listedScore float64) choice {
	chosen := choice{parents: parents}
	for _, p := range parents {
		chosen.needs |= c.block.behind[p]
	}
	if c.filling != nil {
		chosen.excess = c.inverseTemperature * (c.scorer.Family(child, parents) - listedScore)
	}
	return chosen
}

// correction is the log of the posterior over the chance of being proposed, but for a constant and the paths' term.
func (c *chain) correction(choices []choice) float64 {
	var needs [maxBlock]subset
	excess := 0.0
	for i, chosen := range choices {
		needs[i], excess = chosen.needs, excess+chosen.excess
	}
	return excess - math.Log(c.block.sums.countOrders(needs[:len(choices)]))
}

func (c *chain) adopt(choices []choice) {
	for i, chosen := range choices {
		c.setParents(c.block.nodes[i], chosen.parents)
	}
}
