package api

import (
	"context"
	"encoding/json"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/ask/query"
)

// outline returns a model without its tables if an ensemble answers for it, and otherwise the whole model.
func (e *Engine) outline(ctx context.Context, model Model) (m *query.Model, isSimulated bool, err error) {
	if fitted := model.Fitted; fitted != nil && model.Network == nil {
		data, err := e.dataset(ctx, fitted.Data)
		if err != nil {
			return nil, false, err
		}
		if ensemble.Serves(data, fitted.Pseudocount) {
			t, g, err := e.taskWithGraph(ctx, fitted.LearnRequest, fitted.Arcs)
			if err != nil {
				return nil, false, err
			}
			m = query.NewOutline(t.Data, g)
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
