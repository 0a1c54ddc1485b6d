package mixed

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// InGroup is the point that ends a row, to say which group the case is in.
func InGroup(group int32) Point { return Point{Level: group} }

func groupOf(row []Point) int32 { return row[len(row)-1].Level }

// weighLevels weighs the ratios of a family in groups, and then its regressions at the likeliest.
func (fam *family) weighLevels(design *regress.Design) {
	var ridge regress.Ridge
	evidence := make([]float64, len(regress.GroupRatios))
	for ratio := range evidence {
		ridge.Design = design.WithGroupLevels(ratio)
		ridge.Set(fam.child, fam.parents, false)
		ridge.Fit(variances[len(variances)/2])
		evidence[ratio] = ridge.Evidence(ridge.Inputs())
	}
	ridge.Design = design.WithGroupLevels(floats.MaxIdx(evidence))
	logs := regressionForms(&ridge, fam.child, fam.parents, 0)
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
