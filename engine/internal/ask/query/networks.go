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
	// networkCount puts the Monte Carlo error of an interval's end at about 5% of its width.
	networkCount = 200
	// maxKeptCells bounds the tables that are kept. The others are drawn again, and come out the same.
	maxKeptCells = 1 << 23
)

// Networks is a seeded sample of networks of tables, for the intervals of exact answers. Each is drawn when first needed,
// and serves every scenario. It is not safe for concurrent use.
type Networks struct {
	// Trimmed says that some of the graphs lack arcs that their tables had no room for.
	Trimmed bool

	tables    *fit.Posterior
	graphs    []*dag.Graph
	averaged  bool
	seed      uint32
	kept      [networkCount]*Model
	keptCells int
}

// NewNetworks spaces its networks evenly over some graphs, which are draws from the posterior if averaged.
// They come in a shuffled order, so that the first few stand for all.
func NewNetworks(tables *fit.Posterior, graphs []*dag.Graph, averaged bool, seed uint32) *Networks {
	n := &Networks{tables: tables, averaged: averaged, seed: seed}
	for _, i := range network.Seeded(seed).Perm(networkCount) {
		n.graphs = append(n.graphs, graphs[i*len(graphs)/networkCount])
	}
	return n
}

// member returns a model that can only estimate.
func (n *Networks) member(ctx context.Context, i int) (*Model, error) {
	if n.kept[i] != nil {
		return n.kept[i], nil
	}
	net, err := n.tables.Draw(ctx, n.graphs[i], rand.New(rand.NewPCG(uint64(n.seed), uint64(1+i))))
	if err != nil {
		return nil, err
	}
	m, cells := &Model{Net: net, solver: infer.NewSolver(net)}, n.keptCells
	for _, node := range net.Nodes {
		cells += len(node.Table)
	}
	if cells <= maxKeptCells {
		n.kept[i], n.keptCells = m, cells
	}
	return m, nil
}
