package api_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func inTiers(csv string, tiers ...string) api.LearnRequest {
	r := api.LearnRequest{Data: api.Data{File: file("study.csv", csv)}}
	for _, tier := range tiers {
		r.Knowledge.Tiers = append(r.Knowledge.Tiers, strings.Fields(tier))
	}
	return r
}

func effectOf(t *testing.T, r api.LearnRequest, cause, outcome string) api.Effect {
	t.Helper()
	e, err := call[api.Effect](t.Context(), newEngine(), "effect", api.EffectRequest{LearnRequest: r, Question: api.EffectQuestion{Cause: cause, Outcome: outcome}})
	testkit.OK(t, err)
	return e
}

func holds(i *api.Interval, x float64) bool { return i != nil && i.Low <= x && x <= i.High }

func cautionKinds(e api.Effect) (kinds []string) {
	for _, caution := range e.Cautions {
		kinds = append(kinds, caution.Kind)
	}
	return kinds
}

// simpson has a drug that adds 15 points to recovery, but goes mostly to the severe cases.
const simpson = `severe,drug,recovered,cases
no,no,no,160
no,no,yes,640
no,yes,no,10
no,yes,yes,190
yes,no,no,140
yes,no,yes,60
yes,yes,no,440
yes,yes,yes,360`

func simpsonRequest() api.LearnRequest {
	r := inTiers(simpson, "severe", "drug", "recovered")
	r.Data.Recipe = &api.Recipe{Counts: new("cases")}
	return r
}

func TestSimpsonsParadoxGetsTheStandardisedDifference(t *testing.T) {
	e := effectOf(t, simpsonRequest(), "drug", "recovered")
	standardError := math.Sqrt(.8*.2/800+.95*.05/200+.3*.7/200+.45*.55/800) / 2
	if !testkit.Near(e.Estimate, 0.15, 0.005) || !testkit.Near((e.High-e.Low)/(2*1.645*standardError), 1, 0.15) {
		t.Errorf("got %+v, want 0.15 with a standard error of %.3f", e.Interval, standardError)
	}
	if !testkit.Near(e.Plain.Estimate, 0.55-0.7, 1e-9) || !slices.Equal(e.AdjustFor, []string{"severe"}) || e.Adjustment.ValidShare != 1 || len(e.Cautions) > 0 {
		t.Errorf("got %+v, plain %+v", e, e.Plain)
	}
	for _, phrase := range []string{"drug to “yes” rather than “no” raises the probability that recovered is “yes” by 1", "90% interval", "adjusted for severe."} {
		if !strings.Contains(e.Text, phrase) {
			t.Errorf("%q lacks %q", e.Text, phrase)
		}
	}
	if sum := e.Distribution.Zero + floats.Sum(e.Distribution.Shares); !testkit.Near(sum, 1, 1e-9) {
		t.Errorf("the distribution sums to %g", sum)
	}
}

// dosed has a total effect of 2 for each unit of dose, half of it through level. Age confounds it, and note is a result of both ends.
func dosed(rows int, blank func(*rand.Rand) bool) string {
	return tabulate("age,dose,level,gain,note", rows, func(_ int, random *rand.Rand) []any {
		age := random.NormFloat64()
		dose := age + random.NormFloat64()
		level := dose + random.NormFloat64()
		gain := dose + level - 3*age + random.NormFloat64()
		cells := []any{age, dose, level, gain, dose + gain + random.NormFloat64()}
		for i, cell := range cells {
			cells[i] = pick(blank(random), "", fmt.Sprintf("%.3f", cell))
		}
		return cells
	})
}

func never(*rand.Rand) bool { return false }

