package effect

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/model/regress"
)

// Sides holds a number for each setting of the cause.
type Sides struct{ From, To float64 }

// standardise draws the mean outcome of some rows with the cause set to from, and the change at each point and then, in a series, at each step.
func (a *analysis) standardise(p *regress.Posterior, y regress.Response, rows regress.Rows, points []float64) (base []float64, changes [][]float64) {
	if y.Logistic {
		means := p.MeanProbabilities(rows, a.cause.Index, append([]float64{a.from}, points...))
		for _, draws := range means[1:] {
			floats.Sub(draws, means[0])
		}
		return means[0], means[1:]
	}
	// Groups' levels and a series' past leave the intercept without a meaning, so the base is reached from the outcome as it is.
	cells := append(slices.Clip(points), regress.AsObserved)
	changes = p.Changes(rows, a.cause.Index, a.from, cells)
	if y.Grouped || a.isOverTime() {
		changes = a.withRoles(p, y, rows, cells, changes)
	}
	observed := p.MeanResponse(rows)
	base = lists.Map(changes[len(points)], func(change float64) float64 { return observed - change })
	return base, slices.Delete(changes, len(points), len(cells))
}

func (a *analysis) withRoles(p *regress.Posterior, y regress.Response, rows regress.Rows, cells []float64, changes [][]float64) [][]float64 {
	if a.isOverTime() {
		changes = a.heldOverTime(p, y, rows, cells, changes)
	}
	return a.widenedForFewGroups(changes, a.random())
}

// outcomes returns nil where a linear regression carries a probability out of its range.
func (c contrast) outcomes(base, change float64) *Sides {
	if !c.outcome.isMean() && (min(base, base+change) <= 0 || max(base, base+change) > 1) {
		return nil
	}
	return &Sides{base, base + change}
}

// ratio is that of two probabilities. It is nil if the interval of either reaches zero, as it may in a linear regression.
func (a *analysis) ratio(all fits, outcomes *Sides) *Interval {
	const vast = 100 // as a log
	if outcomes == nil || a.outcome.isMean() {
		return nil
	}
	logs := a.covering(all, func(d *draws) []float64 {
		logs := slices.Clone(d.changes[0])
		for i, base := range d.base {
			logs[i] = math.Log(max(base+logs[i], math.SmallestNonzeroFloat64)) - math.Log(max(base, math.SmallestNonzeroFloat64))
		}
		return logs
	})
	if max(-logs.Low, logs.High) > vast {
		return nil
	}
	ratio := outcomes.To / outcomes.From
	return &Interval{ratio, min(math.Exp(logs.Low), ratio), max(math.Exp(logs.High), ratio)}
}

// alongLine places the outcomes of an effect that is taken to be a straight line, which passes through the table's means.
func (a *analysis) alongLine(effect Interval) (outcomes *Sides, ratio *Interval) {
	y := a.response(regress.Rows{Data: a.data, Index: a.completeRows()})
	place, span := a.cause.places(a.from, a.to)
	way := stat.Mean(lists.Map(y.Index, func(row int) float64 { return (place(regress.CellAt(a.cause.Column, row)) - place(a.from)) / span }), y.Weights())
	mean := stat.Mean(y.Values, y.Weights())
	at := func(change float64) *Sides { return a.outcomes(mean-way*change, change) }
	outcomes, low, high := at(effect.Estimate), at(effect.Low), at(effect.High)
	if a.outcome.isMean() || low == nil || high == nil {
		return outcomes, nil
	}
	return outcomes, &Interval{outcomes.To / outcomes.From, low.To / low.From, high.To / high.From}
}
