package posterior

import (
	"slices"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/prior"
)

// Evidence is what the data say under the hard rules alone. A pair's own rule is lifted for that pair.
type Evidence struct {
	*Posterior
	couldShow func(pair dag.Arc) bool
	compel    Compeller
	// faint says that many variables show no link at all. The links of such a table are weak, and one may well go unseen.
	faint     bool
	network   *dag.Graph
	compelled *dag.Graph // by the data alone
}

// Compeller is [dag.Compelled], with whatever the experiments in a table add.
type Compeller func(g *dag.Graph, known ...dag.Arc) *dag.Graph

// NewEvidence reads the posterior of a model that has no soft beliefs and tests its rules.
// couldShow says whether the table is large and varied enough that seeing no link is evidence of none.
func NewEvidence(alone *Posterior, couldShow func(pair dag.Arc) bool, compel Compeller) Evidence {
	network := dag.New(alone.Model.variables(), alone.Consensus(0.5)...)
	linked := map[int]bool{}
	for _, arc := range network.Arcs() {
		if alone.Pair(arc).Link() >= sureLink {
			linked[arc.From], linked[arc.To] = true, true
		}
	}
	faint := network.Len()-len(linked) > 2+network.Len()/16
	return Evidence{alone, couldShow, compel, faint, network, compel(network)}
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
	case p.Link()/p[belief.None]*againstLink < 2*rate/(1-2*rate) && !e.faint && e.couldShow(pair):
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
	case p[belief.Forward] >= sureDirection && settled.Leads(pair.From, pair.To):
		return Forward
	case p[belief.Reverse] >= sureDirection && settled.Leads(pair.To, pair.From):
		return Reverse
	default:
		return Linked
	}
}

// Orients reports whether the data tell that a link runs this way: it is far
// likelier so, and no equivalent graph has it the other way.
func (e Evidence) Orients(arc dag.Arc) bool {
	return e.Pair(arc).Leaning() >= sureDirection && e.compelled.Has(arc.From, arc.To)
}

// Settles is Orients with the help of the tiers, and of the rules about other pairs.
func (e Evidence) Settles(arc dag.Arc) bool {
	k := e.Model.Knowledge
	if e.Pair(arc).Leaning() < sureDirection {
		return false
	}
	if e.compelled.Has(arc.From, arc.To) || !k.TiersAllow(arc.To, arc.From) {
		return true
	}
	ruled := slices.DeleteFunc(e.network.Arcs(), func(a dag.Arc) bool { return a == arc || k.Allows(a.To, a.From) })
	return len(ruled) > 0 && e.compel(e.network, ruled...).Has(arc.From, arc.To)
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
	case found == Unlinked:
		return agrees(claimed[belief.None])
	case claimed[belief.Forward] != claimed[belief.Reverse]:
		return DirectionUntestable
	default:
		return agrees(claimed[belief.Forward])
	}
}
