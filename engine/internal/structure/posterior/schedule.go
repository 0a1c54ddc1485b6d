package posterior

import (
	"math"
)

// Chains is how many independent chains make one answer.
const Chains = 4

// A chain runs in segments, between which it can be saved. The first segment is the burn-in and then some batches
// of rounds whose draws are tallied. Each further segment doubles the number of rounds that have been tallied.
const (
	warmUpRounds   = 8
	batchesKept    = 4
	firstRounds    = 8 // that are tallied
	sweepsPerRound = 16
)

// aimedError is the Monte Carlo error at which a run of effort 1 ends.
const aimedError = 0.04

// budgetRounds is the most rounds that a chain is tallied for. A round's work grows with the pairs.
func (m Model) budgetRounds() int {
	if m.summable() {
		return firstRounds
	}
	const budget = 75_000
	n := max(m.variables(), 12)
	perRound := n * n
	if m.Costly {
		perRound *= 2
	}
	if m.Gaps != nil { // to draw the cells, and to count the table again
		perRound += m.Gaps.Count/10 + m.Rows*m.variables()/1000
	}
	affordable := max(firstRounds, budget/perRound) * m.Effort
	rounds := firstRounds
	for 2*rounds <= affordable {
		rounds *= 2
	}
	return rounds
}

// Done is the share of its budget that a chain has spent.
func (m Model) Done(c *Checkpoint) float64 {
	if c == nil || c.Rough {
		return 0
	}
	return m.shareOfBudget(float64(warmUpRounds + c.rounds()))
}

// shareOfBudget counts the start of the catalogue as a round before the first.
func (m Model) shareOfBudget(rounds float64) float64 {
	return (1 + rounds) / float64(1+warmUpRounds+m.budgetRounds())
}

// ChainsNeeded is one where the posterior is summed, since that leaves only the graphs to draw.
func (m Model) ChainsNeeded() int {
	if m.summable() {
		return 1
	}
	return Chains
}

// Due returns the chains that should run another segment, given where each stands (nil if nowhere).
// It is none once they are level, and their error is small or their budget is spent.
func (m Model) Due(chains [Chains]*Checkpoint) (due []int) {
	furthest := firstRounds
	for _, c := range chains {
		furthest = max(furthest, c.rounds())
	}
	for index, c := range chains[:m.ChainsNeeded()] {
		if c.rounds() < furthest {
			due = append(due, index)
		}
	}
	if len(due) > 0 || furthest >= m.budgetRounds() || m.Combine(chains).Precise() {
		return due
	}
	for index := range chains {
		due = append(due, index)
	}
	return due
}

// Precise reports whether the error is as small as the effort aims for.
func (p *Posterior) Precise() bool { return p.Error <= aimedError/math.Sqrt(float64(p.Model.Effort)) }