func TestANumbersEffectIsInItsOwnUnits(t *testing.T) {
	r := api.EffectRequest{LearnRequest: inTiers(dosed(400, never), "age", "dose", "level", "gain", "note")}
	r.Question = api.EffectQuestion{Cause: "DOSE", Outcome: "gain", From: "-1", To: "0,5"}
	e, err := newEngine().Effect(t.Context(), r)
	testkit.OK(t, err)
	if e.Measure != "mean" || !holds(e.Interval, 3) || e.High-e.Low > 1 || holds(e.Plain, 3) || !slices.Equal(e.AdjustFor, []string{"age"}) {
		t.Errorf("got %+v and plain %+v: %s", e.Interval, e.Plain, e.Text)
	}
	for _, point := range e.Curve {
		if !testkit.Near(point.Estimate, 2*(point.At+1), 0.5) {
			t.Errorf("the curve has %+v", point)
		}
	}
	var avoided []string
	for _, a := range e.Adjustment.Avoid {
		avoided = append(avoided, a.Variable+" "+a.Role)
	}
	if len(e.Curve) < 10 || !slices.Equal(avoided, []string{"level mediator", "note descendant"}) || !slices.Contains(e.Adjustment.Confounding, api.Arc{From: "age", To: "dose"}) {
		t.Errorf("got %d points and %+v", len(e.Curve), e.Adjustment)
	}
}

func TestMissingCellsWidenAnEffectAndDoNotShrinkIt(t *testing.T) {
	ask := func(csv string) *api.Interval {
		r := api.EffectRequest{LearnRequest: inTiers(csv, "age", "dose", "level", "gain", "note")}
		r.Question = api.EffectQuestion{Cause: "dose", Outcome: "gain", From: "-1", To: "1"}
		e, err := newEngine().Effect(t.Context(), r)
		testkit.OK(t, err)
		return e.Interval
	}
	const patterns = 6
	csv, shift, width := dosed(120, never), 0.0, 0.0
	whole := ask(csv)
	for seed := range patterns {
		gapped := ask(blanked(csv, 0.15, seed))
		shift, width = shift+(gapped.Estimate-whole.Estimate)/patterns, width+(gapped.High-gapped.Low)/patterns
		if !holds(gapped, whole.Estimate) {
			t.Errorf("whole %+v, with gaps %+v", whole, gapped)
		}
	}
	if math.Abs(shift) > (whole.High-whole.Low)/4 || width <= whole.High-whole.Low {
		t.Errorf("on average, gaps move the estimate of %+v by %g, and give a width of %g", whole, shift, width)
	}
}

func TestAWeakEffectIsNotSurelyZero(t *testing.T) {
	r := inTiers("x,y\n"+strings.Repeat("a,no\nb,yes\n", 17)+strings.Repeat("a,yes\nb,no\n", 13), "x", "y")
	if arcs := learn(t, newEngine(), r).Arcs; len(arcs) > 0 {
		t.Fatalf("the link shows: %+v", arcs)
	}
	if e := effectOf(t, r, "x", "y"); e.Estimate < 0.03 || !holds(e.Interval, 4.0/30) || !holds(e.Interval, 0) || !strings.Contains(e.Text, "changes") {
		t.Errorf("got %+v: %s", e.Interval, e.Text)
	}
	if e := effectOf(t, r, "y", "x"); *e.Interval != (api.Interval{}) || !strings.Contains(e.Text, "cannot change") {
		t.Errorf("against the tiers, got %+v: %s", e.Interval, e.Text)
	}
}

func TestTheQuestionGivesTheOrderThatNothingElseDoes(t *testing.T) {
	r := inTiers("x,y\n" + strings.Repeat("a,no\nb,yes\n", 80) + strings.Repeat("a,yes\nb,no\n", 20))
	for _, pair := range [][2]string{{"x", "y"}, {"y", "x"}} {
		e := effectOf(t, r, pair[0], pair[1])
		if !testkit.Near(e.Estimate, 0.6, 0.03) || holds(e.Interval, 0) || !strings.HasPrefix(e.Text, "If "+pair[0]+" comes before "+pair[1]) {
			t.Errorf("got %+v: %s", e.Interval, e.Text)
		}
	}
	r.Knowledge.Tiers = [][]string{{"x"}, {"y"}}
	if e := effectOf(t, r, "x", "y"); e.Order != nil || !strings.HasPrefix(e.Text, "Setting") {
		t.Errorf("with tiers, got %+v", e)
	}
}

