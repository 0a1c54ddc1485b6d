package effect

import (
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

func allRows(data *dataset.Dataset) regress.Rows {
	rows := regress.Rows{Data: data, Index: make([]int, data.Rows)}
	for row := range rows.Index {
		rows.Index[row] = row
	}
	return rows
}

// observing keeps the rows in which some variables were not filled in.
func observing(rows regress.Rows, variables ...*variable) regress.Rows {
	rows.Index = slices.DeleteFunc(slices.Clone(rows.Index), func(row int) bool {
		return slices.ContainsFunc(variables, func(x *variable) bool { return x.Codes[row] == dataset.Missing })
	})
	return rows
}

// completeRows are those that have both the cause and the outcome.
func (a *analysis) completeRows() []int {
	return observing(allRows(a.data), a.cause, a.outcome.variable).Index
}

// onEitherSide leaves out the rows in which the cause has a third state. A number always lies on one side.
func (c contrast) onEitherSide(rows regress.Rows) regress.Rows {
	column := rows.Data.Columns[c.cause.Index]
	rows.Index = slices.DeleteFunc(slices.Clone(rows.Index), func(row int) bool {
		cell := regress.CellAt(column, row)
		return !c.cause.IsNumber() && cell != c.from && cell != c.to
	})
	return rows
}

// cellsOf gives a function of a variable's cell in each row.
func cellsOf(rows regress.Rows, x *variable, of func(cell float64) float64) []float64 {
	column := rows.Data.Columns[x.Index]
	return lists.Map(rows.Index, func(row int) float64 { return of(regress.CellAt(column, row)) })
}

func divided(values []float64, by float64) []float64 {
	return lists.Map(values, func(value float64) float64 { return value / by })
}
