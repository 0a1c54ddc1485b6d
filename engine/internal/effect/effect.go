// Package effect estimates how far setting one variable changes another, over
// the graphs, regressions and missing cells that the data leave open. docs/effects.md states the method.
package effect

import (
	"cmp"
	"context"
	"math"
	"slices"

	"credence/engine/internal/adjust"
	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/learn"
	"credence/engine/internal/progress"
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
type Caution struct{ Kind, Text string }

// Effect is an effect in full. The protocol's type of the same name describes the fields.
type Effect struct {
	Summary
	Assumption       string
	Plain, DataAlone *Interval
	Distribution     *Spread
	Curve            []Point
	Split            *Split
	Adjustment       Adjustment
}

// Point is the effect at one value of a numeric cause.
type Point struct {
	At float64
	Interval
}

// Adjustment is read off a typical graph.
type Adjustment struct {
	Minimal                         [][]int
	ValidShare                      float64
	Avoid                           []Avoided
	Causal, Confounding, Confounded []dag.Arc
}

// Avoided is a variable that must not be adjusted for, with the reason in words.
type Avoided struct {
	adjust.Avoided
	Text string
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
	level     float64
	draws     learn.Draws
	filled    *dataset.Dataset
	variables map[int]*variable
}

// NewStudy does no work, so that a bad question is refused before anything is learned.
func NewStudy(task *learn.Task, level float64) *Study {
	return &Study{task: task, level: level, variables: map[int]*variable{}}
}

func (s *Study) learn(ctx context.Context) (err error) {
	if s.draws, err = s.task.Draws(ctx); err == nil {
		s.filled = s.task.Filled(ctx)
	}
	return err
}

func (s *Study) variable(v int) *variable {
	if s.variables[v] == nil {
		s.variables[v] = describe(s.task.Data, v)
	}
	return s.variables[v]
}

// Effect answers a question. When ctx ends, the answer rests on the graphs reached, and says so.
func (s *Study) Effect(ctx context.Context, q Question) (Effect, error) {
	c, err := q.contrast(s.task.Data, s.task.Names)
	if err != nil {
		return Effect{}, err
	}
	if err := s.learn(ctx); err != nil {
		return Effect{}, err
	}
	sampler, curve, runs := s.sampler(c), c.curve(), 1+indicator(s.draws.DataAlone != nil)
	readings := sampler.readings(s.draws.Graphs)
	a, err := sampler.answer(ctx, readings, curve, reporter(ctx, 0, 1/runs))
	if err != nil {
		return Effect{}, err
	}
	e := Effect{Summary: a.Summary, Assumption: s.assumption(), Plain: sampler.plain(s.level), Adjustment: sampler.adjustment(readings, a.typical)}
	if a.Interval == nil {
		return e, nil
	}
	if e.Distribution, e.Split = spreadOf(a.sample), a.split; e.Distribution != nil {
		for i, at := range curve {
			e.Curve = append(e.Curve, Point{at.value, intervalAt(a.sample, 1+i, s.level)})
		}
	}
	if s.draws.DataAlone != nil {
		alone, err := sampler.answer(ctx, sampler.readings(s.draws.DataAlone), nil, reporter(ctx, 1/runs, 1/runs))
		if err == nil && ctx.Err() == nil {
			e.DataAlone = alone.Interval
		}
	}
	return e, nil
}

// Rank gives the usual contrast of each variable that may come before an outcome. When ctx ends, it returns those that it finished.
func (s *Study) Rank(ctx context.Context, name, state string) (Ranking, error) {
	y, err := findOutcome(s.task.Data, s.task.Names, name, state)
	if err != nil {
		return Ranking{}, err
	}
	if err := s.learn(ctx); err != nil {
		return Ranking{}, err
	}
	ranking, share := Ranking{Assumption: s.assumption()}, 1/float64(s.task.Data.Len())
	for v := range s.task.Data.Len() {
		c := contrast{cause: s.variable(v), outcome: y}
		if v == y.index || !c.cause.varies() {
			continue
		}
		c.from, c.to = c.cause.usualContrast()
		sampler := s.sampler(c)
		readings := sampler.readings(s.draws.Graphs)
		if shareOf(readings, reading.isZero) == 1 {
			continue
		}
		a, err := sampler.answer(ctx, readings, nil, reporter(ctx, float64(v)*share, share))
		if ranking.Stopped = ctx.Err() != nil; ranking.Stopped {
			break
		}
		if err != nil { // one column's lack of rows must not hide the others
			a.Summary = Summary{Question: c.question(), IsMean: y.isMean(), Text: err.Error()}
		}
		ranking.Effects = append(ranking.Effects, a.Summary)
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
