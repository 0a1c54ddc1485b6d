// Package independence tests whether two columns are independent given some others.
package independence

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/score"
)

// Result is the outcome of a test. P is 1 if the rows are too few for it.
type Result struct {
	Name string
	P    float64
}

// Tester tests one table, and remembers the work that tests share. It is not safe for concurrent use.
type Tester struct {
	data *dataset.Dataset
	// lacking marks the columns with a missing cell.
	lacking    []bool
	isComplete bool
	counts     *score.Scorer
	linear     *linear
	set        []int
}

// New returns a tester of a table, which may have missing cells.
func New(data *dataset.Dataset) *Tester {
	lacking := lists.Map(data.Columns, func(c *dataset.Column) bool { return slices.Contains(c.Codes, dataset.Missing) })
	unset := data
	if slices.ContainsFunc(data.Columns, func(c *dataset.Column) bool { return c.Set != nil }) {
		unset = data.With(lists.Map(data.Columns, withoutExperiments))
	}
	return &Tester{data, lacking, !slices.Contains(lacking, true), score.New(unset, score.LogLikelihood), newLinear(data), nil}
}

func withoutExperiments(c *dataset.Column) *dataset.Column {
	if c.Set == nil {
		return c
	}
	return &dataset.Column{Variable: c.Variable, Codes: c.Codes, Scale: c.Scale, Values: c.Values}
}

// Test uses G² among categories, and a linear test if any of the variables is a number.
// It leaves out the rows that lack one of the cells, and those in which an experiment set x or y.
func (t *Tester) Test(x, y int, given []int) Result {
	all := append([]int{x, y}, given...)
	switch columns := t.data.Columns; {
	case columns[x].Set != nil || columns[y].Set != nil || slices.ContainsFunc(all, func(v int) bool { return t.lacking[v] }):
		return t.onUsableRows(all)
	case slices.ContainsFunc(all, func(v int) bool { return columns[v].Scale == dataset.Numeric }):
		return t.linear.test(x, y, given)
	}
	return Result{"G²", t.gSquared(x, y, given)}
}

// gSquared is twice what y adds to the log-likelihood of x. Its degrees of freedom count every cell, seen or not, as bnlearn's do.
func (t *Tester) gSquared(x, y int, given []int) float64 {
	const rounding = 1e-8
	if len(given) == 0 && t.isComplete {
		t.counts.Extensions(max(x, y), nil) // counts one against every other variable at once, which is far quicker
	}
	statistic := 2 * (t.joint(given, x, y) - t.joint(given, y) - (t.joint(given, x) - t.joint(given)))
	freedom := float64((t.data.States(x)-1)*(t.data.States(y)-1)) * t.data.Configurations(given)
	if !(statistic > rounding) || freedom == 0 { // a table too large to count gives −∞ or NaN
		return 1
	}
	return math.Min(1, mathext.GammaIncRegComp(freedom/2, statistic/2))
}

// joint is the log-likelihood of some columns together. Taking them in order lets many tests share each count.
func (t *Tester) joint(given []int, more ...int) (log float64) {
	t.set = append(append(t.set[:0], given...), more...)
	slices.Sort(t.set)
	for i, v := range t.set {
		log += t.counts.Family(v, t.set[:i])
	}
	return log
}

// onUsableRows tests the first two variables given the rest.
func (t *Tester) onUsableRows(variables []int) Result {
	columns := lists.Map(variables, func(v int) *dataset.Column { return t.data.Columns[v] })
	var rows []int
	for row := range t.data.Rows {
		lacks := func(c *dataset.Column) bool { return c.Codes[row] == dataset.Missing }
		if !columns[0].WasSet(row) && !columns[1].WasSet(row) && !slices.ContainsFunc(columns, lacks) {
			rows = append(rows, row)
		}
	}
	if rows == nil {
		return Result{"G²", 1}
	}
	given := make([]int, len(variables)-2)
	for i := range given {
		given[i] = 2 + i
	}
	return New(t.data.With(lists.Map(columns, withoutExperiments)).Pick(rows)).Test(0, 1, given)
}
