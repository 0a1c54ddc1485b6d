package api

import (
	"context"
	"math"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/ask/infer"
	"credence/engine/internal/ask/query"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
)

// Query returns every variable's probabilities given some observations and
// interventions. When ctx ends, an approximate answer is the one so far, and an exact one fails.
func (e *Engine) Query(ctx context.Context, request QueryRequest) (QueryResult, error) {
	s, isSimulated, err := e.scenario(ctx, request.Scenario)
	if err != nil {
		return QueryResult{}, err
	}
	open, err := findArcs(s.Names, request.Open)
	if err != nil {
		return QueryResult{}, err
	}
	var answer query.Simulated
	if isSimulated {
		answer, err = e.simulate(ctx, *request.Model.Fitted, s)
	} else {
		answer.Answer, err = s.Answer(ctx, request.Seed)
	}
	if err != nil {
		return QueryResult{}, refusal(err)
	}
	result := QueryResult{
		EvidenceProbability: math.Exp(answer.LogEvidence), LogEvidenceProbability: answer.LogEvidence,
		Posteriors: make([]Marginal, len(s.Names.Present())), Scope: query.Scope(s.Roles), Cut: nameArcs(s.Names, s.Cut()),
		Exact: answer.Approximation == nil, Approximation: (*Approximation)(answer.Approximation),
	}
	for v, node := range s.Net.Nodes[:len(result.Posteriors)] {
		result.Posteriors[v] = Marginal{Variable(node.Variable), answer.Posteriors[v], answer.Baselines[v], s.Binners[v] != nil, nil}
		if isSimulated && answer.Numbers[v] != nil {
			result.Posteriors[v].Number = nameNumber(s, v, answer.Numbers[v], answer.BaselineNumbers[v])
		}
	}
	if isSimulated {
		result.Intervals, result.ObservesValue = new(nameIntervals(s, answer.Intervals)), s.ObservesValue()
	}
	if text, arcs := s.Caution(open); arcs != nil {
		result.Caution = &Remark{text, nameArcs(s.Names, arcs)}
	}
	return result, nil
}

func (e *Engine) simulate(ctx context.Context, fitted Fitted, s query.Scenario) (query.Simulated, error) {
	networks, err := e.ensembleOf(ctx, fitted)
	if err != nil {
		return query.Simulated{}, err
	}
	answer, err := s.Simulate(ctx, networks)
	return answer, refusal(err)
}

// Course follows one variable of a series over the steps after a scenario begins.
func (e *Engine) Course(ctx context.Context, request CourseRequest) (Course, error) {
	s, _, err := e.scenario(ctx, request.Scenario)
	if err != nil {
		return Course{}, err
	} else if s.Roles.Time == nil {
		return Course{}, refuse("This network has no time, so there are no later steps to follow.")
	}
	v, err := s.Names.Find(request.Variable)
	if err != nil {
		return Course{}, refuse("No course can be shown, as %v.", err)
	}
	networks, err := e.ensembleOf(ctx, *request.Model.Fitted)
	if err != nil {
		return Course{}, err
	}
	found, err := s.Course(ctx, networks, v)
	return Course{found.State, s.Roles.Time.Unit, lists.Map(found.Changes, func(in ensemble.Interval) Interval { return Interval(in) })}, refusal(err)
}

func nameNumber(s query.Scenario, v int, n, baseline *ensemble.Number) *NumberMarginal {
	_, isTyped := s.Values[v]
	return &NumberMarginal{
		Mean: Interval(n.Mean), BaselineMean: baseline.Mean.Estimate, Low: n.Low, High: n.High,
		First: n.First, Last: n.Last, Shares: n.Shares, BaselineShares: baseline.Shares, Typed: isTyped, NamedBins: s.Columns[v].HasNamedBins(),
	}
}

// Relevance says which variables can tell anything about one of them.
func (e *Engine) Relevance(ctx context.Context, request RelevanceRequest) (Relevance, error) {
	s, _, err := e.scenario(ctx, request.Scenario)
	if err != nil {
		return Relevance{}, err
	}
	target, err := s.Names.Find(request.Variable)
	if err != nil {
		return Relevance{}, refuse("No blanket can be shown, as %v.", err)
	}
	blanket, separated, connected := s.Relevance(target)
	return Relevance{Blanket: s.Names.Of(blanket), Separated: s.Names.Of(separated), Connected: s.Names.Of(connected)}, nil
}

// Table returns a variable's table, with the counts behind it if it was fitted.
func (e *Engine) Table(ctx context.Context, request TableRequest) (NodeTable, error) {
	m, err := e.built(ctx, request.Model)
	if err != nil {
		return NodeTable{}, err
	}
	v, err := m.Names.Find(request.Variable)
	if err != nil {
		return NodeTable{}, refuse("No table can be shown, as %v.", err)
	}
	table, node := m.Table(v), m.Net.Nodes[v]
	return NodeTable{
		Variable: Variable(node.Variable), Parents: m.Names.Of(node.Parents), Omitted: table.Omitted, Thin: table.Thin, Notes: table.Notes,
		Rows: lists.Map(table.Rows, func(row query.Row) TableRow { return TableRow(row) }),
	}, nil
}

// scenario also reports whether an ensemble is to answer it, as outline does.
func (e *Engine) scenario(ctx context.Context, request Scenario) (s query.Scenario, isSimulated bool, err error) {
	m, isSimulated, err := e.outline(ctx, request.Model)
	if err != nil {
		return s, false, err
	}
	s = query.Scenario{Model: m, Values: map[int]float64{}}
	if s.Given, err = findEvidence(m, request.Given, s.Values); err != nil {
		return s, false, err
	}
	if s.Do, err = findEvidence(m, request.Do, s.Values); err != nil {
		return s, false, err
	}
	if !isSimulated {
		if err := s.CheckValues(); err != nil {
			return s, false, refusal(err)
		}
	}
	for v, name := range m.Names.List {
		if s.Given.Has(v) && s.Do.Has(v) {
			return s, false, refuse("“%s” is both observed and set by intervention. Keep one of the two.", name)
		}
	}
	return s, isSimulated, nil
}

// findEvidence adds the numbers that were typed to values.
func findEvidence(m *query.Model, assignments []Assignment, values map[int]float64) (infer.Evidence, error) {
	evidence := infer.Evidence{}
	for _, a := range assignments {
		v, err := m.Names.Find(a.Variable)
		if err != nil {
			return nil, refuse("In %s = %s, %v.", a.Variable, a.State, err)
		}
		node := m.Net.Nodes[v]
		state, err := m.State(v, a.State)
		if err != nil {
			return nil, refusal(err)
		}
		if earlier, set := evidence[v]; set && earlier != state {
			return nil, refuse("“%s” cannot be both “%s” and “%s”. Keep one of the two.", node.Name, node.States[earlier], node.States[state])
		}
		if value, isTyped := m.Value(v, a.State); isTyped {
			if earlier, set := values[v]; set && earlier != value && evidence.Has(v) {
				return nil, refuse("“%s” cannot be both %s and %s. Keep one of the two.", node.Name, words.Plain(earlier), words.Plain(value))
			}
			values[v] = value
		}
		evidence[v] = state
	}
	return evidence, nil
}