func TestAnIntervalCoversBothPlacesOfAVariableUntilTiersSettleIt(t *testing.T) {
	r := simpsonRequest()
	r.Knowledge.Tiers = nil
	e := effectOf(t, r, "drug", "recovered")
	if !holds(e.Interval, 0.15) || !holds(e.Interval, -0.15) || !slices.Equal(e.Order.Unknown, []string{"severe"}) || !slices.Contains(cautionKinds(e), "direction") {
		t.Fatalf("got %+v", e)
	}
	if !testkit.Near(e.Order.AllBefore.Estimate, 0.15, 0.01) || !testkit.Near(e.Order.NoneBefore.Estimate, -0.15, 0.01) {
		t.Errorf("got %+v and %+v", e.Order.AllBefore, e.Order.NoneBefore)
	}
}

func TestAChosenSetIsUsedAndObjectedTo(t *testing.T) {
	r := api.EffectRequest{LearnRequest: inTiers(dosed(400, never), "age", "dose", "level", "gain", "note")}
	for _, c := range []struct {
		set       []string
		effect    float64
		objection string
	}{
		{[]string{"age"}, 2, ""},
		{[]string{"age", "level"}, 1, "Your set holds level"},
		{[]string{}, 0.5, "leaves out what came before dose and may confound it: age"},
	} {
		r.Question = api.EffectQuestion{Cause: "dose", Outcome: "gain", From: "0", To: "1", Adjust: c.set}
		e, err := call[api.Effect](t.Context(), newEngine(), "effect", r)
		testkit.OK(t, err)
		objections := fmt.Sprint(e.Cautions)
		if !testkit.Near(e.Estimate, c.effect, 0.3) || !slices.Equal(e.AdjustFor, c.set) || !strings.Contains(objections, c.objection) || (c.objection == "") != (len(e.Cautions) == 0) {
			t.Errorf("%v: got %s %s", c.set, e.Text, objections)
		}
	}
}

func TestAColliderOfTwoUnmeasuredCausesIsNotAdjustedFor(t *testing.T) {
	r := inTiers(tabulate("m,x,y", 600, func(_ int, random *rand.Rand) []any {
		u, v := random.NormFloat64(), random.NormFloat64()
		x := u + random.NormFloat64()/2
		return []any{u + v + random.NormFloat64()/2, x, x + 2*v}
	}), "m", "x", "y")
	r.Knowledge.Confounded = []api.Arc{{From: "m", To: "x"}, {From: "m", To: "y"}}
	if e := effectOf(t, r, "x", "y"); slices.Contains(e.AdjustFor, "m") {
		t.Errorf("got %s", e.Text)
	}
}

func TestAnUnmeasuredCauseLeavesNoNumberUnlessAdjustmentBlocksIt(t *testing.T) {
	r := simpsonRequest()
	r.Knowledge.Confounded = []api.Arc{{From: "recovered", To: "drug"}}
	if e := effectOf(t, r, "drug", "recovered"); e.Interval != nil || e.Distribution != nil || !strings.Contains(e.Text, "drug ↔ recovered") {
		t.Errorf("got %+v", e)
	}
	r.Knowledge.Confounded = []api.Arc{{From: "severe", To: "drug"}}
	if e := effectOf(t, r, "drug", "recovered"); !holds(e.Interval, 0.15) || !strings.Contains(e.Assumption, "other than those stated") {
		t.Errorf("got %+v", e)
	}
}

