package posterior

import (
	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/prior"
)

// Evidence is what the data alone say: the posterior with no belief and no tier.
type Evidence struct {
	*Posterior
	compelled *dag.Graph
}

// NewEvidence reads a posterior that was drawn without knowledge.
func NewEvidence(alone *Posterior) Evidence {
	return Evidence{alone, dag.Compelled(dag.New(len(alone.Model.Knowledge.Names), alone.Consensus(0.5)...))}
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
	p, data := e.Pair(pair), e.Model.Scorer.Data
	rate := prior.BaseRate(data.Len())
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
func (e Evidence) couldShow(pair dag.Arc) bool {
	data := e.Model.Scorer.Data
	for _, v := range [2]int{pair.From, pair.To} {
		commonest := int32(0)
		for _, n := range dataset.NewCounter(data).Family(v, nil).Cells {
			commonest = max(commonest, n)
		}
		if data.Rows-int(commonest) < 2*rowsPerCell*data.Copies {
			return false
		}
	}
	return data.Observations() >= rowsPerCell*max(10, data.States(pair.From)*data.States(pair.To))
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
