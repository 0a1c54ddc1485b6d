package api

import (
	"context"
	"time"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/note"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/learn"
	"credence/engine/internal/structure/search"
)

// scoredKey stands for a table with its caches, which outlive any change of beliefs.
type scoredKey struct {
	data  *dataset.Dataset
	score string
	iss   float64
}

// task validates a request and puts it in the engine's terms.
func (e *Engine) task(ctx context.Context, request LearnRequest) (*learn.Task, error) {
	plan, err := request.Settings.plan()
	if err != nil {
		return nil, err
	}
	data, err := e.dataset(ctx, request.Data)
	if err != nil {
		return nil, err
	}
	p, _ := e.prepare(ctx, request.Data) // kept from just now
	table, err := e.scored.Get(scoredKey{data, plan.Settings.Score, plan.Settings.ISS}, func() (*learn.Table, error) {
		table, err := learn.NewTable(plan, data)
		if err == nil {
			table.Names.Aside = p.Aside()
		}
		return table, err
	})
	if err != nil {
		return nil, refusal(err)
	}
	k, err := findKnowledge(table.Names, p.withoutRoles(request.Knowledge))
	if err != nil {
		return nil, err
	}
	t, err := learn.NewTask(plan, table, k)
	if err != nil {
		return nil, refusal(err)
	}
	t.SavedChains = lists.Map(request.Parts, Part.internal)
	t.Start, err = findArcs(t.Names, request.Start)
	return t, err
}

// taskWithGraph also validates arcs as a DAG that obeys the knowledge and can be scored. In a series it adds those that are never shown.
func (e *Engine) taskWithGraph(ctx context.Context, request LearnRequest, arcs []Arc) (*learn.Task, *dag.Graph, error) {
	t, err := e.task(ctx, request)
	if err != nil {
		return nil, nil, err
	}
	found, err := findArcs(t.Names, arcs)
	if err != nil {
		return nil, nil, err
	}
	g, err := t.Check(found)
	if err == nil {
		g, err = withBackground(ctx, t, g)
	}
	return t, g, refusal(err)
}

// Learn searches for a network. When ctx ends, it returns the best so far.
func (e *Engine) Learn(ctx context.Context, request LearnRequest) (LearnResult, error) {
	t, err := e.task(ctx, request)
	if err != nil {
		return LearnResult{}, err
	}
	start := time.Now()
	learned, err := t.Learn(ctx)
	if err != nil {
		return LearnResult{}, refusal(err)
	}
	result := LearnResult{Score: scoreOf(learned.Score), Settings: Settings(learned.Settings), Stopped: learned.Stopped, Elapsed: time.Since(start)}
	result.Arcs = nameLearned(ctx, t, learned.Graph, learned.Arcs)
	if learned.Average != nil {
		result.Average = nameAverage(ctx, t, learned, request.Knowledge.Beliefs)
	}
	result.Description, err = e.Describe(ctx, request.Data)
	result.add(learned.Notes...)
	for _, remark := range t.Knowledge.Remarks() {
		result.add(note.Note{Kind: "belief", Text: remark.Text, Variables: t.Names.Ends(remark.Arcs...)})
	}
	result.add(t.Signs().Unused()...)
	return result, err
}

// Score scores a given graph.
func (e *Engine) Score(ctx context.Context, request ScoreRequest) (ScoreResult, error) {
	t, g, err := e.taskWithGraph(ctx, request.forOneGraph(), request.Arcs)
	if err == nil {
		err = refusal(t.CheckPaths(g))
	}
	if err != nil {
		return ScoreResult{}, err
	}
	return ScoreResult{scoreOf(t.Evaluate(ctx, g))}, nil
}

// forOneGraph gives a request the defaults that go with a single graph.
func (r LearnRequest) forOneGraph() LearnRequest {
	r.Settings.Search = "hc"
	return r
}

func scoreOf(s search.Score) Score { return Score{s.Data, s.Prior, s.Total()} }
