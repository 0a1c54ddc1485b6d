package api

import "context"

// DrawnGraphs lets the tests see the graphs that effects and intervals rest on.
func (e *Engine) DrawnGraphs(ctx context.Context, request LearnRequest) (graphs [][]Arc, err error) {
	t, err := e.task(ctx, request)
	if err != nil {
		return nil, err
	}
	draws, err := t.Draws(ctx)
	for _, g := range draws.Graphs {
		graphs = append(graphs, nameArcs(t.Names, g.Arcs()))
	}
	return graphs, err
}
