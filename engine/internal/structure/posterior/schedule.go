package posterior

import (
	"math"
)

// Chains is how many independent chains make one answer.
const Chains = 4

// A chain runs in segments, between which it can be saved. The first is the warm-up, and the second some batches
// of rounds whose draws are tallied. Each further segment doubles the number of rounds that have been tallied.
const (
	warmUpRounds   = 6
	settlingRounds = 2 // the last of those, which are not tempered
	batchesKept    = 3
	firstRounds    = 6 // that are tallied
	sweepsPerRound = 24
)

const (
	// ToleratedError is the most that a run which has settled may be off on any pair.
	ToleratedError = 0.1
	// aimedError is what a run of effort 1 aims for on links. Directions need only settle, since they are discounted afterwards.
	aimedError = 0.06
	// patience is how many times its budget a run may spend while it has not settled.
	patience = 8
)

// budgetRounds is the most rounds that a chain is tallied for, given so many budgets. A round's work grows with the pairs.
func (m Model) budgetRounds(budgets int) int {
	if m.summable() {
		return firstRounds
	}
	const budget = 40_000
	n := max(m.variables(), 12)
	perRound := n * n
	if m.Costly {
		perRound *= 2
	}
	if m.Gaps != nil { // to draw the cells, and to count the table again
		perRound += m.Gaps.Count/10 + m.Rows*m.variables()/1000
	}
	affordable := max(firstRounds, budgets*budget/perRound) * m.Effort
	rounds := firstRounds
	for 2*rounds <= affordable {
		rounds *= 2
	}
	return rounds
}

// Done is the share of its budget that a chain has spent.
func (m Model) Done(c *Checkpoint) float64 {
	if c.segments() == 0 {
		return 0
	}
	return m.shareOfBudget(float64(roundsRun(c.rounds())))
}

// shareOfBudget counts the start of the catalogue as a round before the first. Past its first budget, a chain creeps toward the whole.
func (m Model) shareOfBudget(rounds float64) float64 {
	const ofFirst = 0.8
	usual, most := float64(roundsRun(m.budgetRounds(1))), float64(roundsRun(m.budgetRounds(patience)))
	if usual == most {
		return (1 + rounds) / (1 + most)
	}
	return ofFirst*min((1+rounds)/(1+usual), 1) + (1-ofFirst)*max((rounds-usual)/(most-usual), 0)
}

// roundsRun counts all that a chain has run by the time that it tallies so many.
func roundsRun(tallied int) int {
	if tallied == 0 {
		return warmUpRounds
	}
	return warmUpRounds + tallied + (tallied-firstRounds)/batchesKept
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
	furthest := 1
	for _, c := range chains {
		furthest = max(furthest, c.segments())
	}
	for index, c := range chains[:m.ChainsNeeded()] {
		if c.segments() < furthest {
			due = append(due, index)
		}
	}
	if len(due) > 0 || !m.goesOn(chains) {
		return due
	}
	for index := range chains {
		due = append(due, index)
	}
	return due
}

// goesOn reports whether level chains should run another segment.
func (m Model) goesOn(chains [Chains]*Checkpoint) bool {
	const (
		slightWork, fineError = 2000, 0.03 // in rounds times pairs, and what a run aims for until it has done that much
		apart                 = 0.5        // the error when one chain keeps to a mode of its own
	)
	rounds := chains[0].rounds()
	if rounds >= m.budgetRounds(patience) {
		return false
	}
	switch p := m.Combine(chains); {
	case rounds*m.variables()*m.variables() < slightWork*m.Effort && p.Error > fineError/math.Sqrt(float64(m.Effort)):
		return true
	case rounds < m.budgetRounds(1):
		return !p.Precise()
	default: // a chain that two segments of bridges have not brought over will not come
		return p.Error > ToleratedError && (p.Error < apart || rounds <= 2*firstRounds*m.Effort)
	}
}

// Precise reports whether the error is as small as the effort aims for.
func (p *Posterior) Precise() bool {
	sharpness := math.Sqrt(float64(p.Model.Effort))
	return p.linkError <= aimedError/sharpness && p.Error <= ToleratedError/sharpness
}
