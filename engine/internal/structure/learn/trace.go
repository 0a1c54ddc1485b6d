package learn

import (
	"context"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/search"
)

const tracedRunnersUp = 3

// Step is one change to the graph. The protocol's TraceStep describes the fields.
type Step struct {
	Kind           string
	Round          int
	Added, Removed []dag.Arc
	Move           *search.Move
	RunnersUp      []search.Move
	Score, Change  search.Score
}

// Trace runs a stepwise method just as Learn does, and returns its log too.
func (t *Task) Trace(ctx context.Context) (Result, []Step, error) {
	if !t.Method.Stepwise {
		return Result{}, nil, fault.New("The search “%s” does not go step by step. Choose from hc, tabu, is-hc.", t.Settings.Search)
	}
	p := t.problem(ctx)
	start := p.Evaluate(p.Repair(p.Start))
	log := &journal{graph: dag.New(start.Graph.Len()), score: start.Score}
	log.write("start", start)
	p.Observe, p.RunnersUp = log.observe, tracedRunnersUp
	result := t.solve(ctx, t.Method.Search(t.Settings), p)
	return result, log.steps, nil
}

// journal turns a search's steps into differences between graphs.
type journal struct {
	steps []Step
	graph *dag.Graph
	score search.Score
	round int
}

func (j *journal) observe(step search.Step) {
	switch step.Kind {
	case search.Moved:
		written := j.write("move", step.Result)
		written.Move, written.Change, written.RunnersUp = &step.Move, step.Move.Change, step.RunnersUp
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

func (j *journal) write(kind string, after search.Result) *Step {
	onlyIn := func(g, other *dag.Graph) []dag.Arc {
		return slices.DeleteFunc(g.Arcs(), func(a dag.Arc) bool { return other.Has(a.From, a.To) })
	}
	j.steps = append(j.steps, Step{
		Kind: kind, Round: j.round, Added: onlyIn(after.Graph, j.graph), Removed: onlyIn(j.graph, after.Graph), Score: after.Score,
		Change: search.Score{Data: after.Score.Data - j.score.Data, Prior: after.Score.Prior - j.score.Prior},
	})
	j.graph, j.score = after.Graph.Clone(), after.Score
	return &j.steps[len(j.steps)-1]
}
