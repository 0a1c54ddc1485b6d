package search

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
)

// parentSet is one family that a node might have.
type parentSet struct {
	child    int
	parents  []int
	score    float64 // of the data and the prior together
	extended bool
}

// catalogue holds the parent sets worth trying. It is pruned: a set enters only
// if it beats all its subsets there, which fit any order that it fits. And it
// grows on demand, from the sets that good orders choose.
type catalogue struct {
	*Problem
	fixed    *dag.Graph     // the parents that every set holds
	of       [][]*parentSet // each node's parent sets, the best first
	mentions [][]*parentSet // those that each node is a member of
}

// pairProbes bounds the single parents, over all nodes, that are extended at the
// start even if they do not help: two parents may matter only together.
const pairProbes = 600

func newCatalogue(ctx context.Context, p *Problem, fixed *dag.Graph) *catalogue {
	n := p.nodes()
	c := &catalogue{p, fixed, make([][]*parentSet, n), make([][]*parentSet, n)}
	for child := range n {
		c.offerFamily(fixed, child)
		if ctx.Err() != nil || !p.hasRoom(fixed, child) {
			continue
		}
		scores, likeliest := slices.Clone(p.Scorer.Extensions(child, fixed.Parents(child))), make([]int, n)
		floats.ArgsortStable(scores, likeliest)
		for i := max(0, n-pairProbes/n); i < n; i++ {
			if v := likeliest[i]; !math.IsInf(scores[i], -1) && p.MayLearn(v, child) {
				c.extend(&parentSet{child: child, parents: append(slices.Clone(fixed.Parents(child)), v)})
			}
		}
	}
	return c
}

func (c *catalogue) offerFamily(g *dag.Graph, child int) {
	c.offer(child, g.Parents(child), c.Scorer.Family(child, g.Parents(child)))
}

func (c *catalogue) offer(child int, parents []int, score float64) {
	for _, p := range parents {
		score += c.Prior.Arc(p, child)
	}
	sets, place := c.of[child], 0
	for ; place < len(sets) && sets[place].score >= score; place++ {
		if lists.IsSubset(sets[place].parents, parents) {
			return
		}
	}
	set := &parentSet{child: child, parents: slices.Clone(parents), score: score}
	c.of[child] = slices.Insert(sets, place, set)
	for _, p := range parents {
		c.mentions[p] = append(c.mentions[p], set)
	}
}

// extend offers the set with each further parent that improves it.
func (c *catalogue) extend(set *parentSet) {
	if set.extended = true; c.MaxParents > 0 && len(set.parents) >= c.MaxParents {
		return
	}
	child, larger := set.child, append(slices.Clone(set.parents), 0)
	current := c.Scorer.Family(child, set.parents)
	for v, score := range c.Scorer.Extensions(child, set.parents) {
		if !math.IsInf(score, -1) && c.MayLearn(v, child) && score-current+c.Prior.Arc(v, child) > 0 {
			larger[len(set.parents)] = v
			c.offer(child, larger, score)
		}
	}
}
