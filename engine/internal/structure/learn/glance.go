package learn

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/search"
)

// Glance gives a provisional picture, for a small part of the work of averaging.
func (t *Task) Glance(ctx context.Context) []posterior.Link {
	return t.modelToGlanceAt().Glance(ctx, promisingPairs(ctx, t.scored))
}

// Revise foretells which of the links that another task learned from this table will change, and how.
func (t *Task) Revise(ctx context.Context, earlier *Task, learned []posterior.Link) []posterior.Link {
	return t.modelToGlanceAt().Revise(ctx, earlier.modelToGlanceAt(), learned)
}

func (t *Task) modelToGlanceAt() posterior.Model {
	m := t.posteriorModel()
	m.Gaps, m.Scoring = nil, func(context.Context) search.Scorer { return t.roughScorer() }
	return m
}

// scoreRoughly waits for no imputation: each missing cell takes one of its column's observed cells, which weakens the column's links.
func (t *Table) scoreRoughly() search.Scorer {
	if t.complete != nil {
		return t.complete
	}
	return t.incomplete().Fill(nil, rand.New(rand.NewPCG(0, 0)))
}

// promisingPairs pairs each column with those most correlated with it, since a correlation costs far less than a score.
// Up to about 60 columns that is every pair.
func promisingPairs(ctx context.Context, data *dataset.Dataset) (pairs []dag.Arc) {
	const affordable, fewestPartners = 4000, 3
	n := data.Len()
	partners := min(n-1, max(fewestPartners, affordable/n))
	columns := lists.Map(data.Columns, standardised)
	closeness := make([]float64, n)
	for v := 0; v < n && ctx.Err() == nil; v++ {
		for u := range columns {
			closeness[u] = math.Abs(floats.Dot(columns[u], columns[v]))
		}
		closeness[v] = -1
		for range partners {
			u := floats.MaxIdx(closeness)
			pairs, closeness[u] = append(pairs, dag.Arc{From: u, To: v}), -1
		}
	}
	return pairs
}

// standardised gives some evenly spaced cells of a column, as numbers or as codes, with mean 0 and length 1. A missing cell is 0.
func standardised(column *dataset.Column) []float64 {
	const mostRows = 500
	rows := len(column.Codes)
	cells := make([]float64, min(rows, mostRows))
	var seen []int
	for i := range cells {
		if row := i * rows / len(cells); column.Codes[row] != dataset.Missing {
			if seen, cells[i] = append(seen, i), float64(column.Codes[row]); column.Values != nil {
				cells[i] = column.Values[row]
			}
		}
	}
	sum := floats.Sum(cells)
	for _, i := range seen {
		cells[i] -= sum / float64(len(seen))
	}
	if length := floats.Norm(cells, 2); length > 0 {
		floats.Scale(1/length, cells)
	}
	return cells
}
