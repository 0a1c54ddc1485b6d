package learn

import (
	"context"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/search"
)

const (
	weakestArc    = 0.05 // the lowest link probability in Weaker
	weakestPair   = 0.01 // and in Pairs
	questionCount = 5
)

// Average is what averaging over graphs adds to a Result. The protocol's type of the same name describes the fields.
type Average struct {
	Weaker       []Arc
	Shared       []SharedLink
	Pairs, Paths []Pair
	Experts      []Expert
	Questions    []dag.Arc
	Convergence  Convergence

	signs    []judgedSign
	task     *Task
	together *posterior.Posterior
	evidence posterior.Evidence
	network  *dag.Graph
	needed   []dag.Arc // by certain paths, though below one half
}

// Pair is the posterior of two variables' state, with the beliefs and without.
type Pair struct {
	dag.Arc
	Together, DataAlone belief.Distribution
}

// average is the learner that averages over graphs.
func average(ctx context.Context, t *Task) (Result, error) {
	r, err := t.finished(ctx)
	if err != nil {
		return Result{}, err
	}
	a := &Average{task: t}
	a.evidence, a.together = r.posteriors()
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
	a.needed = neededByRules(t.Knowledge, shown, weaker)
	shown, weaker = append(shown, a.needed...), slices.DeleteFunc(weaker, func(arc dag.Arc) bool { return slices.Contains(a.needed, arc) })
	a.Paths = a.paths()
	g, problem := dag.New(t.Data.Len(), shown...), t.problem(ctx)
	a.network = g
	explain := a.explainer(problem, g)
	a.signs = a.judgeSigns(g)
	a.Weaker, a.Pairs, a.Experts = lists.Map(weaker, explain), a.pairs(), lists.Map(a.together.Experts, a.appraise)
	a.Questions, a.Convergence = a.together.Questions(a.evidence.Witness, questionCount), convergenceOf(a.together, r.stopped)
	return Result{
		Graph: g, Arcs: lists.Map(shown, explain), Settings: t.Settings, Stopped: r.stopped, Average: a,
		Score: search.Score{Data: problem.Evaluate(g).Score.Data, Prior: a.together.Model.BeliefTerm(g, a.together.Experts)},
	}, nil
}

func (a *Average) pairs() (pairs []Pair) {
	believed := a.task.Knowledge.Believed()
	for to := range believed.Len() {
		for from := range to {
			pair := dag.Arc{From: from, To: to}
			p, alone := a.together.Pair(pair), a.evidence.Pair(pair)
			if max(p.Link(), alone.Link()) >= weakestPair || believed.Linked(from, to) {
				pairs = append(pairs, Pair{pair, p, alone})
			}
		}
	}
	return pairs
}
