package posterior

import (
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
)

// catalogue holds the parent sets that blocks choose from. It leaves out a set
// that is far below one of its subsets, which fits any graph that it fits. Among
// few variables it has tried every set. Otherwise it grows around those that the
// chain has held. Redrawing pairs still reaches the sets that it lacks.
type catalogue struct {
	of      [][]parentSet // each node's parent sets, the best first
	entries map[uint64]entry
	weights [][]float64 // the highest that any trust gives each arc
}

// parentSet is one family that a node might have.
type parentSet struct {
	Parents []int   // increasing
	Score   float64 // of the data, under the filling at that time
	Merit   float64 // the score with the catalogue's weights
	Grown   bool
}

// entry is what is known of a set without finding it in its list.
type entry struct {
	parents []int
	score   float64
	grown   bool
}

// slack is how far a set's merit may fall short of its subsets'.
const slack = 4

func newCatalogue(weights [][]float64) *catalogue {
	return &catalogue{make([][]parentSet, len(weights)), map[uint64]entry{}, weights}
}

func (c *catalogue) restore(saved [][]parentSet) {
	clear(c.entries)
	for child, sets := range saved {
		c.of[child] = slices.Clone(sets)
		for _, set := range sets {
			c.entries[dag.FamilyKey(child, set.Parents)] = entry{set.Parents, set.Score, set.Grown}
		}
	}
}

func (c *catalogue) merit(child int, parents []int, score float64) float64 {
	for _, p := range parents {
		score += c.weights[child][p]
	}
	return score
}

// offer enters a set if it is good enough, and reports whether it is in.
func (c *catalogue) offer(child int, parents []int, score float64) bool {
	key := dag.FamilyKey(child, parents)
	if _, listed := c.entries[key]; listed {
		return true
	}
	merit, sets, place := c.merit(child, parents, score), c.of[child], 0
	if merit == impossible {
		return false
	}
	for ; place < len(sets) && sets[place].Merit >= merit; place++ {
		if sets[place].Merit > merit+slack && lists.IsSubset(sets[place].Parents, parents) {
			return false
		}
	}
	parents = slices.Clone(parents)
	c.of[child] = slices.Insert(sets, place, parentSet{Parents: parents, Score: score, Merit: merit})
	c.entries[key] = entry{parents: parents, score: score}
	return true
}

func (c *catalogue) isGrown(child int, parents []int) bool {
	return c.entries[dag.FamilyKey(child, parents)].grown
}

func (c *catalogue) markGrown(child, place int) {
	set := &c.of[child][place]
	set.Grown = true
	c.entries[dag.FamilyKey(child, set.Parents)] = entry{set.Parents, set.Score, true}
}
