package api

import (
	"context"
	"encoding/json"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/ask/query"
)

// outline returns a model without its tables if an ensemble answers for it, and otherwise the whole model.
// An ensemble answers for a table that has numbers, unless a pseudocount asks for tables on their bins.
func (e *Engine) outline(ctx context.Context, model Model) (m *query.Model, isSimulated bool, err error) {
	if fitted := model.Fitted; fitted != nil && model.Network == nil && fitted.Pseudocount == 0 {
		data, err := e.dataset(ctx, fitted.Data)
		if err != nil {
			return nil, false, err
		}
		if ensemble.Serves(data) {
			t, g, err := e.taskWithGraph(ctx, fitted.LearnRequest, fitted.Arcs)
			if err != nil {
				return nil, false, err
			}
			m = query.NewOutline(t.Data.Variables(), g)
			return m, true, e.lendBins(ctx, fitted.Data, m)
		}
	}
	m, err = e.built(ctx, model)
	return m, false, err
}

// ensembleOf keeps the latest ensemble. It learns again unless the model carries the run's Parts, or this engine made that run.
func (e *Engine) ensembleOf(ctx context.Context, fitted Fitted) (*ensemble.Ensemble, error) {
	key, err := json.Marshal(fitted)
	if err != nil {
		return nil, err
	}
	return e.ensemble.Get(string(key), func() (*ensemble.Ensemble, error) {
		t, g, err := e.taskWithGraph(ctx, fitted.LearnRequest, fitted.Arcs)
		if err != nil {
			return nil, err
		}
		found, err := ensemble.New(ctx, t, g)
		return found, refusal(err)
	})
}
