package mixed

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/score"
)

// regressionsPay reports whether regressions explain a view that has no number better than tables
// alone do. Ordered answers to a survey act by degrees, but low, normal and high need not.
// Both scores are likelihoods of the same states, so it compares them on some variables' best single parent.
// Several would mislead: a variable's children predict it additively, whatever the tables are like.
func regressionsPay(view *dataset.Dataset) bool {
	const mostChildren = 50
	view = carriedForward(view)
	mixed, tables := score.Under(view, Model), score.New(view, score.Adaptive)
	lead, children := 0.0, min(view.Len(), mostChildren)
	for i := 0; i < children && view.Len() > 1; i++ {
		child := i * view.Len() / children
		lead += floats.Max(mixed.Extensions(child, nil)) - floats.Max(tables.Extensions(child, nil))
	}
	return lead > float64(children) // by 1 for each, so that a tie goes to the simpler score
}

// carriedForward fills each missing cell from the observed one before it.
func carriedForward(data *dataset.Dataset) *dataset.Dataset {
	return data.With(lists.Map(data.Columns, func(column *dataset.Column) *dataset.Column {
		if !slices.Contains(column.Codes, dataset.Missing) {
			return column
		}
		column = column.Clone()
		last := slices.IndexFunc(column.Codes, func(code uint8) bool { return code != dataset.Missing })
		for row, code := range column.Codes {
			switch {
			case code != dataset.Missing:
				last = row
			case last < 0:
				column.Codes[row] = 0
			default:
				if column.Codes[row] = column.Codes[last]; column.Values != nil {
					column.Values[row] = column.Values[last]
				}
			}
		}
		return column
	}))
}
