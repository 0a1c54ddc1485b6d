package effect

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/model/regress"
)

func (a *analysis) answerByFrontDoor(e *Effect) error {
	var all fits
	for i, set := range a.each() {
		if i > 0 && slices.Equal(set, a.likeliest) {
			all[i] = all[0]
			continue
		}
		changes, err := a.throughFrontDoor(a.variable(a.route.Variable), set)
		if all[i] = (&draws{changes: [][]float64{changes}}); err != nil {
			return err
		}
	}
	e.Interval, e.Distribution = new(a.covering(all, theEffect)), spreadOf(theEffect(all[0]))
	return nil
}

// throughFrontDoor takes two steps, neither of which is confounded. With the cause held, it finds what each value of the
// mediator is worth to the outcome. It then finds how far the cause changes that worth. The draws carry the doubt of both.
func (a *analysis) throughFrontDoor(mediator *variable, set []int) ([]float64, error) {
	knots := mediator.knots()
	onward, err := a.step(contrast{cause: mediator, from: knots[0], to: knots[len(knots)-1], outcome: a.outcome}, knots).estimate(joined(set, a.cause.Index))
	if err != nil {
		return nil, err
	}
	worths := lists.Map(onward.changes, func(draws []float64) float64 { return stat.Mean(draws, nil) })
	first := a.step(contrast{cause: a.cause, from: a.from, to: a.to, outcome: outcome{mediator, theMean, interpolating(knots, worths)}}, a.points[:1])
	carried, err := first.estimate(set)
	if err != nil {
		return nil, err
	}
	shifts, err := first.shifts(knots, set)
	changes := slices.Clone(theEffect(carried))
	slices.Reverse(changes) // both regressions drew the same random numbers
	for k, shift := range shifts {
		for d := range changes {
			changes[d] += shift * (onward.changes[k][d%len(onward.changes[k])] - worths[k])
		}
	}
	return changes, err
}

// shifts says, by least squares, how much of its outcome's distribution the cause moves to each knot.
func (a *analysis) shifts(knots []float64, set []int) (shifts []float64, err error) {
	rows := a.onEitherSide(a.samples(set)[0])
	partial := regress.NewPartial(rows, a.response(rows).Within, a.mainTerms(set))
	if partial == nil {
		return nil, fault.New("Too few rows show “%s” and “%s” to adjust for %s. Choose a smaller set.", a.cause.Name, a.outcome.Name, a.list(set))
	}
	place, span := a.cause.places(a.from, a.to)
	x := partial.Leftover(cellsOf(rows, a.cause, place), len(set))
	for k := range knots {
		peak := make([]float64, len(knots))
		peak[k] = 1
		shifts = append(shifts, span*partial.Product(x.Residuals, cellsOf(rows, a.outcome.variable, interpolating(knots, peak)))/max(x.Squares, 1e-9))
	}
	return shifts, nil
}

// knots are a variable's states, or the ends and some quantiles of a number.
func (x *variable) knots() []float64 {
	if !x.IsNumber() {
		return x.Levels
	}
	return slices.Compact(lists.Map([]float64{0, 0.05, 0.25, 0.5, 0.75, 0.95, 1}, x.Quantile))
}

// interpolating joins the values at some rising knots with straight lines.
func interpolating(knots, values []float64) func(cell float64) float64 {
	return func(cell float64) float64 {
		k, _ := slices.BinarySearch(knots, cell)
		k = min(max(k, 1), len(knots)-1)
		return values[k-1] + (values[k]-values[k-1])*((cell-knots[k-1])/(knots[k]-knots[k-1]))
	}
}