func TestAContrastWithoutComparableRowsIsFlagged(t *testing.T) {
	for name, csv := range map[string]string{
		"the covariate decides the cause": tabulate("site,drug,cured", 300, func(i int, random *rand.Rand) []any {
			return []any{[]string{"north", "south", "west"}[i%3], bit(i%3 == 0), bit(random.Float64() < []float64{0.5, 0.1, 0.9}[i%3])}
		}),
		"one side is rare": tabulate("site,drug,cured", 100, func(i int, random *rand.Rand) []any { return []any{i % 2, bit(i < 2), random.IntN(2)} }),
	} {
		if e := effectOf(t, inTiers(csv, "site", "drug", "cured"), "drug", "cured"); !slices.Contains(cautionKinds(e), "overlap") {
			t.Errorf("%s: got %+v", name, e)
		}
	}
}

func TestRowsInWhichAMediatorWasSetDoNotDiluteAnEffect(t *testing.T) {
	r := inTiers(tabulate("x,m,y,set", 1200, func(i int, random *rand.Rand) []any {
		x, isSet := random.IntN(2), i%2 == 0
		m := pick(isSet, random.IntN(2), x^bit(random.Float64() < 0.1))
		return []any{x, m, m ^ bit(random.Float64() < 0.1), pick(isSet, "m", "")}
	}), "x", "m", "y")
	r.Data.Recipe = &api.Recipe{Interventions: "set"}
	if e := effectOf(t, r, "x", "y"); !testkit.Near(e.Estimate, 0.8*0.8, 0.06) {
		t.Errorf("got %+v", e.Interval)
	}
}

func TestASmallCountGivesItsMean(t *testing.T) {
	r := inTiers(tabulate("x,visits", 200, func(i int, random *rand.Rand) []any { return []any{i % 2, 2*(i%2) + random.IntN(3)} }), "x", "visits")
	if e := effectOf(t, r, "x", "visits"); e.Measure != "mean" || !testkit.Near(e.Estimate, 2, 0.3) {
		t.Errorf("got %s", e.Text)
	}
}

func TestBadQuestionsNameTheirCause(t *testing.T) {
	r := inTiers(tabulate("drug,dose,cured,ward", 40, func(i int, _ *rand.Rand) []any {
		return []any{pick(i%2 == 0, "yes", "no"), 10.5 + float64(i), i % 3 % 2, "A"}
	}))
	for phrase, q := range map[string]api.EffectQuestion{
		"“drug” is both the cause and the outcome":              {Cause: "drug", Outcome: "Drug"},
		"“drug” has no state “yess” (the nearest is “yes”)":     {Cause: "drug", Outcome: "cured", To: "yess"},
		"“cured” has no state “maybe”":                          {Cause: "drug", Outcome: "cured", State: "maybe"},
		"“ward” has the same value in every row":                {Cause: "ward", Outcome: "cured"},
		"99 is outside the data: “dose” runs from 10.5 to 49.5": {Cause: "dose", Outcome: "cured", To: "99"},
		"“drug” is set to no on both sides":                     {Cause: "drug", Outcome: "cured", From: "no", To: "no"},
		"“drugs”":                                               {Cause: "drugs", Outcome: "cured"},
	} {
		_, err := newEngine().Effect(t.Context(), api.EffectRequest{LearnRequest: r, Question: q})
		testkit.Refused(t, err, phrase)
	}
}

func TestCausesAreRankedWithTheAnswersOfTheirOwnQuestions(t *testing.T) {
	r := inTiers(dosed(150, never), "age", "dose", "level", "gain", "note")
	causes, err := call[api.Causes](t.Context(), newEngine(), "causes", api.CausesRequest{LearnRequest: r, Outcome: "gain"})
	testkit.OK(t, err)
	if len(causes.Effects) != 3 || causes.Effects[2].Cause != "age" {
		t.Fatalf("got %+v", causes.Effects)
	}
	for _, ranked := range causes.Effects {
		if alone := effectOf(t, r, ranked.Cause, "gain"); !reflect.DeepEqual(alone.EffectSummary, ranked) {
			t.Errorf("ranked %+v, alone %+v", ranked, alone.EffectSummary)
		}
	}
}

