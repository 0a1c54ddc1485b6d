package api

import (
	"context"
	"slices"
	"strings"

	"credence/engine/internal/dag"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/search"
)

const tracedRunnersUp = 3

var (
	tracedSearches = []string{"hc", "tabu", "is-hc"}
	operations     = [...]string{search.Add: "add", search.Delete: "delete", search.Reverse: "reverse"}
)

// trace runs a local search just as Learn does, and returns its log.
func (e *Engine) trace(ctx context.Context, request LearnRequest) (Trace, error) {
	t, err := e.task(ctx, request)
	if err != nil {
		return Trace{}, err
	}
	if !slices.Contains(tracedSearches, t.Search) {
		return Trace{}, refuse("The search “%s” does not go step by step. Choose from %s.", t.Search, strings.Join(tracedSearches, ", "))
	}
	t.fill(ctx)
	log := &journal{names: t.names, graph: dag.New(len(t.names.List))}
	start := t.Evaluate(t.Repair(t.Start))
	log.score = start.Score
	log.write("start", start)
	t.Observe, t.RunnersUp = log.observe, tracedRunnersUp
	result, err := t.learn(ctx, t)
	return Trace{log.steps, result.Arcs, result.Score}, err
}

// journal turns a search's steps into differences between graphs.
type journal struct {
	names names.Index
	steps []TraceStep
	graph *dag.Graph
	score search.Score
	round int
}

func (j *journal) observe(step search.Step) {
	switch step.Kind {
	case search.Moved:
		written, move := j.write("move", step.Result), j.move(step.Move)
		written.Move, written.Change, written.RunnersUp = &move, move.Change, lists.Map(step.RunnersUp, j.move)
	case search.Drew:
		j.round++
		kind := "draw"
		if drawn := dag.New(j.graph.Len(), step.Drawn...); !slices.Equal(drawn.Arcs(), step.Graph.Arcs()) {
			j.write(kind, search.Result{Graph: drawn, Score: j.score})
			kind = "repair"
		}
		j.write(kind, step.Result)
	case search.Returned:
		if !slices.Equal(j.graph.Arcs(), step.Graph.Arcs()) {
			j.write("return", step.Result)
		}
	}
}

func (j *journal) write(kind string, after search.Result) *TraceStep {
	onlyIn := func(g, other *dag.Graph) []Arc {
		return nameArcs(j.names, slices.DeleteFunc(g.Arcs(), func(a dag.Arc) bool { return other.Has(a.From, a.To) }))
	}
	j.steps = append(j.steps, TraceStep{
		Kind: kind, Round: j.round, Added: onlyIn(after.Graph, j.graph), Removed: onlyIn(j.graph, after.Graph),
		RunnersUp: []TraceMove{}, Score: scoreOf(after.Score),
		Change: scoreOf(search.Score{Data: after.Score.Data - j.score.Data, Prior: after.Score.Prior - j.score.Prior}),
	})
	j.graph, j.score = after.Graph.Clone(), after.Score
	return &j.steps[len(j.steps)-1]
}

func (j *journal) move(m search.Move) TraceMove {
	return TraceMove{nameArc(j.names, m.Arc), operations[m.Operation], scoreOf(m.Change)}
}
