package api

import (
	"cmp"
	"context"
	"encoding/json"

	"credence/engine/internal/ask/query"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/option"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
)

// Variables lists a model's variables.
func (e *Engine) Variables(ctx context.Context, model Model) ([]Variable, error) {
	m, _, err := e.outline(ctx, model)
	if err != nil {
		return nil, err
	}
	return lists.Map(m.Net.Nodes[:len(m.Names.Present())], func(node network.Node) Variable { return Variable(node.Variable) }), nil
}

// built keeps the latest model, so that a change of evidence costs no reading, fitting or compiling.
func (e *Engine) built(ctx context.Context, model Model) (*query.Model, error) {
	var key modelKey
	if model.Network != nil {
		key.network = *model.Network
	}
	if model.Fitted != nil {
		relevant := *model.Fitted
		relevant.Parts = nil // they bear on the drawn graphs alone
		fitted, err := json.Marshal(relevant)
		if err != nil {
			return nil, err
		}
		key.fitted = string(fitted)
	}
	return e.model.Get(key, func() (*query.Model, error) {
		m, err := e.build(ctx, model)
		if err == nil && model.Fitted != nil {
			err = e.lendBins(ctx, model.Fitted.Data, m)
		}
		return m, err
	})
}

// lendBins gives a model the bins of its table, which may have been renamed.
func (e *Engine) lendBins(ctx context.Context, data Data, m *query.Model) error {
	p, err := e.prepare(ctx, data)
	if err != nil {
		return err
	}
	for _, column := range p.Columns {
		if v, found := m.Names.Exactly(column.Recipe.Name); found && *column.Recipe.Include && column.Binner() != nil {
			m.Binners[v], m.Columns[v] = column.Binner(), column
		}
	}
	return nil
}

type modelKey struct {
	network File
	fitted  string // as JSON, to be comparable
}

// build makes a model's network.
func (e *Engine) build(ctx context.Context, model Model) (*query.Model, error) {
	if (model.Network == nil) == (model.Fitted == nil) {
		return nil, refuse("A model needs either a network file or a graph to fit.")
	}
	if model.Network != nil {
		net, err := e.network(*model.Network)
		if err != nil {
			return nil, err
		}
		return query.NewModel(net, nil), nil
	}
	if err := checkPseudocount(model.Fitted.Pseudocount); err != nil {
		return nil, err
	}
	t, g, err := e.taskWithGraph(ctx, model.Fitted.LearnRequest, model.Fitted.Arcs)
	if err != nil {
		return nil, err
	}
	data := t.Filled(ctx)
	kept, leftOut := t.Tabulable(ctx, g)
	net, err := fit.Tables(ctx, data, kept, model.Fitted.Pseudocount, t.Leans(g))
	if err := cmp.Or(refusal(err), ctx.Err()); err != nil {
		return nil, err
	}
	m := query.NewModel(net, data)
	m.LeftOut = leftOut
	return m, nil
}

// checkPseudocount passes 0, which stands for none.
func checkPseudocount(pseudocount float64) error {
	return refusal(option.Within("The pseudocount", cmp.Or(pseudocount, 1), 1e-6, 1e6))
}
