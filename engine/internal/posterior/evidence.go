package posterior

import (
	"slices"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/prior"
)

// Evidence is what the data alone say: the posterior with no belief and no tier.
type Evidence struct {
	*Posterior
	observed  *dataset.Dataset
	compelled *dag.Graph
}

// NewEvidence reads a posterior that was drawn without knowledge, and the table before any cell was filled in.
func NewEvidence(alone *Posterior, observed *dataset.Dataset) Evidence {
	return Evidence{alone, observed, dag.Compelled(dag.New(observed.Len(), alone.Consensus(0.5)...))}
}

// Finding is what the data establish about a pair.
type Finding int

// The findings, for the pair (a, b).
const (
	Unclear  Finding = iota
	Unlinked         // no direct link
	Linked           // a link whose direction the data cannot tell
	Forward          // a → b
	Reverse          // b → a
)

// The strength of evidence that a finding takes.
const (
	sureLink      = 0.75 // posterior probability
	sureDirection = 0.9  // share of the link's probability
	againstLink   = 10   // Bayes factor
	rowsPerCell   = 10   // of the pair's table, below which a link could hide
)

// Find says what the data establish about a pair.
func (e Evidence) Find(pair dag.Arc) Finding {
	p, rate := e.Pair(pair), prior.BaseRate(e.observed.Len())
	switch {
	case p.Link() >= sureLink && e.Orients(pair):
		return Forward
	case p.Link() >= sureLink && e.Orients(pair.Reversed()):
		return Reverse
	case p.Link() >= sureLink:
		return Linked
	case p.Link()/p[belief.None]*againstLink < 2*rate/(1-2*rate) && e.couldShow(pair):
		return Unlinked
	default:
		return Unclear
	}
}

// Orients reports whether the data tell that a link runs this way: it is far
// likelier so, and no equivalent graph has it the other way.
func (e Evidence) Orients(arc dag.Arc) bool {
	return e.Pair(arc).Leaning() >= sureDirection && e.compelled.Has(arc.From, arc.To)
}

// couldShow reports whether the table is large and varied enough that seeing no link is evidence of none.
// Only rows that have both cells count.
func (e Evidence) couldShow(pair dag.Arc) bool {
	from, to := e.observed.Columns[pair.From], e.observed.Columns[pair.To]
	fromCounts, toCounts, rows := make([]int, len(from.States)), make([]int, len(to.States)), 0
	for row, a := range from.Codes {
		if b := to.Codes[row]; a != dataset.Missing && b != dataset.Missing {
			fromCounts[a]++
			toCounts[b]++
			rows++
		}
	}
	return rows >= rowsPerCell*max(10, len(fromCounts)*len(toCounts)) &&
		rows-max(slices.Max(fromCounts), slices.Max(toCounts)) >= 2*rowsPerCell
}

// Verdict is how a belief stands with the data.
type Verdict string

// The verdicts.
const (
	Supported           Verdict = "supported"
	Contradicted        Verdict = "contradicted"
	DirectionUntestable Verdict = "direction-untestable"
	Undecided           Verdict = "undecided"
)

// Judge holds a finding against what a belief claims: a link if that is likelier
// than none, and a direction if one is at least half again as likely as the other.
func Judge(p belief.Distribution, found Finding) Verdict {
	const leaning = 1.5
	claimed := Linked
	switch {
	case p[belief.None] >= p.Link():
		claimed = Unlinked
	case p[belief.Forward] >= leaning*p[belief.Reverse]:
		claimed = Forward
	case p[belief.Reverse] >= leaning*p[belief.Forward]:
		claimed = Reverse
	}
	switch {
	case found == Unclear:
		return Undecided
	case found == claimed, claimed == Linked && found != Unlinked:
		return Supported
	case found == Linked && claimed != Unlinked:
		return DirectionUntestable
	default:
		return Contradicted
	}
}
