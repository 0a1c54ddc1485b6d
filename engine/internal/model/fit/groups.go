package fit

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// PerGroup returns one row for each group. Each weighs as its rows do, and together they count as no more cases than there are groups.
func PerGroup(data *dataset.Dataset) *dataset.Dataset {
	groups := data.OneRowPerGroup()
	groups.Weights = &dataset.Weights{Of: lists.Map(data.RowsOfGroups(), func(rows []int) float64 { return floats.Sum(lists.Map(rows, data.Weight)) })}
	return groups.Weighted()
}

// CasesOf returns the rows that a variable's table counts: weighted, and one for each group if it belongs to the group.
func CasesOf(data *dataset.Dataset, v int) *dataset.Dataset {
	if data.BelongsToGroup(v) {
		return PerGroup(data.Weighted())
	}
	return data.Weighted()
}

// overGroups fills a table from a regression with a level for each group. Every row is averaged over
// the same groups, so that two rows differ as they would within a group. It fails if ctx ends.
func overGroups(ctx context.Context, data *dataset.Dataset, trends [][]float64, child int, parents []int, leans Leans, table []float64) error {
	l, column := layOut(data, trends, child, parents, leans), data.Columns[child]
	var means Context
	for _, v := range ContextOf(data, child, parents) {
		means = append(means, GroupMeans(data, v, nil)...)
	}
	var tallies []regress.Tally
	sizes := make([]float64, data.Groups.Count)
	for row, group := range data.Groups.Of {
		if sizes[group] += data.Weight(row); column.WasSet(row) {
			continue
		}
		for i, p := range parents {
			l.cells[i] = float64(data.Columns[p].Codes[row])
		}
		counts := make([]float64, l.states)
		counts[column.Codes[row]] = data.Weight(row)
		tallies = append(tallies, regress.Tally{Entries: means.Entries(l.coding.Entries(nil, l.cells), len(l.coding.Spreads), group), Counts: counts, Group: group})
	}
	regression, chances := regress.FitInGroups(tallies, len(sizes), means.Extend(l.prior(slices.Max(spreads[:])))), make([]float64, l.states)
	for row := 0; row < len(table)/l.states && ctx.Err() == nil; row++ {
		mean, entries := l.row(table, row), slices.Grow(l.entriesOf(row), len(means)+1)
		clear(mean)
		for group, size := range sizes {
			regression.Chances(append(means.Entries(entries, len(l.coding.Spreads), int32(group)), regression.Level(int32(group))), chances)
			floats.AddScaled(mean, size, chances)
		}
		floats.Scale(1/floats.Sum(mean), mean)
	}
	return ctx.Err()
}
