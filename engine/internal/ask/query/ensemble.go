package query

import (
	"context"
	"math/rand/v2"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
)

const (
	// ensembleSize puts the Monte Carlo error of an interval's end at about 5% of its width.
	ensembleSize = 200
	// maxKeptCells bounds the tables that an ensemble keeps. The others are drawn again, and come out the same.
	maxKeptCells = 1 << 23
)

// Ensemble is a seeded sample of networks from the posterior. Each is drawn when first needed,
// and serves every scenario. It is not safe for concurrent use.
type Ensemble struct {
	// Trimmed says that some of the graphs lack arcs that their tables had no room for.
	Trimmed bool

	tables    *fit.Posterior
	graphs    []*dag.Graph
	averaged  bool
	seed      uint32
	kept      [ensembleSize]*Model
	keptCells int
}

// NewEnsemble spaces its networks evenly over some graphs, which are draws from the posterior if averaged.
// They come in a shuffled order, so that the first few stand for all.
func NewEnsemble(tables *fit.Posterior, graphs []*dag.Graph, averaged bool, seed uint32) *Ensemble {
	e := &Ensemble{tables: tables, averaged: averaged, seed: seed}
	for _, i := range network.Seeded(seed).Perm(ensembleSize) {
		e.graphs = append(e.graphs, graphs[i*len(graphs)/ensembleSize])
	}
	return e
}

// member returns a model that can only estimate.
func (e *Ensemble) member(ctx context.Context, i int) (*Model, error) {
	if e.kept[i] != nil {
		return e.kept[i], nil
	}
	net, err := e.tables.Draw(ctx, e.graphs[i], rand.New(rand.NewPCG(uint64(e.seed), uint64(1+i))))
	if err != nil {
		return nil, err
	}
	m, cells := &Model{Net: net, solver: infer.NewSolver(net)}, e.keptCells
	for _, node := range net.Nodes {
		cells += len(node.Table)
	}
	if cells <= maxKeptCells {
		e.kept[i], e.keptCells = m, cells
	}
	return m, nil
}
