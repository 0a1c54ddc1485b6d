package api

import (
	"context"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/structure/learn"
	"credence/engine/internal/structure/search"
)

var operations = [...]string{search.Add: "add", search.Delete: "delete", search.Reverse: "reverse"}

// trace runs a local search just as Learn does, and returns its log.
func (e *Engine) trace(ctx context.Context, request LearnRequest) (Trace, error) {
	t, err := e.task(ctx, request)
	if err != nil {
		return Trace{}, err
	}
	result, steps, err := t.Trace(ctx)
	if err != nil {
		return Trace{}, refusal(err)
	}
	isHidden := func(m search.Move) bool { return !t.Names.Shows(m.Arc) }
	steps = slices.DeleteFunc(steps, func(s learn.Step) bool { return s.Move != nil && isHidden(*s.Move) })
	nameMove := func(m search.Move) TraceMove {
		return TraceMove{nameArc(t.Names, m.Arc), operations[m.Operation], scoreOf(m.Change)}
	}
	nameStep := func(s learn.Step) TraceStep {
		step := TraceStep{
			Kind: s.Kind, Round: s.Round, Added: nameArcs(t.Names, s.Added), Removed: nameArcs(t.Names, s.Removed),
			RunnersUp: lists.Map(slices.DeleteFunc(s.RunnersUp, isHidden), nameMove), Score: scoreOf(s.Score), Change: scoreOf(s.Change),
		}
		if s.Move != nil {
			step.Move = new(nameMove(*s.Move))
		}
		return step
	}
	return Trace{lists.Map(steps, nameStep), nameLearned(ctx, t, result.Graph, result.Arcs), scoreOf(result.Score)}, nil
}
