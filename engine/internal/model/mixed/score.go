// Package mixed scores tables of numbers, ordered answers and categories, in
// which any kind of variable may cause any other. docs/method.md states the model.
//
// A family's score is the mean of several Bayes factors against no parents: those of a
// linear regression, of one with a curve for each ordered parent, and of a table of counts.
package mixed

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/quick"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
	"credence/engine/internal/model/score"
)

// variances are those of a coefficient's prior, in units of the residual variance. The widest comes last.
var variances = [...]float64{1.0 / 8, 1.0 / 2, 8}

var logOfVariances = math.Log(float64(len(variances)))

// The log weights of the forms. A regression's is shared among the variances.
const (
	linearWeight = 0
	curvedWeight = -1
	tableWeight  = -1.5
	// Among categories alone, the table and the linear form weigh the same.
	nominalWeight = -0.7
)

// Regresses reports whether a [View] has groups, or more than categories.
func Regresses(view *dataset.Dataset) bool {
	return view.Groups != nil || slices.ContainsFunc(view.Columns, isOrdered)
}

// Model scores a [View]. On categories alone it is the adaptive score.
func Model(data *dataset.Dataset) score.Rater {
	if data.Groups != nil {
		return newGroupedRater(data)
	} else if !Regresses(data) {
		return score.Kind(score.Adaptive).Rater(data)
	}
	return newRater(data)
}

// Regressions is [Model] with its regressions on categories alone too, so that it rates a family of any size.
func Regressions(data *dataset.Dataset) score.Rater { return newRater(data) }

// rater rates the families of a [View].
type rater struct {
	table  score.Rater
	alone  []float64 // each variable's score without parents, or 0 until needed
	ridge  regress.Ridge
	states *stateFits
	// mostCells is the largest table that a family with a regression tries as well.
	mostCells float64
	family    []int // the parents at hand
}

// newRater takes a table with no missing cell.
func newRater(data *dataset.Dataset) *rater {
	d := regress.NewDesign(data)
	return &rater{
		table: score.Kind(score.Adaptive).Rater(data), alone: make([]float64, data.Len()), ridge: regress.Ridge{Design: d}, states: newStateFits(d),
		mostCells: min(max(32, d.Observations/4), dataset.MaxCells),
	}
}

// Rate scores a child given its parents.
func (r *rater) Rate(child int, parents []int) float64 {
	r.family = append(r.family[:0], parents...)
	return r.rate(child, r.byTable(child))
}

// RateExtensions scores the family with each variable as one more parent.
func (r *rater) RateExtensions(child int, parents []int, scores []float64) {
	counted := len(parents) == 0 || classes*r.ridge.Data.Cells(child, parents) <= r.mostCells // most of the tables are wanted, and are quicker together
	if counted {
		r.table.RateExtensions(child, parents, scores)
	}
	for v := range scores {
		if v == child || slices.Contains(parents, v) {
			continue
		}
		if r.family = append(append(r.family[:0], parents...), v); !counted || !r.hasTable(child) {
			scores[v] = r.byTable(child)
		}
		scores[v] = r.rate(child, scores[v])
	}
}

// hasTable leaves out the table of r.family where it has too many cells to count, or to rival a regression.
func (r *rater) hasTable(child int) bool {
	data := r.ridge.Data
	isNominal := func(v int) bool { return !isOrdered(data.Columns[v]) }
	cells := data.Cells(child, r.family)
	if len(r.family) <= 1 || cells <= r.mostCells {
		return true
	}
	return cells <= dataset.MaxCells && isNominal(child) &&
		(r.ridge.HasManyStates(child) || !slices.ContainsFunc(r.family, func(v int) bool { return !isNominal(v) }))
}

func (r *rater) byTable(child int) float64 {
	if !r.hasTable(child) {
		return math.Inf(-1)
	}
	return r.table.Rate(child, r.family)
}

func (r *rater) rate(child int, byTable float64) float64 {
	if len(r.family) == 0 {
		return byTable
	}
	forms := r.weighForms(child, byTable)
	return r.alone[child] + quick.LogSumExp(forms[:])
}

// forms holds the log of each form's weight times its Bayes factor: the linear ones by variance, the curved ones, and the table.
type forms [2*len(variances) + 1]float64

const tableForm = len(forms{}) - 1

// weighForms weighs them for the child and r.family. It puts that in order, so that no rounding depends on how it came.
func (r *rater) weighForms(child int, byTable float64) (logs forms) {
	if r.alone[child] == 0 {
		r.alone[child] = r.table.Rate(child, nil)
	}
	slices.Sort(r.family)
	ridge, ofTable, ofRegressions := &r.ridge, tableWeight, 0.0
	if ridge.HasManyStates(child) && r.hasTable(child) { // its regression takes a logit for each state, so it serves only where no table can
		floats.AddConst(math.Inf(-1), logs[:])
		logs[tableForm] = byTable - r.alone[child] + ofTable
		return logs
	}
	if isOrdered := func(v int) bool { return isOrdered(ridge.Data.Columns[v]) }; !isOrdered(child) && !slices.ContainsFunc(r.family, isOrdered) {
		ofTable, ofRegressions = nominalWeight, nominalWeight
	}
	logs = regressionForms(ridge, child, r.family, ofRegressions)
	logs[tableForm] = byTable - r.alone[child] + ofTable
	if ridge.Data.Columns[child].Scale != dataset.Numeric {
		r.states.correct(child, r.family, logs[:len(variances)], logs[len(variances):tableForm])
	}
	return logs
}

// regressionForms weighs all forms but the table, and adds a further log weight to each.
func regressionForms(ridge *regress.Ridge, child int, parents []int, weight float64) (logs forms) {
	weight -= logOfVariances
	ridge.Set(child, parents, true)
	for i := range variances {
		fitForm(ridge, i)
		logs[i], logs[len(variances)+i] = weight+linearWeight+ridge.Evidence(ridge.Straight), math.Inf(-1)
		if ridge.Inputs() > ridge.Straight {
			logs[len(variances)+i] = weight + curvedWeight + ridge.Evidence(ridge.Inputs())
		}
	}
	return logs
}

// fitForm fits the regression of one form. The priors scale with the residuals, so where a number is all but determined,
// even the widest would shrink its slopes, and idle parents would gain by sharing them. It is widened to a fixed part of the child's own variance.
func fitForm(ridge *regress.Ridge, form int) {
	const ofChild = 0.5
	widest := len(variances) - 1
	if ridge.Fit(variances[form%len(variances)]); form%len(variances) != widest || !ridge.HasNumericChild() {
		return
	}
	if needed := ofChild / ridge.Unexplained(); needed > variances[widest] {
		ridge.Fit(needed)
	}
}
