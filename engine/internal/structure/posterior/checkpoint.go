package posterior

import (
	"slices"

	"credence/engine/internal/graph/dag"
)

// Checkpoint is a chain between two segments: what it has seen, and all that it needs
// to go on. It is immutable. The fields are exported for encoding only.
type Checkpoint struct {
	// Rough marks a chain that was stopped in its first segment. It cannot go on.
	Rough   bool
	Batches []batch
	// Exact is the whole posterior, where it could be summed.
	Exact *batch
	// FirstSegment is kept by the first chain. Unlike its later tallies, it is the same at any effort.
	FirstSegment *batch

	Arcs       []dag.Arc
	Levels     []int
	Cells      []byte
	Candidates []candidatePair
	Catalogue  [][]parentSet
}

// rounds counts the rounds that were tallied in whole segments.
func (c *Checkpoint) rounds() int {
	if c == nil || c.Rough {
		return 0
	}
	return len(c.Batches) * c.Batches[0].Rounds
}

func (c *chain) checkpoint(batches []batch) *Checkpoint {
	saved := &Checkpoint{Batches: batches, Arcs: c.graph.Arcs(), Levels: slices.Clone(c.trust.level), Candidates: c.proposal.pairs, Catalogue: c.catalogue.of}
	if c.summable() {
		saved.Exact = c.sumExactly()
	}
	if c.filling != nil {
		saved.Cells = c.filling.Cells()
	}
	return saved
}

func (c *chain) restore(saved *Checkpoint) {
	c.graph = dag.New(c.variables(), saved.Arcs...)
	c.trust.level = slices.Clone(saved.Levels)
	c.trust.weigh(c.weights)
	c.proposal = newProposal(c.variables(), saved.Candidates)
	c.catalogue.restore(saved.Catalogue)
}
