package posterior

import (
	"math"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// Strong correlations make sharp modes, which differ in the parents of several variables at once. Blocks chosen by chance seldom
// hold them all, and a chain's catalogue seldom has the sets of a mode that it never visited. So between segments the chains show
// each other what they found. That changes only what they propose, so their agreement is still a test.

// bridge is a block that leads from one mode to another, with a graph from each.
type bridge struct {
	nodes []int
	ends  [2]*dag.Graph
}

const longestBridge = 12

// learnFrom takes in what each chain found in its last segment, and lays bridges over the pairs on which they disagree.
func (c *chain) learnFrom(findings []batch) {
	const narrowest, bridgesAcrossWidest, tries = 0.2, 40, 8
	c.proposal.adapt(findings...)
	rifts := slices.DeleteFunc(slices.Clone(c.proposal.pairs), func(p candidatePair) bool { return p.Rift < narrowest })
	var graphs []*dag.Graph
	for _, found := range findings {
		for i := 0; i < len(found.Graphs) && len(rifts) > 0; i += 3 {
			graphs = append(graphs, dag.New(c.variables(), found.Graphs[i]...))
		}
	}
	for _, rift := range rifts {
		c.riftWidth += rift.Rift * rift.Rift
		for range int(math.Ceil(bridgesAcrossWidest * rift.Rift * rift.Rift)) {
			one, other := graphs[c.random.IntN(len(graphs))], graphs[c.random.IntN(len(graphs))]
			for i := 0; i < tries && belief.StateIn(one, rift.Pair) == belief.StateIn(other, rift.Pair); i++ {
				other = graphs[c.random.IntN(len(graphs))]
			}
			if nodes := c.bridgeBetween(one, other, rift.Pair, rifts); len(nodes) > 1 && c.proceed() {
				c.bridges = append(c.bridges, bridge{nodes, [2]*dag.Graph{one, other}})
			}
		}
	}
}

// bridgeBetween returns the nodes whose parents must change for a pair to go from its state in one graph to that in another.
// They are the ends of the arcs that differ, as far as those hang together and fit a block.
func (c *chain) bridgeBetween(one, other *dag.Graph, start dag.Arc, rifts []candidatePair) (nodes []int) {
	differing := slices.DeleteFunc(slices.Clone(rifts), func(p candidatePair) bool { return belief.StateIn(one, p.Pair) == belief.StateIn(other, p.Pair) })
	for reached, i := []int{start.From, start.To}, 0; i < len(reached) && len(nodes) < longestBridge; i++ {
		v, changes := reached[i], false
		for _, p := range differing {
			if p.Pair.From != v && p.Pair.To != v {
				continue
			}
			w := p.Pair.From + p.Pair.To - v
			if changes = changes || one.Has(w, v) || other.Has(w, v); !slices.Contains(reached, w) {
				reached = append(reached, w)
			}
		}
		if changes {
			nodes = append(nodes, v)
			for _, g := range [2]*dag.Graph{one, other} {
				if !c.catalogue.isGrown(v, g.Parents(v)) {
					c.grow(v, g.Parents(v))
				}
			}
		}
	}
	return nodes
}

// crossBridges redraws some, more of them the more the chains disagree. The work doubles with each node, so the largest are often passed over.
func (c *chain) crossBridges() {
	const most, alwaysCrossed = 12, 9
	for left := min(2*c.riftWidth, most); left > c.random.Float64() && len(c.bridges) > 0; left-- {
		b := c.bridges[c.random.IntN(len(c.bridges))]
		if c.leap(b); len(b.nodes) <= alwaysCrossed+c.halvings() {
			c.block.nodes = append(c.block.nodes[:0], b.nodes...)
			c.redrawBlock()
		}
	}
}

// leap proposes the parents of a bridge's far end, if the chain stands at the near one. Unlike a block's sums, it is not put off by a rule about paths.
func (c *chain) leap(b bridge) {
	side := c.random.IntN(2)
	near, far := b.ends[side], b.ends[1-side]
	if slices.ContainsFunc(b.nodes, func(v int) bool { return !slices.Equal(c.graph.Parents(v), near.Parents(v)) }) {
		return
	}
	stand := func(end *dag.Graph) (log float64) {
		for _, v := range b.nodes {
			c.setParents(v, end.Parents(v))
			log += c.scorer.Family(v, end.Parents(v))
			for _, p := range end.Parents(v) {
				log += c.weights[v][p]
			}
		}
		return log
	}
	before := stand(near) + c.trust.paths.ofPresent(c.graph)
	if after := stand(far); c.graph.Cycle() != nil || !c.accepts(after+c.trust.paths.ofPresent(c.graph)-before) {
		stand(near)
	}
}

// disagreement is the widest gap between two batches' chances of one state.
func disagreement(seen []pairMean) (widest float64) {
	for i, one := range seen {
		for _, other := range seen[:i] {
			for state, p := range one.distribution() {
				widest = max(widest, math.Abs(p-other.distribution()[state]))
			}
		}
	}
	return widest
}