func TestAnEffectSaysThatItsRunWasStopped(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	r := api.EffectRequest{LearnRequest: inTiers(blanked(dosed(100, never), 0.05, 1), "age", "dose"), Question: api.EffectQuestion{Cause: "dose", Outcome: "gain"}}
	engine := newEngine()
	_, err := engine.Describe(t.Context(), r.Data)
	testkit.OK(t, err)
	e, err := engine.Effect(stopped, r)
	testkit.OK(t, err)
	if !slices.Contains(cautionKinds(e), "stopped") || !slices.Contains(e.AdjustFor, "age") {
		t.Errorf("got %+v", e)
	}
}

func TestAnEffectSaysThatItsRunHasNotSettled(t *testing.T) {
	t.Parallel()
	// Two hidden factors drive all the columns, so that very different networks fit about as well.
	names := testkit.Names(120)
	r := inTiers(tabulate(strings.Join(names, ","), 60, func(_ int, random *rand.Rand) (cells []any) {
		u, v := random.NormFloat64(), random.NormFloat64()
		for i := range names {
			cells = append(cells, u*math.Cos(float64(i))+v*math.Sin(float64(i))+random.NormFloat64()/3)
		}
		return cells
	}))
	engine := newEngine()
	if learn(t, engine, r).Convergence.Settled {
		t.Fatal("the run settled")
	}
	e, err := engine.Effect(t.Context(), api.EffectRequest{LearnRequest: r, Question: api.EffectQuestion{Cause: names[0], Outcome: names[1], Adjust: []string{}}})
	testkit.OK(t, err)
	if !slices.Contains(cautionKinds(e), "unsettled") {
		t.Errorf("got %+v", e.Cautions)
	}
}

func TestAStraightLineCostsAboutWhatItDoesInLeastSquares(t *testing.T) {
	const rows = 250
	var ratios []float64
	for seed := range 40 {
		random, design, y := testkit.Seeded(seed), mat.NewDense(rows, 3, nil), mat.NewVecDense(rows, nil)
		r := api.EffectRequest{Question: api.EffectQuestion{Cause: "x", Outcome: "y", From: "-1", To: "1"}}
		r.LearnRequest = inTiers(tabulate("z,x,y", rows, func(i int, _ *rand.Rand) []any {
			z := random.NormFloat64()
			x := z + random.NormFloat64()
			design.SetRow(i, []float64{1, x, z})
			y.SetVec(i, x+z+random.NormFloat64())
			return []any{z, x, y.AtVec(i)}
		}), "z", "x", "y")
		var slopes, residuals mat.VecDense
		var inverse mat.Dense
		testkit.OK(t, slopes.SolveVec(design, y))
		residuals.MulVec(design, &slopes)
		residuals.SubVec(y, &residuals)
		inverse.Mul(design.T(), design)
		testkit.OK(t, inverse.Inverse(&inverse))
		width := 2 * 2 * 1.651 * math.Sqrt(inverse.At(1, 1)*mat.Dot(&residuals, &residuals)/(rows-3))
		e, err := newEngine().Effect(t.Context(), r)
		testkit.OK(t, err)
		if ratios = append(ratios, (e.High-e.Low)/width); !holds(e.Interval, 2*slopes.AtVec(1)) {
			t.Errorf("seed %d: got %+v, and least squares has %g", seed, e.Interval, 2*slopes.AtVec(1))
		}
	}
	mean := stat.Mean(ratios, nil)
	if t.Logf("the intervals are %.2f times as wide on average: %.2f", mean, slices.Sorted(slices.Values(ratios))); mean > 1.3 || slices.Min(ratios) < 0.85 {
		t.Fail()
	}
}

func TestAnySearchGivesTheSameEffectWhereTiersSayWhatToAdjustFor(t *testing.T) {
	r := simpsonRequest()
	averaged := effectOf(t, r, "drug", "recovered")
	r.Settings.Search = "hc"
	if e := effectOf(t, r, "drug", "recovered"); *e.Interval != *averaged.Interval {
		t.Errorf("got %+v, and by default %+v", e.Interval, averaged.Interval)
	}
}
