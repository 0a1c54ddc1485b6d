// Package fit estimates a network's tables from data.
package fit

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
)

// Tables fits a graph as a user asks: by [Network] with a pseudocount, or, if that is 0,
// with each table shrunk toward a regression on its parents, which heeds the leans. It fails if ctx ends.
//
// Survey weights count. With groups, a variable of the rows gets the table of what its parents do within a group.
func Tables(ctx context.Context, data *dataset.Dataset, g *dag.Graph, pseudocount float64, leans Leans) (*network.Network, error) {
	data = data.Weighted()
	trends := trendsOf(data)
	return fromCounts(data, g, func(v int, table []float64) error {
		states, parents := data.States(v), g.Parents(v)
		switch regresses := hasRegression(data, v, parents, table); {
		case regresses && data.Groups != nil && !data.BelongsToGroup(v):
			counts := slices.Clone(table)
			if err := overGroups(ctx, data, trends, v, parents, leans, table); err != nil || pseudocount == 0 {
				return err
			}
			for start := 0; start < len(table); start += states {
				floats.Scale(floats.Sum(counts[start:][:states]), table[start:][:states])
			}
			fallthrough
		case pseudocount != 0:
			addToEachCell(table, states, pseudocount/float64(len(table)))
		case regresses:
			newLender(data, trends, v, parents, table, leans).shrink(table)
		default:
			addToEachCell(table, states, jeffreys)
		}
		return ctx.Err()
	})
}

// Network returns the posterior mean of each table when iss > 0 imaginary rows
// are spread evenly over its cells, as in BDeu.
func Network(data *dataset.Dataset, g *dag.Graph, iss float64) (*network.Network, error) {
	return fromCounts(data, g, func(v int, table []float64) error {
		addToEachCell(table, data.States(v), iss/float64(len(table)))
		return nil
	})
}

// fromCounts has estimate turn each node's counts into probabilities, in place.
func fromCounts(data *dataset.Dataset, g *dag.Graph, estimate func(v int, table []float64) error) (*network.Network, error) {
	nodes := make([]network.Node, data.Len())
	for v, column := range data.Columns {
		parents := slices.Clone(g.Parents(v))
		if err := checkSize(data, v, parents); err != nil {
			return nil, err
		}
		table := Counts(CasesOf(data, v), v, parents)
		if err := estimate(v, table); err != nil {
			return nil, err
		}
		nodes[v] = network.Node{Variable: column.Variable, Parents: parents, Table: table}
	}
	return &network.Network{Nodes: nodes}, nil
}

func checkSize(data *dataset.Dataset, v int, parents []int) error {
	if cells := data.Cells(v, parents); cells > dataset.MaxCells {
		return fault.New("This needs a table of “%s” for all states of its %d parents. That would have %s cells, and the limit is %s. "+
			"Give it fewer parents, or give them fewer bins or states.",
			data.Columns[v].Name, len(parents), words.Count(cells), words.Count(dataset.MaxCells))
	}
	return nil
}

// addToEachCell adds a pseudocount, and scales each row to sum to 1.
func addToEachCell(table []float64, states int, pseudocount float64) {
	floats.AddConst(pseudocount, table)
	for row := range slices.Chunk(table, states) {
		floats.Scale(1/floats.Sum(row), row)
	}
}

// Counts returns the number of observations in each cell of a family, laid out as a
// node's table, without the rows in which the child was set. The family must be within [dataset.MaxCells].
// Rows that lack one of its cells are left out.
func Counts(data *dataset.Dataset, child int, parents []int) []float64 {
	counts := make([]float64, int(data.Cells(child, parents)))
	family := append(slices.Clone(parents), child)
	for row := range data.Rows {
		if data.Columns[child].WasSet(row) || slices.ContainsFunc(family, func(v int) bool { return data.Columns[v].Codes[row] == dataset.Missing }) {
			continue
		}
		cell := 0
		for _, v := range family {
			cell = cell*data.States(v) + int(data.Columns[v].Codes[row])
		}
		counts[cell] += float64(data.CasesIn(row)) * data.SurveyWeight(row)
	}
	floats.Scale(1/float64(data.Copies), counts)
	return counts
}
