package effect

import (
	"slices"

	"gonum.org/v1/gonum/stat"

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
	// route is nil unless it takes an instrument or a front door to identify the effect.
	route *route
	// points are the cells to which the cause is set: that of the contrast, and then those of the curve.
	points []float64
	report func(done float64)
	// estimates holds the draws, by the set that was adjusted for. chances holds the propensities, once they are needed.
	estimates map[string]*draws
	chances   []float64
}

func (s *Study) analysis(c contrast, curve []float64, report func(done float64)) *analysis {
	a := &analysis{
		Study: s, contrast: c, order: orderOf(s.task.Knowledge, c.cause.Index, c.outcome.Index),
		points: append([]float64{c.to}, curve...), report: report, estimates: map[string]*draws{},
	}
	if a.ruledOut && len(a.pastOf(c.cause.Index)) > 0 {
		a.ruledOut, a.isSupposed, a.actsOnlyLater = false, false, true
	}
	if a.ruledOut {
		return a
	}
	a.suppose(c.among, before)
	a.suppose(c.instrument, before)
	a.suppose(c.through, after)
	a.graphs = a.read(s.draws.Graphs)
	a.sets = a.choose(a.graphs, a.believedPaths())
	if !a.isIdentified() && (c.chosen == nil || c.instrument != nil) {
		if a.route = a.findRoute(); a.route != nil {
			a.sets = a.route.sets
		}
	}
	return a
}

// step is the analysis of one more contrast, for everyone or for the same subgroup, on the same graphs.
func (a *analysis) step(c contrast, points []float64) *analysis {
	next := *a
	if next.contrast, next.points, next.estimates = c, points, map[string]*draws{}; c.among == nil {
		next.subgroup = everyone
	}
	return &next
}

// answer gives the summary, and what comes from the same draws.
func (a *analysis) answer() (e Effect, err error) {
	e.Summary = Summary{Question: a.question(), IsMean: a.outcome.isMean()}
	switch {
	case a.ruledOut:
		e.Interval, e.Distribution, e.Text = &Interval{}, &Spread{Zero: 1, Shares: []float64{}}, a.ruledOutText()
	case a.route != nil:
		err = a.answerByRoute(&e)
	case !a.isIdentified() && (a.chosen == nil || a.instrument != nil):
		e.Text = a.unidentifiedText()
	default:
		err = a.answerByAdjustment(&e)
	}
	return e, err
}

func (a *analysis) answerByAdjustment(e *Effect) error {
	if err := a.checkSubgroups(); err != nil {
		return err
	}
	all, err := a.drawEach(a.sets)
	if err != nil {
		return err
	}
	e.AdjustFor, e.Interval, e.Distribution = a.likeliest, new(a.covering(all, theEffect)), spreadOf(theEffect(all[0]))
	e.Outcomes = a.outcomes(stat.Mean(all[0].base, nil), e.Estimate)
	e.Ratio, e.Subgroups, e.Order = a.ratio(all, e.Outcomes), a.subgroupEffects(all), a.doubt(all)
	for i := 1; i < len(all[0].changes); i++ {
		change := a.covering(all, func(d *draws) []float64 { return d.changes[i] })
		if i < len(a.points) {
			e.Curve = append(e.Curve, Point{a.points[i], change})
		} else {
			e.Course = append(e.Course, Point{float64(i - len(a.points)), change})
		}
	}
	if e.Text, e.Cautions = a.sentence(*e.Interval), a.cautions(e.Order); a.through == nil {
		return nil
	}
	return a.mediation(e, all)
}

// doubt returns nil if the answer had to suppose nothing about the order.
func (a *analysis) doubt(all fits) *Order {
	if a.doubtful == nil && (!a.isSupposed || a.chosen != nil) {
		return nil
	}
	o := &Order{Unknown: a.doubtful}
	for v, place := range a.places {
		if place == before || slices.Contains(a.narrowest, v) {
			o.Before = append(o.Before, v)
		}
	}
	if len(a.doubtful) > 0 {
		o.AllBefore, o.NoneBefore = new(intervalOf(theEffect(all[1]), a.level)), new(intervalOf(theEffect(all[2]), a.level))
	}
	return o
}

// fits are the draws under the likeliest set, the widest and the narrowest.
type fits [3]*draws

func (a *analysis) drawEach(s sets) (all fits, err error) {
	for i, set := range s.each() {
		a.report(float64(i) / float64(len(all)))
		if all[i], err = a.estimate(set); err != nil {
			break
		}
	}
	return all, err
}

// covering is the interval of some quantity, over all three fits.
func (a *analysis) covering(all fits, quantity func(*draws) []float64) Interval {
	return spanning(func(i int) Interval { return intervalOf(quantity(all[i]), a.level) })
}

// spanning is the estimate under the likeliest set, with an interval that spans those of all three.
// It does not weigh them by the graphs, because learned directions are too often wrong.
func spanning(under func(set int) Interval) Interval {
	likeliest, widest, narrowest := under(0), under(1), under(2)
	return Interval{likeliest.Estimate, min(likeliest.Low, widest.Low, narrowest.Low), max(likeliest.High, widest.High, narrowest.High)}
}

func (a *analysis) withoutSoftBeliefs() (*Interval, error) {
	all, err := a.drawEach(a.choose(a.read(a.draws.DataAlone), dag.NewAncestry(dag.New(len(a.places)))))
	if err != nil {
		return nil, err
	}
	return new(a.covering(all, theEffect)), nil
}
