// Package verdict reads a posterior over graphs for people. It chooses the network to show, says what each
// link and direction rests on, and gives the data's verdict on each belief, each sign and each expert.
package verdict

import (
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/chains"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/structure/signs"
)

const (
	weakestArc    = 0.05 // the lowest link probability in Weaker
	weakestPair   = 0.01 // and in Pairs
	questionCount = 5
)

// Study is the table and the knowledge that a posterior was learned from.
type Study struct {
	signs.Set
	Data  *dataset.Dataset
	Table Table
}

// Table says what the data are able to show.
type Table interface {
	posterior.Table
	// CouldShow reports whether the table is large and varied enough that seeing no link is evidence of none.
	CouldShow(pair dag.Arc) bool
	// AreNearCopies reports whether two variables say nearly the same.
	AreNearCopies(pair dag.Arc) bool
}

// Average is the reading of a posterior. The protocol's type of the same name describes the fields from Weaker on.
type Average struct {
	// Network is the graph to show, and Arcs are its arcs with their reasons.
	Network *dag.Graph
	Arcs    []Arc

	Weaker       []Arc
	Shared       []SharedLink
	Pairs, Paths []Pair
	Experts      []Expert
	Questions    []dag.Arc
	Convergence  chains.Convergence

	signs    []judgedSign
	study    Study
	together *posterior.Posterior
	evidence posterior.Evidence
	needed   []dag.Arc // arcs that required paths need, though their probability is below one half
}

// Pair is the posterior of two variables' state, with the beliefs and without.
type Pair struct {
	dag.Arc
	Together, DataAlone belief.Distribution
}

// Read reads what the chains found. The problem serves to score the arcs of the network.
func Read(study Study, found chains.Outcome, problem *search.Problem) *Average {
	a := &Average{study: study, evidence: found.Evidence, together: found.Posterior, Convergence: found.Convergence}
	candidates := a.together.Consensus(weakestArc)
	a.Shared = a.sharedLinks(candidates)
	var shown, weaker []dag.Arc
	for _, arc := range candidates {
		if a.together.Pair(arc).Link() > 0.5 || slices.ContainsFunc(a.Shared, func(s SharedLink) bool { return s.Arc == arc }) {
			shown = append(shown, arc)
		} else {
			weaker = append(weaker, arc)
		}
	}
	a.needed = neededByRules(study.Knowledge, shown, weaker)
	shown, weaker = append(shown, a.needed...), slices.DeleteFunc(weaker, func(arc dag.Arc) bool { return slices.Contains(a.needed, arc) })
	a.Paths = a.paths()
	g := dag.New(study.Data.Len(), shown...)
	a.Network = g
	explain := a.explainer(problem, g)
	a.signs = a.judgeSigns(g)
	a.Weaker, a.Pairs, a.Experts = lists.Map(weaker, explain), a.pairs(), lists.Map(a.together.Experts, a.appraise)
	a.Arcs, a.Questions = lists.Map(shown, explain), a.together.Questions(a.evidence.Witness, questionCount)
	return a
}

func (a *Average) pairs() (pairs []Pair) {
	believed := a.study.Knowledge.Believed()
	for to := range believed.Len() {
		for from := range to {
			pair := dag.Arc{From: from, To: to}
			p, alone := a.together.Pair(pair), a.evidence.Pair(pair)
			if max(p.Link(), alone.Link()) >= weakestPair || believed.Linked(from, to) {
				if to >= a.study.Knowledge.Present { // a link with a lag is told from the past
					pair, p, alone = pair.Reversed(), p.Reversed(), alone.Reversed()
				}
				pairs = append(pairs, Pair{pair, p, alone})
			}
		}
	}
	return pairs
}
