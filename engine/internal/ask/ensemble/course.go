package ensemble

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/graph/dag"
)

// longestCourse is the most steps that a course runs for after the first.
const longestCourse = 12

// Change is how far a variable lies from where it would be with nothing set.
type Change struct {
	// States holds the change in the probability of each state or bin.
	States []Interval
	Mean   Interval
}

// Course returns a variable's change at once and at each later step of a series, for no longer than the table spans.
// What is forced is held throughout, and what is observed is seen at the first step. It fails if ctx ends.
func (e *Ensemble) Course(ctx context.Context, conditions []Condition, target int) ([]Change, error) {
	steps, bins := 1+min(longestCourse, int(slices.Max(e.Data.Time.Step))), len(e.Scale(target).Bins)
	var set, unset []*tally
	for range steps {
		set, unset = append(set, newTally(e.Scale(target), false)), append(unset, newTally(e.Scale(target), false))
	}
	s, nothing := e.newSampler(casesPerRun), make([]Condition, len(conditions))
	for member := range Size {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		progress.Tell(ctx, func() progress.Report {
			return progress.Report{Stage: "Simulating the next steps", Fraction: float64(member) / Size}
		})
		// Both sides have the same models and noise, so they differ only by what is set.
		whole := e.uncutGraph(member, conditions, anyForced(conditions))
		e.follow(s, member, cut(whole, conditions), conditions, target, set)
		e.follow(s, member, whole, nothing, target, unset)
	}
	changes := make([]Change, steps)
	for step, t := range set {
		for run, sums := range t.runs {
			floats.Sub(sums, unset[step].runs[run])
		}
		for state := range bins {
			in, _ := t.interval(state)
			changes[step].States = append(changes[step].States, in)
		}
		changes[step].Mean, _ = t.interval(bins)
	}
	return changes, nil
}

// follow simulates one network's two runs, and tallies the target at each step.
func (e *Ensemble) follow(s *sampler, member int, g *dag.Graph, conditions []Condition, target int, byStep []*tally) {
	held := lists.Map(conditions, func(c Condition) Condition {
		if c.Mode == Observed {
			return Condition{}
		}
		return c
	})
	first := e.plan(member, g, conditions, func(int) bool { return true })
	later := e.plan(member, g, held, func(v int) bool { return !e.Data.BelongsToGroup(v) })
	tallies := make([]*tally, e.Data.Present())
	for run := range 2 {
		s.set(conditions)
		s.condition(first, 2*member+run)
		tallies[target] = byStep[0]
		s.complete(first, tallies)
		for _, t := range byStep[1:] {
			tallies[target] = t
			e.age(s.cases)
			s.conditions, s.stream = held, s.stream+2*Size
			s.complete(later, tallies)
		}
	}
}

// age moves each variable's values one lag into the past. The calendar stands still.
func (e *Ensemble) age(cases []simulated) {
	present := e.Data.Present()
	for v := present*(1+e.Data.Time.Lags) - 1; v >= present; v-- {
		if e.Data.BelongsToGroup(v % present) {
			continue
		}
		for _, c := range cases {
			c.row[v] = e.Scale(v).At(c.row[v-present].Value)
		}
	}
}
