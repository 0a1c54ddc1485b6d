package query

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
)

// Scope says what the roles of a table mean for its answers. It is empty if there are none.
func Scope(roles dataset.Roles) string {
	var sentences []string
	if t := roles.Time; t != nil {
		sentences = append(sentences, fmt.Sprintf("The cards show what happens at once, in the same %s.", t.Unit))
	}
	if g := roles.Groups; g != nil {
		sentences = append(sentences, fmt.Sprintf("Forcing acts within each “%s”. Seeing a value is also news of which one a case comes from.", g.Name))
	}
	if w := roles.Weights; w != nil {
		sentences = append(sentences, fmt.Sprintf("Rows count by “%s”.", w.Name))
	}
	return strings.Join(sentences, " ")
}

// Course is how far a variable moves from where it would be with nothing set, at once and then at each step.
type Course struct {
	// State is empty for a number, whose mean is followed. Otherwise it is the state whose probability rises most.
	State   string
	Changes []ensemble.Interval
}

// Course follows one variable of a series through the scenario. It fails if ctx ends.
func (s Scenario) Course(ctx context.Context, e *ensemble.Ensemble, v int) (Course, error) {
	node := s.Net.Nodes[v]
	if e.Data.BelongsToGroup(v) {
		return Course{}, fault.New("“%s” stays the same in each “%s”, so it has no course over time.", node.Name, e.Data.Groups.Name)
	}
	conditions, err := s.conditions(e)
	if err != nil {
		return Course{}, err
	}
	changes, err := e.Course(ctx, conditions, v)
	if err != nil {
		return Course{}, err
	} else if e.IsNumber(v) {
		return Course{Changes: lists.Map(changes, func(c ensemble.Change) ensemble.Interval { return c.Mean })}, nil
	}
	risen, most := 0, math.Inf(-1)
	for _, change := range changes {
		for state, in := range change.States {
			if in.Estimate > most {
				risen, most = state, in.Estimate
			}
		}
	}
	return Course{node.States[risen], lists.Map(changes, func(c ensemble.Change) ensemble.Interval { return c.States[risen] })}, nil
}

// relevanceInSeries names each variable of the blanket once, whatever its lag. None counts as separated, since their pasts may be linked.
func (s Scenario) relevanceInSeries(target int, unrolled []int) (blanket, connected []int) {
	present := len(s.Names.Present())
	for v := range present {
		isIn := func(other int) bool { return other%present == v && other < present*(1+s.Names.Lags()) }
		if v != target && slices.ContainsFunc(unrolled, isIn) {
			blanket = append(blanket, v)
		}
		if v != target && !s.Given.Has(v) && !s.Do.Has(v) {
			connected = append(connected, v)
		}
	}
	return blanket, connected
}
