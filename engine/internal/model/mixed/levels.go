package mixed

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/regress"
)

// InGroup is the point that ends a row, to say which group the case is in.
func InGroup(group int32) Point { return Point{Level: group} }

func groupOf(row []Point) int32 { return row[len(row)-1].Level }

// groupMeans are the terms of a [fit.Context], which the regressions read as further columns after the view's own.
type groupMeans struct {
	terms fit.Context
	// columns lists those of each variable.
	columns [][]int
}

// withGroupMeans returns the view with those columns.
func withGroupMeans(view *dataset.Dataset) (*dataset.Dataset, groupMeans) {
	columns, means := slices.Clone(view.Columns), groupMeans{columns: make([][]int, view.Present())}
	codes := make([]uint8, view.Rows)
	for v := range means.columns {
		if view.BelongsToGroup(v) {
			continue
		}
		for _, term := range fit.GroupMeans(view, v, view.Columns[v].Values) {
			means.terms, means.columns[v] = append(means.terms, term), append(means.columns[v], len(columns))
			values := lists.Map(view.Groups.Of, func(group int32) float64 { return term[group] })
			columns = append(columns, &dataset.Column{Variable: dataset.Variable{States: []string{""}}, Scale: dataset.Numeric, Codes: codes, Values: values})
		}
	}
	return view.With(columns), means
}

// addContext gives a family the group means of its parents.
func (f *Fitter) addContext(fam *family) {
	for _, v := range fit.ContextOf(f.view, fam.child, fam.parents) {
		for _, column := range f.means.columns[v] {
			fam.context, fam.contextColumns = append(fam.context, f.means.terms[column-f.view.Len()]), append(fam.contextColumns, column)
		}
	}
}

func (fam *family) regressors() []int { return slices.Concat(fam.parents, fam.contextColumns) }

// foldContext moves the terms of the group means into the levels, which forcing a parent leaves as they are.
func (f *Fitter) foldContext(c *Conditional) {
	for i, input := range slices.Backward(c.inputs) {
		if term := input.Variable - f.view.Len(); term >= 0 {
			floats.AddScaled(c.levels, c.coefficients[i], lists.Map(f.means.terms[term], input.Of))
			c.inputs, c.coefficients = slices.Delete(c.inputs, i, i+1), slices.Delete(c.coefficients, i, i+1)
		}
	}
}

// weighLevels weighs the ratios of a family in groups, and then its regressions at the likeliest.
func (fam *family) weighLevels(design *regress.Design) {
	var ridge regress.Ridge
	evidence := make([]float64, len(regress.GroupRatios))
	for ratio := range evidence {
		ridge.Design = design.WithGroupLevels(ratio)
		ridge.Set(fam.child, fam.regressors(), false)
		ridge.Fit(variances[len(variances)/2])
		evidence[ratio] = ridge.Evidence(ridge.Inputs())
	}
	ridge.Design = design.WithGroupLevels(floats.MaxIdx(evidence))
	logs := regressionForms(&ridge, fam.child, fam.regressors(), 0)
	fam.ratios, fam.weights = sharesOf(evidence), sharesOf(logs[:tableForm])
}

func sharesOf(logs []float64) []float64 {
	total := floats.LogSumExp(logs)
	return lists.Map(logs, func(log float64) float64 { return math.Exp(log - total) })
}

// AsInGroup returns the distribution of a group's variable about the value that the case's own group has.
// A number is smoothed by Silverman's rule, and a category as if one more group were unseen.
func (f *Fitter) AsInGroup(v int) *Conditional {
	if f.asInGroup[v] != nil {
		return f.asInGroup[v]
	}
	scale, column, groups := f.Scales[v], f.view.Columns[v], float64(f.ofGroups.view.Rows)
	c := &Conditional{child: v, scale: scale}
	f.asInGroup[v] = c
	rowOf := make([]int, f.view.Groups.Count)
	for row, group := range slices.Backward(f.view.Groups.Of) {
		rowOf[group] = row
	}
	if column.Scale == dataset.Numeric {
		width := math.Pow(groups, -0.2)
		kept := 1 / math.Hypot(1, width) // so that smoothing adds no variance
		c.levels, c.deviation = lists.Map(rowOf, func(row int) float64 { return kept * column.Values[row] }), kept*width*scale.deviation
		return c
	}
	chances := make([]float64, len(scale.States))
	c.chances = func(row []Point) []float64 {
		for state := range chances {
			chances[state] = scale.States[state].Share / (groups + 1)
		}
		chances[column.Codes[rowOf[groupOf(row)]]] += groups / (groups + 1)
		return chances
	}
	return c
}
