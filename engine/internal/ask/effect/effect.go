// Package effect estimates how far setting one variable changes another. What is known of the order of the variables
// says what to adjust for, and a flexible regression does the adjusting. docs/effects.md states the method.
package effect

import (
	"cmp"
	"context"
	"math"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
	"credence/engine/internal/structure/learn"
)

// Summary is an effect in brief. The protocol's EffectSummary describes the fields.
type Summary struct {
	Question
	*Interval
	IsMean    bool
	AdjustFor []int
	Text      string
	Cautions  []Caution
}

// Caution is a reason to read an effect with care.
type Caution struct {
	Kind, Text string
	Variables  []string // the variables that it is about
}

// Effect is an effect in full. The protocol's type of the same name describes the fields.
type Effect struct {
	Summary
	Assumption       string
	Plain, DataAlone *Interval
	Distribution     *Spread
	Curve, Course    []Point
	Order            *Order
	Adjustment       Adjustment
	Route            *Route
	Outcomes         *Sides
	Ratio            *Interval
	Subgroups        []Subgroup
	Mediation        string
	Direct, Indirect *Interval
	Sensitivity      *Sensitivity
	Comparison       *Comparison
	Methods          string
	Sources          []string
}

// Ranking holds the effects of an outcome's possible causes.
type Ranking struct {
	Effects    []Summary
	Assumption string
	Stopped    bool
}

// Study answers questions about one task, with intervals of one level.
type Study struct {
	task      *learn.Task
	data      *dataset.Dataset // the task's, with any survey weights counted
	level     float64
	draws     learn.Draws
	variables []*variable
	// fillings are copies of the table with its missing cells filled in, or else the table itself.
	fillings []*dataset.Dataset
}

// NewStudy does no work, so that a bad question is refused before anything is learned.
func NewStudy(task *learn.Task, level float64) *Study {
	return &Study{task: task, data: task.Data.Weighted(), level: level, variables: make([]*variable, task.Data.Len())}
}

func (s *Study) learn(ctx context.Context) (err error) {
	if s.draws, err = s.task.Draws(ctx); err == nil {
		s.fillings = lists.Map(s.task.Filled(ctx).Unstacked(), (*dataset.Dataset).Weighted)
	}
	return err
}

func (s *Study) variable(v int) *variable {
	if s.variables[v] == nil {
		s.variables[v] = &variable{regress.Describe(s.data, v)}
	}
	return s.variables[v]
}

// Effect answers a question. If ctx ends while graphs are drawn, the answer rests on those reached, and says so.
func (s *Study) Effect(ctx context.Context, q Question) (Effect, error) {
	c, err := s.contrast(q)
	if err != nil {
		return Effect{}, err
	}
	if err := s.learn(ctx); err != nil {
		return Effect{}, err
	}
	a := s.analysis(c, c.curve(), reporter(ctx, 0, 1))
	e, err := a.answer()
	if err != nil {
		return Effect{}, err
	}
	e.Assumption, e.Plain = s.assumption(a.unseen()), a.plain()
	if a.ruledOut {
		return e, nil
	}
	if e.Adjustment, e.Comparison = a.adjustment(), a.comparison(e.Interval != nil && a.route == nil); e.Interval == nil {
		return e, nil
	}
	if a.route != nil {
		e.Assumption += a.routeAssumptions()
	}
	e.Sensitivity = a.sensitivity(e)
	if e.Methods, e.Sources = a.methods(e); s.draws.DataAlone != nil && c.chosen == nil && a.route == nil {
		e.DataAlone, err = a.withoutSoftBeliefs()
	}
	return e, err
}

// Rank gives the usual contrast of each variable that may come before an outcome. When ctx ends, it returns those that it finished.
func (s *Study) Rank(ctx context.Context, name, state string) (Ranking, error) {
	y, err := s.findOutcome(name, state)
	if err != nil {
		return Ranking{}, err
	}
	if err := s.learn(ctx); err != nil {
		return Ranking{}, err
	}
	ranking, share := Ranking{Assumption: s.assumption(s.stated())}, 1/float64(s.data.Present())
	for v := range s.data.Present() {
		c := contrast{cause: s.variable(v), outcome: y, population: population{subgroup: everyone}}
		if v == y.Index || !c.cause.Varies() {
			continue
		}
		if ranking.Stopped = ctx.Err() != nil; ranking.Stopped {
			break
		}
		c.from, c.to = c.cause.usualContrast()
		a := s.analysis(c, nil, reporter(ctx, float64(v)*share, share))
		if a.ruledOut {
			continue
		}
		e, err := a.answer()
		if err != nil { // one column's lack of rows must not hide the others
			e.Summary = Summary{Question: a.question(), IsMean: y.isMean(), Text: err.Error()}
		}
		ranking.Effects = append(ranking.Effects, e.Summary)
	}
	slices.SortStableFunc(ranking.Effects, func(a, b Summary) int { return cmp.Compare(b.size(), a.size()) })
	return ranking, nil
}

func (s Summary) size() float64 {
	if s.Interval == nil {
		return -1
	}
	return math.Abs(s.Estimate)
}

// reporter tells of a piece of work that begins at some fraction of the whole, and is a share of it.
func reporter(ctx context.Context, start, share float64) func(done float64) {
	return func(done float64) {
		progress.Tell(ctx, func() progress.Report {
			return progress.Report{Stage: "Weighing the effect", Fraction: start + share*done}
		})
	}
}
