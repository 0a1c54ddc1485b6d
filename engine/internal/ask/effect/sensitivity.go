package effect

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/model/regress"
)

// Sensitivity says how strong a hidden cause would have to be. The protocol's type of the same name describes the fields.
type Sensitivity struct {
	Text                   string
	Robustness, OfInterval *float64
	Strongest              *Confounder
	EValue                 float64
}

// Confounder is a variable with its partial R² with each end of a link.
type Confounder struct {
	Variable           string
	OfCause, OfOutcome float64
}

func (c Confounder) bias() float64 { return c.OfOutcome * c.OfCause / max(1-c.OfCause, 1e-9) }

// link is the least-squares regression of the outcome on the variable whose link with it a hidden cause would have to imitate.
type link struct {
	// leverage turns a change along the variable's line into Cohen's partial f, and f is that of the regression's own slope.
	leverage, f, freedom float64
	strongest            *Confounder
}

// sensitivity follows Cinelli and Hazlett (2020). An instrument's effect vanishes with its own link to the outcome, and a front door's with the mediator's.
func (a *analysis) sensitivity(e Effect) *Sensitivity {
	x, held, effect := a.cause, a.likeliest, *e.Interval
	place, span := a.cause.places(a.from, a.to)
	rows, subject := a.compared(a.onEitherSide(a.samples(held)[0])), "this effect"
	switch {
	case a.route != nil:
		if x = a.variable(a.route.Variable); a.route.Kind == byFrontDoor {
			held = joined(held, a.cause.Index)
		}
		place, _ = x.places(x.usualContrast())
		rows = observing(a.samples(held)[0], x)
	case a.actsOnlyLater:
		x, effect, subject = a.variable(a.pastOf(x.Index)[0]), e.Course[min(1, a.hold())].Interval, "the first step of this effect"
	case a.isOverTime():
		effect, subject = e.Course[0].Interval, "the first step of this effect"
	}
	l, ok := a.link(rows, x, place, held)
	if !ok {
		return &Sensitivity{Text: "The table has too few rows, beside what is adjusted for, to say how strong a hidden cause would have to be."}
	}
	f, nearest := l.leverage*math.Abs(effect.Estimate/span), l.leverage*max(effect.Low, -effect.High, 0)/math.Abs(span)
	if a.route != nil {
		f, nearest = l.f, max(l.f-distuv.StudentsT{Sigma: 1, Nu: l.freedom}.Quantile((1+a.level)/2)/math.Sqrt(l.freedom), 0)
	}
	s := &Sensitivity{Robustness: new(robustness(f)), OfInterval: new(robustness(nearest)), Strongest: l.strongest}
	if e.Ratio != nil && a.route == nil {
		s.EValue = eValue(e.Ratio.Estimate)
	}
	s.Text = s.words(subject, a.task.Names.List[x.Index%a.data.Present()], a.outcome.Name)
	return s
}

func (a *analysis) link(rows regress.Rows, x *variable, place func(float64) float64, set []int) (l link, ok bool) {
	const slight = 1e-12
	held := slices.DeleteFunc(slices.Concat(a.withPast(set), a.pastOf(a.cause.Index), a.pastOf(a.outcome.Index)), func(v int) bool { return v == x.Index })
	y := a.response(rows)
	partial := regress.NewPartial(rows, y.Within, append(a.mainTerms(held), regress.Given(cellsOf(allRows(rows.Data), x, place))))
	if partial == nil {
		return l, false
	}
	ofCause, ofOutcome := partial.Leftover(cellsOf(rows, x, place), len(held)), partial.Leftover(divided(y.Values, a.outcome.unit()), len(held)+1)
	own := ofOutcome.Share(len(held))
	l = link{leverage: math.Sqrt(ofCause.Squares/(ofOutcome.Squares+slight)) / a.outcome.unit(), f: math.Sqrt(own / max(1-own, slight)), freedom: partial.Freedom}
	for i, v := range held {
		if v >= a.data.Present() {
			continue
		}
		if c := (Confounder{a.task.Names.List[v], ofCause.Share(i), ofOutcome.Share(i)}); l.strongest == nil || c.bias() > l.strongest.bias() {
			l.strongest = &c
		}
	}
	return l, true
}

// robustness is the share of both ends' residual variance that a hidden cause must explain to bias a link by f.
func robustness(f float64) float64 { return 2 * f / (f + math.Hypot(f, 2)) }

// eValue is the least ratio that a hidden cause must have with both ends to explain a ratio away (VanderWeele and Ding, 2017).
func eValue(ratio float64) float64 {
	ratio = max(ratio, 1/ratio)
	return ratio + math.Sqrt(ratio*(ratio-1))
}

func (s Sensitivity) words(subject, cause, outcome string) string {
	text := fmt.Sprintf("To explain %s away, a hidden cause would have to account for %s of what is left unexplained in both %s and %s", subject, finePercent(*s.Robustness), cause, outcome)
	if *s.OfInterval > 0 {
		text += fmt.Sprintf(", and for %s to bring the interval to zero.", finePercent(*s.OfInterval))
	} else {
		text += "; the interval holds zero already."
	}
	if c := s.Strongest; c != nil {
		text += fmt.Sprintf(" The strongest measured variable, %s, accounts for %s of %s and %s of %s.", c.Variable, finePercent(c.OfCause), cause, finePercent(c.OfOutcome), outcome)
	}
	if s.EValue > 0 {
		text += fmt.Sprintf(" The E-value is %.2f: the hidden cause would need at least that risk ratio with both %s and %s.", s.EValue, cause, outcome)
	}
	return text
}

func (a *analysis) mainTerms(set []int) []regress.Terms {
	return lists.Map(a.covariates(set), (*regress.Variable).Main)
}
