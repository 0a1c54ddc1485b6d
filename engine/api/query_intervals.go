package api

import (
	"context"
	"encoding/json"

	"credence/engine/internal/ask/query"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
)

// Intervals says how sure the probabilities of Query are, for a fitted model. It learns again unless the model
// carries the run's Parts or this engine made that run. When ctx ends, it returns rougher intervals, or fails if it has none yet.
func (e *Engine) Intervals(ctx context.Context, request Scenario) (Intervals, error) {
	s, isSimulated, err := e.scenario(ctx, request)
	if err != nil {
		return Intervals{}, err
	}
	if isSimulated {
		answer, err := e.simulate(ctx, *request.Model.Fitted, s)
		if err != nil {
			return Intervals{}, err
		}
		return nameIntervals(s, answer.Intervals), nil
	}
	if request.Model.Fitted == nil {
		return Intervals{}, refuse("A network file has no intervals, as it does not say what data stand behind it. Learn a network from a table.")
	}
	networks, err := e.networksOf(ctx, *request.Model.Fitted, s.Graph(), len(s.Do) > 0)
	if err != nil {
		return Intervals{}, err
	}
	found, err := s.Intervals(ctx, networks)
	if err != nil {
		return Intervals{}, refusal(err)
	}
	return nameIntervals(s, found), nil
}

func nameIntervals(s query.Scenario, found query.Intervals) Intervals {
	result := Intervals{Level: query.Level, Draws: found.Draws, Stopped: found.Stopped, Text: found.Text, Disagreement: found.Disagreement}
	for v, name := range s.Names.Present() {
		result.Variables = append(result.Variables, StateIntervals{name, found.Low[v], found.High[v]})
	}
	return result
}

// networksOf keeps the latest networks. The model's own graph matters only to signs, and to a search that does not average.
func (e *Engine) networksOf(ctx context.Context, fitted Fitted, own *dag.Graph, isCausal bool) (*query.Networks, error) {
	t, err := e.task(ctx, fitted.LearnRequest)
	if err != nil {
		return nil, err
	}
	if t.Method.Averages && len(t.Knowledge.Signs) == 0 {
		fitted.Arcs = nil
	}
	key, err := json.Marshal([]any{fitted, isCausal})
	if err != nil {
		return nil, err
	}
	return e.networks.Get(string(key), func() (*query.Networks, error) {
		graphs := []*dag.Graph{own}
		if t.Method.Averages {
			draws, err := t.Draws(ctx)
			if err != nil {
				return nil, refusal(err)
			}
			if graphs = draws.Unturned; isCausal {
				graphs = draws.Graphs
			}
			if len(graphs) == 0 {
				return nil, refuse("Learning was stopped too early for intervals. Learn again.")
			}
		}
		trimmed := false
		for i, g := range graphs {
			kept, leftOut := t.Tabulable(ctx, g)
			graphs[i], trimmed = kept, trimmed || len(leftOut) > 0
		}
		tables := fit.NewPosterior(t.Data, t.Filled(ctx), fitted.Pseudocount, t.Leans(own))
		networks := query.NewNetworks(tables, graphs, t.Method.Averages, t.Settings.Seed)
		networks.Trimmed = trimmed
		return networks, ctx.Err()
	})
}
