package effect

import (
	"cmp"
	"math"
	"slices"

	"credence/engine/internal/dataset"
	"credence/engine/internal/fault"
	"credence/engine/internal/names"
)

// Question is an effect as people ask for it. The protocol's EffectQuestion describes the fields.
type Question struct{ Cause, Outcome, From, To, State string }

// contrast is a question in the table's terms.
type contrast struct {
	cause    *variable
	from, to cell
	outcome  outcome
}

func (c contrast) question() Question {
	q := Question{Cause: c.cause.Name, Outcome: c.outcome.Name, From: c.cause.spell(c.from), To: c.cause.spell(c.to)}
	if !c.outcome.isMean() {
		q.State = c.outcome.States[c.outcome.state]
	}
	return q
}

func findVariable(data *dataset.Dataset, index names.Index, role, name string) (*variable, error) {
	v, err := index.Find(name)
	if err != nil {
		return nil, fault.New("As the %s, %v.", role, err)
	}
	x := describe(data, v)
	if !x.varies() {
		return nil, fault.New("“%s” has the same value in every row, so it can be no %s. Choose a variable that varies.", x.Name, role)
	}
	return x, nil
}

func findOutcome(data *dataset.Dataset, index names.Index, name, state string) (y outcome, err error) {
	if y.variable, err = findVariable(data, index, "outcome", name); err != nil {
		return y, err
	}
	switch y.numbers = y.spelledNumbers(); {
	case state != "":
		y.state, err = y.variable.state(state)
	case y.isNumber() || y.numbers != nil:
		y.state = theMean
	default:
		y.state = y.usualState()
	}
	return y, err
}

func (q Question) contrast(data *dataset.Dataset, index names.Index) (c contrast, err error) {
	if c.cause, err = findVariable(data, index, "cause", q.Cause); err != nil {
		return c, err
	}
	if c.outcome, err = findOutcome(data, index, q.Outcome, q.State); err != nil {
		return c, err
	}
	if c.cause.index == c.outcome.index {
		return c, fault.New("“%s” is both the cause and the outcome. Choose two different variables.", c.cause.Name)
	}
	usualFrom, usualTo := c.cause.usualContrast()
	c.from, c.to = usualFrom, usualTo
	var fromErr, toErr error
	if q.From != "" {
		c.from, fromErr = c.cause.setting(q.From)
	}
	if q.To != "" {
		c.to, toErr = c.cause.setting(q.To)
	}
	switch err := cmp.Or(fromErr, toErr); {
	case err != nil || c.from != c.to:
		return c, err
	case q.To == "":
		c.to = usualFrom
	case q.From == "":
		c.from = usualTo
	default:
		return c, fault.New("“%s” is set to %s on both sides. Choose two different values to compare.", c.cause.Name, c.cause.spell(c.to))
	}
	return c, nil
}

// curve lists the values at which a numeric cause's effect is drawn: evenly spaced over the bulk of the data and the contrast.
func (c contrast) curve() (points []cell) {
	const steps = 12
	if !c.cause.isNumber() {
		return nil
	}
	low := min(c.cause.quantile(0.05), c.from.value, c.to.value)
	high := max(c.cause.quantile(0.95), c.from.value, c.to.value)
	values := []float64{c.from.value, c.to.value}
	for step := range steps + 1 {
		at := low + (high-low)*float64(step)/steps
		if !slices.ContainsFunc(values[:2], func(end float64) bool { return math.Abs(end-at) < (high-low)/steps/4 }) {
			values = append(values, at)
		}
	}
	slices.Sort(values)
	for _, value := range values {
		points = append(points, cell{value: value})
	}
	return points
}
