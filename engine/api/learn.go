package api

import (
	"context"
	"time"

	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/progress"
	"credence/engine/internal/search"
	"credence/engine/internal/words"
)

// task is a valid LearnRequest in the engine's terms.
type task struct {
	plan
	search.Problem
	names       names.Index
	scorers     *scorers
	description Description
	request     LearnRequest
}

func (e *Engine) task(ctx context.Context, request LearnRequest) (*task, error) {
	p, err := request.Settings.plan()
	if err != nil {
		return nil, err
	}
	data, err := e.dataset(ctx, request.Data)
	if err != nil {
		return nil, err
	}
	t, err := p.taskOn(e.scorersOf(data, p), request)
	if err == nil {
		t.description = e.tables.prepared.value.describe()
	}
	return t, err
}

// taskOn takes the table and the settings as given, and the rest from the request.
func (p plan) taskOn(s *scorers, request LearnRequest) (*task, error) {
	k, err := findKnowledge(s.names, request.Knowledge)
	if err != nil {
		return nil, err
	}
	t := &task{plan: p, request: request, names: s.names, scorers: s}
	if t.Problem, err = p.problem(s.asRead, k); err != nil {
		return nil, err
	}
	if t.Start, err = findArcs(t.names, request.Start); err != nil {
		return nil, err
	}
	return t, t.checkSize(t.Repair(nil))
}

// fill accounts for missing cells. It must come before any scoring.
func (t *task) fill(ctx context.Context) {
	t.Scorer = t.scorers.given(ctx, t.Knowledge, t.Seed)
}

// checkSize refuses a graph with a table too large to hold.
func (t *task) checkSize(g *dag.Graph) error {
	for v := range g.Len() {
		if cells := t.Scorer.Data.Cells(v, g.Parents(v)); cells > dataset.MaxCells {
			err := refuse("With its %d required parents, the table of “%s” would have %s cells, and the limit is %s. "+
				"Require fewer parents, or merge some of their states.",
				len(g.Parents(v)), t.names.List[v], words.Count(cells), words.Count(dataset.MaxCells))
			err.Arcs = lists.Map(g.Parents(v), func(p int) Arc { return nameArc(t.names, dag.Arc{From: p, To: v}) })
			return err
		}
	}
	return nil
}

// Learn searches for a network. When ctx ends, it returns the best so far.
func (e *Engine) Learn(ctx context.Context, request LearnRequest) (LearnResult, error) {
	t, err := e.task(ctx, request)
	if err != nil {
		return LearnResult{}, err
	}
	start := time.Now()
	t.fill(ctx)
	result, err := t.learn(ctx, t)
	if err != nil {
		return LearnResult{}, err
	}
	result.Elapsed, result.Description, result.Settings = time.Since(start), t.description, t.Settings
	for _, remark := range remarks(t.names, t.Knowledge) {
		result.Notes = append(result.Notes, remark.Text)
	}
	return result, nil
}

// learnGraph is Learn for those who need only the graph.
func (t *task) learnGraph(ctx context.Context) (*dag.Graph, error) {
	t.fill(ctx)
	result, err := t.learn(ctx, t)
	if err != nil {
		return nil, err
	}
	return t.graph(lists.Map(result.Arcs, func(a LearnedArc) Arc { return a.Arc }))
}

// best makes a learner of a search for the one best graph.
func best(searchFor func(Settings) search.Search) learner {
	return func(ctx context.Context, t *task) (LearnResult, error) {
		if t.Observe == nil {
			t.Observe = t.reportBest(ctx)
		}
		g := searchFor(t.Settings)(ctx, &t.Problem).Graph
		return LearnResult{Stopped: ctx.Err() != nil, Arcs: t.explainArcs(g), Score: scoreOf(t.Evaluate(g).Score)}, nil
	}
}

// reportBest returns an observer that reports the best graph seen so far.
func (t *task) reportBest(ctx context.Context) func(search.Step) {
	var best *search.Score
	var shown []names.Arc
	return func(step search.Step) {
		progress.Tell(ctx, func() progress.Report {
			if best == nil || step.Score.Above(*best) {
				best, shown = &step.Score, t.names.Arcs(step.Graph.Arcs()...)
			}
			return progress.Report{Stage: "Searching", Fraction: step.Progress, Arcs: shown}
		})
	}
}

func (t *task) explainArcs(g *dag.Graph) []LearnedArc {
	var favoured []dag.Arc
	for _, a := range g.Arcs() {
		if !t.Knowledge.Allows(a.To, a.From) || t.Prior.Arc(a.From, a.To) > t.Prior.Arc(a.To, a.From) {
			favoured = append(favoured, a)
		}
	}
	byData, byBeliefs := dag.Compelled(g), dag.Compelled(g, favoured...)
	return lists.Map(g.Arcs(), func(a dag.Arc) LearnedArc {
		learned := LearnedArc{Arc: nameArc(t.names, a), Gain: t.Scorer.Gain(g, a), Direction: "open"}
		if byData.Has(a.From, a.To) {
			learned.Direction = "data"
		} else if byBeliefs.Has(a.From, a.To) {
			learned.Direction = "beliefs"
		}
		return learned
	})
}

// Score scores a given graph.
func (e *Engine) Score(ctx context.Context, request ScoreRequest) (ScoreResult, error) {
	request.Settings.Search = "hc" // for the defaults that go with a single graph
	t, err := e.task(ctx, request.LearnRequest)
	if err != nil {
		return ScoreResult{}, err
	}
	g, err := t.graph(request.Arcs)
	if err != nil {
		return ScoreResult{}, err
	}
	t.fill(ctx)
	return ScoreResult{scoreOf(t.Evaluate(g).Score)}, nil
}

// graph validates arcs as a DAG that obeys the knowledge and fits in memory.
func (t *task) graph(arcs []Arc) (*dag.Graph, error) {
	found, err := findArcs(t.names, arcs)
	if err != nil {
		return nil, err
	}
	g := dag.New(len(t.names.List), found...)
	if cycle := g.Cycle(); cycle != nil {
		return nil, &Error{
			Message: "The arcs " + t.names.Spell(cycle...) + " form a cycle. Remove or reverse one of them.",
			Arcs:    nameArcs(t.names, cycle),
		}
	}
	if err := t.Knowledge.Check(g); err != nil {
		return nil, refusal(err)
	}
	return g, t.checkSize(g)
}

func scoreOf(s search.Score) Score { return Score{s.Data, s.Prior, s.Total()} }
