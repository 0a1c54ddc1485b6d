package api

import (
	"context"
	"slices"
	"strings"

	"credence/engine/internal/dag"
	"credence/engine/internal/infer"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
)

// scenario is a Scenario in the engine's indices.
type scenario struct {
	*builtModel
	given, do infer.Evidence
}

func (e *Engine) scenario(ctx context.Context, request Scenario) (scenario, error) {
	m, err := e.built(ctx, request.Model)
	if err != nil {
		return scenario{}, err
	}
	s := scenario{builtModel: m}
	if s.given, err = m.evidence(request.Given); err != nil {
		return s, err
	}
	if s.do, err = m.evidence(request.Do); err != nil {
		return s, err
	}
	for v, name := range m.names.List {
		if s.given.Has(v) && s.do.Has(v) {
			return s, refuse("“%s” is both observed and set by intervention. Keep one of the two.", name)
		}
	}
	return s, nil
}

func (m *builtModel) evidence(assignments []Assignment) (infer.Evidence, error) {
	evidence := infer.Evidence{}
	for _, a := range assignments {
		v, err := m.names.Find(a.Variable)
		if err != nil {
			return nil, refuse("In %s = %s, %v.", a.Variable, a.State, err)
		}
		node := m.net.Nodes[v]
		state, err := names.NewIndex(node.States).Find(a.State)
		if err != nil {
			return nil, refuse("“%s” has no state “%s” (the nearest is “%s”).", node.Name, a.State, names.List(node.States).Nearest(a.State))
		}
		if earlier, set := evidence[v]; set && earlier != state {
			return nil, refuse("“%s” cannot be both “%s” and “%s”. Keep one of the two.", node.Name, node.States[earlier], node.States[state])
		}
		evidence[v] = state
	}
	return evidence, nil
}

// spell writes evidence as “a = x and b = y”, in the network's order.
func (m *builtModel) spell(evidence infer.Evidence) string {
	return strings.Join(lists.Map(evidence.Variables(), func(v int) string {
		return m.names.List[v] + " = " + m.net.Nodes[v].States[evidence[v]]
	}), " and ")
}

// cut returns the arcs that the interventions remove.
func (s scenario) cut() []dag.Arc {
	return slices.DeleteFunc(s.net.Graph().Arcs(), func(a dag.Arc) bool { return !s.do.Has(a.To) })
}

// Relevance says which variables can tell anything about one of them.
func (e *Engine) Relevance(ctx context.Context, request RelevanceRequest) (Relevance, error) {
	s, err := e.scenario(ctx, request.Scenario)
	if err != nil {
		return Relevance{}, err
	}
	target, err := s.names.Find(request.Variable)
	if err != nil {
		return Relevance{}, refuse("No blanket can be shown, as %v.", err)
	}
	g, set := infer.Intervene(s.net, s.do).Graph(), dag.NewSet(len(s.net.Nodes))
	for _, v := range slices.Concat(s.given.Variables(), s.do.Variables()) {
		set.Add(v)
	}
	blanket, connected := g.Blanket(target), g.Connected(target, set)
	result := Relevance{Blanket: []string{}, Separated: []string{}, Connected: []string{}}
	for v, name := range s.names.List {
		if blanket.Has(v) {
			result.Blanket = append(result.Blanket, name)
		}
		if connected.Has(v) {
			result.Connected = append(result.Connected, name)
		} else if v != target && !set.Has(v) {
			result.Separated = append(result.Separated, name)
		}
	}
	return result, nil
}
