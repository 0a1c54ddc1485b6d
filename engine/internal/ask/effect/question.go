package effect

import (
	"cmp"
	"math"
	"slices"

	"credence/engine/internal/base/fault"
)

// Question is an effect as people ask for it. The protocol's EffectQuestion describes the fields.
type Question struct {
	Cause, Outcome, From, To, State string
	Adjust                          []string
	Among, AmongState               string
	Through, Instrument             string
}

// contrast is a question in the table's terms.
type contrast struct {
	cause    *variable
	from, to float64 // the two values of the cause to compare, as cells of its column
	outcome  outcome
	// chosen is the user's own set to adjust for, in increasing order. It is nil if there is none, and may be empty.
	chosen []int
	population
	// Either of these may be nil.
	through, instrument *variable
}

func (a *analysis) question() Question {
	q := Question{Cause: a.cause.Name, Outcome: a.outcome.Name, From: a.cause.spell(a.from), To: a.cause.spell(a.to)}
	if !a.outcome.isMean() {
		q.State = a.outcome.States[a.outcome.state]
	}
	if a.chosen != nil {
		q.Adjust = a.task.Names.Of(a.chosen)
	}
	q.Among, q.Through, q.Instrument = a.among.nameIfAny(), a.through.nameIfAny(), a.instrument.nameIfAny()
	if a.subgroup != everyone {
		q.AmongState = a.among.States[a.subgroup]
	}
	return q
}

func (x *variable) nameIfAny() string {
	if x == nil {
		return ""
	}
	return x.Name
}

func (s *Study) findVariable(role, name string) (*variable, error) {
	v, err := s.task.Names.Find(name)
	if err != nil {
		return nil, fault.New("As the %s, %v.", role, err)
	}
	x := s.variable(v)
	if !x.Varies() {
		return nil, fault.New("“%s” has the same value in every row, so it can be no %s. Choose a variable that varies.", x.Name, role)
	}
	return x, nil
}

func (s *Study) findOutcome(name, state string) (y outcome, err error) {
	if y.variable, err = s.findVariable("outcome", name); err != nil {
		return y, err
	}
	switch y.worth = y.spelledNumbers(); {
	case state != "":
		y.state, err = y.variable.state(state)
	case y.IsNumber() || y.worth != nil:
		y.state = theMean
	default:
		y.state = y.usualState()
	}
	return y, err
}

func (s *Study) contrast(q Question) (c contrast, err error) {
	if c.cause, err = s.findVariable("cause", q.Cause); err != nil {
		return c, err
	}
	if c.outcome, err = s.findOutcome(q.Outcome, q.State); err != nil {
		return c, err
	}
	if c.cause.Index == c.outcome.Index {
		return c, fault.New("“%s” is both the cause and the outcome. Choose two different variables.", c.cause.Name)
	}
	if c.from, c.to, err = c.cause.settings(q.From, q.To); err != nil {
		return c, err
	}
	var errs [4]error
	c.population, errs[0] = s.population(q, c)
	c.through, errs[1] = s.findThird("mediator", q.Through, c)
	c.instrument, errs[2] = s.findThird("instrument", q.Instrument, c)
	c.chosen, errs[3] = s.findSet(q.Adjust, c)
	return c, cmp.Or(errs[:]...)
}

// findThird returns nil if there is no name.
func (s *Study) findThird(role, name string, c contrast) (x *variable, err error) {
	if name != "" {
		x, err = s.findVariable(role, name)
	}
	if x == c.cause || x == c.outcome.variable {
		return nil, fault.New("“%s” is in the question itself, so it cannot be the %s. Choose a third variable.", x.Name, role)
	}
	return x, err
}

func (s *Study) findSet(names []string, c contrast) ([]int, error) {
	if names == nil {
		return nil, nil
	}
	set := []int{}
	for _, name := range names {
		v, err := s.task.Names.Find(name)
		if err != nil {
			return nil, fault.New("Among the variables to adjust for, %v.", err)
		}
		if v == c.cause.Index || v == c.outcome.Index {
			return nil, fault.New("“%s” is in the question itself, so it cannot be adjusted for. Take it out of the set.", s.task.Names.List[v])
		}
		if c.through != nil && v == c.through.Index {
			return nil, fault.New("“%s” is the mediator, so the total effect must not be adjusted for it. Take it out of the set.", c.through.Name)
		}
		set = joined(set, v)
	}
	return set, nil
}

// settings reads the two sides of a contrast, either of which may be left to the usual one.
func (x *variable) settings(fromText, toText string) (from, to float64, err error) {
	usualFrom, usualTo := x.usualContrast()
	from, to = usualFrom, usualTo
	var fromErr, toErr error
	if fromText != "" {
		from, fromErr = x.setting(fromText)
	}
	if toText != "" {
		to, toErr = x.setting(toText)
	}
	switch err := cmp.Or(fromErr, toErr); {
	case err != nil || from != to:
		return from, to, err
	case toText == "":
		return from, usualFrom, nil
	case fromText == "":
		return usualTo, to, nil
	}
	return from, to, fault.New("“%s” is set to %s on both sides. Choose two different values to compare.", x.Name, x.spell(to))
}

// curve lists the values at which a numeric cause's effect is drawn: evenly spaced over the bulk of the data and the contrast.
func (c contrast) curve() []float64 {
	const steps = 12
	if !c.cause.IsNumber() {
		return nil
	}
	low := min(c.cause.Quantile(0.05), c.from, c.to)
	high := max(c.cause.Quantile(0.95), c.from, c.to)
	values := []float64{c.from, c.to}
	for step := range steps + 1 {
		at := low + (high-low)*float64(step)/steps
		if !slices.ContainsFunc(values[:2], func(end float64) bool { return math.Abs(end-at) < (high-low)/steps/4 }) {
			values = append(values, at)
		}
	}
	slices.Sort(values)
	return values
}
