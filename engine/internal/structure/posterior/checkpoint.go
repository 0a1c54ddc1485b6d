package posterior

import (
	"slices"

	"credence/engine/internal/graph/dag"
)

// Checkpoint is a chain between two segments: what it has seen, and all that it needs
// to go on. It is immutable. The fields are exported for encoding only.
type Checkpoint struct {
	// Rough marks a chain that has not got beyond its warm-up.
	Rough   bool
	Batches []batch
	// Exact is the whole posterior, where it could be summed.
	Exact *batch
	// Findings holds the last batch of each whole segment, for the other chains to learn from.
	Findings []batch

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

// segments counts those that were finished, the warm-up included.
func (c *Checkpoint) segments() int {
	if c == nil {
		return 0
	}
	return len(c.Findings)
}

// findingsOf returns what each chain found in one segment, counted from 1.
func findingsOf(chains [Chains]*Checkpoint, segment int) (findings []batch) {
	for _, c := range chains {
		if c.segments() >= segment {
			findings = append(findings, c.Findings[segment-1])
		}
	}
	return findings
}

// checkpoint takes no batches after the warm-up.
func (c *chain) checkpoint(batches, findings []batch) *Checkpoint {
	saved := &Checkpoint{Batches: batches, Findings: findings, Arcs: c.graph.Arcs(), Levels: slices.Clone(c.trust.level), Candidates: c.proposal.pairs, Catalogue: c.catalogue.of}
	if saved.Rough = batches == nil; saved.Rough {
		saved.Batches = findings
	}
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
