package api

import (
	"context"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/independence"
	"credence/engine/internal/structure/pc"
)

// tests runs PC just as Learn does, and returns its log.
func (e *Engine) tests(ctx context.Context, request LearnRequest) (TestLog, error) {
	request.Settings.Search, request.Settings.Prior = "pc", ""
	t, err := e.task(ctx, request)
	if err != nil {
		return TestLog{}, err
	}
	log, err := t.Tests(ctx)
	if err != nil {
		return TestLog{}, refusal(err)
	}
	log.Steps = slices.DeleteFunc(log.Steps, func(s pc.Step) bool { // those about the background of a series
		return s.Test != nil && !t.Names.Shows(s.Test.Arc) || s.Oriented != nil && !slices.ContainsFunc(s.Oriented, t.Names.Shows)
	})
	steps := lists.Map(log.Steps, func(s pc.Step) TestStep {
		step := TestStep{Kind: string(s.Kind), Removed: []Arc{}, Oriented: nameArcs(t.Names, s.Oriented), Text: s.Text(t.Names.List)}
		if s.Test != nil {
			step.Test = &IndependenceTest{nameArcs(t.Names, []dag.Arc{s.Test.Arc})[0], t.Names.Of(s.Test.Given), s.Test.Name, s.Test.P}
		}
		if s.Removes {
			step.Removed = []Arc{step.Test.Arc}
		}
		return step
	})
	return TestLog{t.Settings.Alpha, nameArcs(t.Names, log.Start), steps, log.Omitted, nameLearned(ctx, t, log.Graph, log.Arcs)}, nil
}

// Audit tests the independences that a graph implies.
func (e *Engine) Audit(ctx context.Context, request AuditRequest) (Audit, error) {
	const mostListed = 1000
	data, err := e.dataset(ctx, request.Data)
	if err != nil {
		return Audit{}, err
	}
	if data.Groups != nil || data.Time != nil {
		return Audit{}, refuse("These tests need independent rows, and this table’s rows come in groups or in a series. Learn from it instead, which allows for that.")
	}
	a, err := independence.Check(ctx, data, independence.Diagram{
		Variables: request.Variables, Arcs: named(request.Arcs), Confounded: named(request.Confounded), SelectedBy: request.SelectedBy,
	})
	n := indexOf(data.Variables())
	listed := lists.Map(a.Implications[:min(len(a.Implications), mostListed)], func(i independence.Implication) Implication {
		return Implication{IndependenceTest{nameArc(n, i.Arc), n.Of(i.Given), i.Name, i.P}, i.Rejected}
	})
	return Audit{listed, len(a.Implications), a.Rejected, a.Text}, refusal(err)
}
