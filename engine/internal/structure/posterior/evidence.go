package posterior

import (
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
)

// Evidence is what the data say with no belief, under the tiers alone.
type Evidence struct {
	*Posterior // discounted
	*Witness
	// faint says that many variables show no link at all. The links of such a table are weak, and one may well go unseen.
	faint bool
}

// NewEvidence reads the posterior of a model that has no beliefs.
func NewEvidence(alone *Posterior, table Table) Evidence {
	w, linked := NewWitness(alone, table), map[int]bool{}
	for _, arc := range w.network.Arcs() {
		if alone.Pair(arc).Link() >= sureLink && arc.From < alone.Model.present() {
			linked[arc.From], linked[arc.To] = true, true
		}
	}
	n := alone.Model.present()
	return Evidence{alone.Discounted(w, alone), w, n-len(linked) > 2+n/16}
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
	sureByScores  = 0.9  // share of the link's probability that one direction has before the discount
	sureDirection = 0.8  // and after it
	againstLink   = 10   // Bayes factor
)

// Find says what the data establish about a pair.
func (e Evidence) Find(pair dag.Arc) Finding {
	p, rate := e.Pair(pair), prior.BaseRate(e.Model.variables())
	switch {
	case e.Rough:
		return Unclear
	case p.Link() >= sureLink && e.Settles(pair):
		return Forward
	case p.Link() >= sureLink && e.Settles(pair.Reversed()):
		return Reverse
	case p.Link() >= sureLink:
		return Linked
	case p.Link()/p[belief.None]*againstLink < 2*rate/(1-2*rate) && !e.faint && e.table.CouldShow(pair):
		return Unlinked
	default:
		return Unclear
	}
}

// FindPath says what the data establish about a path, given its posterior. A direction
// takes a chain of arcs that are each settled. No path is never a finding.
func (e Evidence) FindPath(pair dag.Arc, p belief.Distribution) Finding {
	if e.Rough || p.Link() < sureLink {
		return Unclear
	}
	settled := dag.NewAncestry(dag.New(e.network.Len(), slices.DeleteFunc(e.network.Arcs(), func(a dag.Arc) bool { return !e.Settles(a) })...))
	switch {
	case p[belief.Forward] > p[belief.Reverse] && settled.Leads(pair.From, pair.To):
		return Forward
	case p[belief.Reverse] > p[belief.Forward] && settled.Leads(pair.To, pair.From):
		return Reverse
	default:
		return Linked
	}
}

// Orients reports whether the data tell that a link runs this way: it is far
// likelier so, and no equivalent graph has it the other way.
func (e Evidence) Orients(arc dag.Arc) bool {
	return e.Pair(arc).Leaning() >= sureDirection && e.isFavoured(arc)
}

func (e Evidence) isFavoured(arc dag.Arc) bool {
	return e.sampled.Pair(arc).Leaning() >= sureByScores && e.compelled.Has(arc.From, arc.To)
}

// Distrusts reports whether the scores favour a direction that the table is not credible enough to tell.
func (e Evidence) Distrusts(arc dag.Arc) bool {
	return e.isFavoured(arc) && !e.Orients(arc)
}

// Settles is Orients with the help of the tiers.
func (e Evidence) Settles(arc dag.Arc) bool {
	k := e.Model.Knowledge
	if e.Pair(arc).Leaning() < sureDirection || e.sampled.Pair(arc).Leaning() < sureByScores {
		return false
	}
	if e.compelled.Has(arc.From, arc.To) || !k.TiersAllow(arc.To, arc.From) {
		return true
	}
	ruled := slices.DeleteFunc(e.network.Arcs(), func(a dag.Arc) bool { return a == arc || k.Allows(a.To, a.From) })
	return len(ruled) > 0 && e.table.Compelled(e.network, ruled...).Has(arc.From, arc.To)
}

// Verdict is how a belief stands with the data.
type Verdict string

// The verdicts.
const (
	Supported           Verdict = "supported"
	Contradicted        Verdict = "contradicted"
	DirectionUntestable Verdict = "direction-untestable"
	Undecided           Verdict = "undecided"
	// Slight is for a believed link that the data show to be slight at most. It is not held against its expert.
	Slight Verdict = "slight"
)

// Judge holds a finding against the states that a belief claims.
func Judge(p belief.Distribution, found Finding) Verdict {
	claimed := p.Claimed()
	agrees := func(holds bool) Verdict {
		if holds {
			return Supported
		}
		return Contradicted
	}
	switch {
	case found == Unclear, claimed == [3]bool{true, true, true}:
		return Undecided
	case found == Forward:
		return agrees(claimed[belief.Forward])
	case found == Reverse:
		return agrees(claimed[belief.Reverse])
	case found == Unlinked && !claimed[belief.None]: // no table can show that a link is exactly nothing
		return Undecided
	case found == Unlinked:
		return agrees(claimed[belief.None])
	case claimed[belief.Forward] != claimed[belief.Reverse]:
		return DirectionUntestable
	default:
		return agrees(claimed[belief.Forward])
	}
}
