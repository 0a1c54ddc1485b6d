// Package fit estimates a network's tables from data.
package fit

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/network"
)

// Network returns the posterior mean of each table when iss > 0 imaginary rows
// are spread evenly over its cells, as in BDeu.
func Network(data *dataset.Dataset, g *dag.Graph, iss float64) (*network.Network, error) {
	nodes := make([]network.Node, data.Len())
	for v, column := range data.Columns {
		parents := slices.Clone(g.Parents(v))
		if cells := data.Cells(v, parents); cells > dataset.MaxCells {
			return nil, fmt.Errorf("the table of “%s” would have %.3g cells; give it fewer parents", column.Name, cells)
		}
		table := Counts(data, v, parents)
		floats.AddConst(iss/float64(len(table)), table)
		for row := range slices.Chunk(table, data.States(v)) {
			floats.Scale(1/floats.Sum(row), row)
		}
		nodes[v] = network.Node{Variable: column.Variable, Parents: parents, Table: table}
	}
	return &network.Network{Nodes: nodes}, nil
}

// Counts returns the number of observations in each cell of a family, laid out as a
// node's table, without the rows in which the child was set. The family must be within [dataset.MaxCells].
func Counts(data *dataset.Dataset, child int, parents []int) []float64 {
	counts := make([]float64, int(data.Cells(child, parents)))
	family := append(slices.Clone(parents), child)
	for row := range data.Rows {
		if data.Columns[child].WasSet(row) {
			continue
		}
		cell := 0
		for _, v := range family {
			cell = cell*data.States(v) + int(data.Columns[v].Codes[row])
		}
		counts[cell] += float64(data.CasesIn(row))
	}
	floats.Scale(1/float64(data.Copies), counts)
	return counts
}
