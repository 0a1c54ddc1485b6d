package effect

import (
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
)

// Order is the doubt about what came before the cause. The protocol's EffectOrder describes the fields.
type Order struct {
	Before, Unknown       []int
	AllBefore, NoneBefore *Interval
}

// analysis is the work on one question.
type analysis struct {
	*Study
	contrast
	order
	// actsOnlyLater says that the order rules out an effect within one step of a series, which leaves one on later steps.
	actsOnlyLater bool
	graphs        readings
	sets
	// points are the cells to which the cause is set: that of the contrast, and then those of the curve.
	points []float64
	report func(done float64)
	// estimates holds the draws at each point, by the set that was adjusted for.
	estimates map[string][][]float64
}

func (s *Study) analysis(c contrast, curve []float64, report func(done float64)) *analysis {
	a := &analysis{
		Study: s, contrast: c, order: orderOf(s.task.Knowledge, c.cause.Index, c.outcome.Index),
		points: append([]float64{c.to}, curve...), report: report, estimates: map[string][][]float64{},
	}
	if a.ruledOut && len(a.pastOf(c.cause.Index)) > 0 {
		a.ruledOut, a.isSupposed, a.actsOnlyLater = false, false, true
	}
	if !a.ruledOut {
		a.graphs = a.read(s.draws.Graphs)
		a.sets = a.choose(a.graphs, a.believedPaths())
	}
	return a
}

// answer gives the summary, and what comes from the same draws.
func (a *analysis) answer() (e Effect, err error) {
	e.Summary = Summary{Question: a.question(), IsMean: a.outcome.isMean()}
	switch {
	case a.ruledOut:
		e.Interval, e.Distribution, e.Text = &Interval{}, &Spread{Zero: 1, Shares: []float64{}}, a.ruledOutText()
		return e, nil
	case !a.isIdentified() && a.chosen == nil:
		e.Text = a.unidentifiedText()
		return e, nil
	}
	draws, err := a.drawEach(a.sets)
	if err != nil {
		return e, err
	}
	e.AdjustFor, e.Interval, e.Distribution = a.likeliest, new(a.covering(draws, 0)), spreadOf(draws[0][0])
	for i, at := range a.points[1:] {
		e.Curve = append(e.Curve, Point{at, a.covering(draws, 1+i)})
	}
	for step := range draws[0][len(a.points):] {
		e.Course = append(e.Course, Point{float64(step), a.covering(draws, len(a.points)+step)})
	}
	if a.doubtful != nil || a.isSupposed && a.chosen == nil {
		isKnown := func(v int) bool { return a.places[v] == before || slices.Contains(a.narrowest, v) }
		e.Order = &Order{Unknown: a.doubtful}
		for v := range a.places {
			if isKnown(v) {
				e.Order.Before = append(e.Order.Before, v)
			}
		}
	}
	if len(a.doubtful) > 0 {
		e.Order.AllBefore, e.Order.NoneBefore = new(intervalOf(draws[1][0], a.level)), new(intervalOf(draws[2][0], a.level))
	}
	e.Text, e.Cautions = a.sentence(*e.Interval), a.cautions(e.Order)
	return e, nil
}

// drawEach returns the draws under the likeliest set, the widest and the narrowest.
func (a *analysis) drawEach(s sets) (draws [3][][]float64, err error) {
	for i, set := range [][]int{s.likeliest, s.widest, s.narrowest} {
		a.report(float64(i) / float64(len(draws)))
		if draws[i], err = a.estimate(set); err != nil {
			break
		}
	}
	return draws, err
}

// covering is the estimate under the likeliest set, with an interval that spans those of all three.
// It does not weigh them by the graphs, because learned directions are too often wrong.
func (a *analysis) covering(draws [3][][]float64, point int) Interval {
	each := lists.Map(draws[:], func(draws [][]float64) Interval { return intervalOf(draws[point], a.level) })
	return Interval{each[0].Estimate, min(each[0].Low, each[1].Low, each[2].Low), max(each[0].High, each[1].High, each[2].High)}
}

func (a *analysis) withoutSoftBeliefs() (*Interval, error) {
	draws, err := a.drawEach(a.choose(a.read(a.draws.DataAlone), dag.NewAncestry(dag.New(len(a.places)))))
	if err != nil {
		return nil, err
	}
	return new(a.covering(draws, 0)), nil
}
