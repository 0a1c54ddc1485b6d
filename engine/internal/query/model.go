// Package query asks a network what is likely, given what was seen and what
// was done, and puts the limits of each answer in words.
package query

import (
	"context"

	"credence/engine/internal/dataset"
	"credence/engine/internal/infer"
	"credence/engine/internal/lists"
	"credence/engine/internal/memo"
	"credence/engine/internal/names"
	"credence/engine/internal/network"
	"credence/engine/internal/prepare"
)

// Model is a network with what its queries share. It is not safe for concurrent use.
type Model struct {
	Net   *network.Network
	Names names.Index
	// Binners has, for each variable in bins, the way to a number's bin. They start from the states' names.
	Binners []prepare.Binner

	data      *dataset.Dataset
	solver    *infer.Solver
	baselines memo.Latest[uint32, infer.Estimate] // by seed
}

// NewModel takes the data that the tables were fitted to, with a column for each node, or nil.
func NewModel(net *network.Network, data *dataset.Dataset) *Model {
	return &Model{
		Net: net, Names: names.NewIndex(dataset.Names(net.Variables())), data: data,
		Binners: lists.Map(net.Variables(), prepare.BinnerOf),
		solver:  infer.NewSolver(net),
	}
}

// unconditional is the answer with nothing set. It is kept unless it was cut short.
func (m *Model) unconditional(ctx context.Context, seed uint32) (infer.Estimate, error) {
	estimate, err := m.baselines.Get(seed, func() (infer.Estimate, error) { return Scenario{Model: m}.estimate(ctx, seed) })
	if estimate.Stopped {
		m.baselines = memo.Latest[uint32, infer.Estimate]{}
	}
	return estimate, err
}
