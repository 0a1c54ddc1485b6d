package impute

import (
	"context"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/network"
)

// redrawn returns the stack with each cell that is missing in the data drawn
// again, given the rest of its row.
func redrawn(ctx context.Context, stack, data *dataset.Dataset, net *network.Network, random *rand.Rand) *dataset.Dataset {
	s := sampler{net: net, columns: make([]*dataset.Column, stack.Len()), random: random}
	for v, column := range stack.Columns {
		s.columns[v] = column.Clone()
	}
	g := net.Graph()
	for range sweeps {
		for _, v := range g.Order() {
			families := append(slices.Collect(g.Children(v).All()), v)
			for row, code := range data.Columns[v].Codes {
				for at := row; code == dataset.Missing && at < stack.Rows; at += data.Rows {
					s.redraw(v, at, families)
				}
			}
			if ctx.Err() != nil {
				return stack
			}
		}
	}
	return stack.With(s.columns)
}

type sampler struct {
	net     *network.Network
	columns []*dataset.Column
	random  *rand.Rand
	weights [dataset.MaxStates]float64
}

// redraw draws one cell from the product of the tables that mention its variable.
func (s *sampler) redraw(v, row int, families []int) {
	weights := s.weights[:len(s.columns[v].States)]
	for state := range weights {
		weights[state] = 1
	}
	for _, child := range families {
		if !s.columns[child].WasSet(row) {
			s.net.Weigh(weights, v, child, func(member int) uint8 { return s.columns[member].Codes[row] })
		}
	}
	s.columns[v].Codes[row] = uint8(network.Draw(weights, s.random.Float64()))
}
