package api

import (
	"context"
	"slices"
)

// DrawnGraphs lets the tests see the graphs that effects and intervals rest on, with the soft beliefs and without.
func (e *Engine) DrawnGraphs(ctx context.Context, request LearnRequest) (graphs [][]Arc, err error) {
	t, err := e.task(ctx, request)
	if err != nil {
		return nil, err
	}
	draws, err := t.Draws(ctx)
	for _, g := range slices.Concat(draws.Graphs, draws.DataAlone) {
		graphs = append(graphs, nameArcs(t.Names, g.Arcs()))
	}
	return graphs, err
}
