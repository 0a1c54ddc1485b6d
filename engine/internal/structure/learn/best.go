package learn

import (
	"context"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/structure/verdict"
)

// alongOrder runs K2, and returns the completed order among the settings.
func alongOrder(ctx context.Context, t *Task) (Result, error) {
	var given []int
	for _, name := range t.Settings.Order {
		v, err := t.Names.Find(name)
		if err != nil {
			return Result{}, fault.New("In the order, %v. Correct the order, or clear it.", err)
		}
		if slices.Contains(given, v) {
			return Result{}, fault.New("The order names “%s” twice. Remove one of the two.", name)
		}
		given = append(given, v)
	}
	p := t.problem(ctx)
	order, err := p.CompleteOrder(ctx, given)
	if err != nil {
		return Result{}, err
	}
	result := t.solve(ctx, search.K2(order), p)
	result.Settings.Order = t.Names.Of(order)
	return result, nil
}

// solve runs a search. Unless the problem has an observer, it reports the best graph so far.
func (t *Task) solve(ctx context.Context, solve search.Search, p *search.Problem) Result {
	if p.Observe == nil {
		p.Observe = reportBest(ctx, t.Names.List)
	}
	g := solve(ctx, p).Graph
	return Result{Graph: g, Arcs: t.explainArcs(p, g), Score: p.Evaluate(g).Score, Settings: t.Settings, Stopped: ctx.Err() != nil}
}

func reportBest(ctx context.Context, variables names.List) func(search.Step) {
	var best *search.Score
	var shown []names.Arc
	return func(step search.Step) {
		progress.Tell(ctx, func() progress.Report {
			if best == nil || step.Score.Above(*best) {
				best, shown = &step.Score, variables.Arcs(step.Graph.Arcs()...)
			}
			return progress.Report{Stage: "Searching", Fraction: step.Progress, Arcs: shown}
		})
	}
}

func (t *Task) explainArcs(p *search.Problem, g *dag.Graph) []verdict.Arc {
	var favoured []dag.Arc
	for _, a := range g.Arcs() {
		if !p.Knowledge.Allows(a.To, a.From) || p.Prior.Arc(a.From, a.To) > p.Prior.Arc(a.To, a.From) || pathsFavour(p, g, a) {
			favoured = append(favoured, a)
		}
	}
	byData, byBeliefs := t.Compelled(g), t.Compelled(g, favoured...)
	return lists.Map(g.Arcs(), func(a dag.Arc) verdict.Arc {
		learned := verdict.Arc{Arc: a, Gain: p.Gain(g, a), Direction: verdict.Open}
		if byData.Has(a.From, a.To) {
			learned.Direction = verdict.ByData
		} else if byBeliefs.Has(a.From, a.To) {
			learned.Direction = verdict.ByBeliefs
		}
		return learned
	})
}

// pathsFavour reports whether turning an arc, where that closes no cycle, would break a rule about a path or lower the prior.
func pathsFavour(p *search.Problem, g *dag.Graph, a dag.Arc) bool {
	if len(p.Knowledge.Paths) == 0 {
		return false
	}
	turned := g.Clone()
	turned.Remove(a.From, a.To)
	turned.Add(a.To, a.From)
	return turned.Cycle() == nil && (p.Knowledge.BrokenPath(dag.NewAncestry(turned)) != nil || p.Prior.Graph(turned) < p.Prior.Graph(g))
}
