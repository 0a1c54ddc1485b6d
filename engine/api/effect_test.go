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
	csv := dosed(120, never)
	if whole, gapped := ask(csv), ask(blanked(csv, 0.15, 1)); !holds(gapped, 4) || gapped.High-gapped.Low <= whole.High-whole.Low || !testkit.Near(gapped.Estimate, whole.Estimate, 0.5) {
		t.Errorf("whole %+v, with gaps %+v", whole, gapped)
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

func TestAnOpenDirectionSplitsTheAnswerUntilItIsStated(t *testing.T) {
	r := inTiers("x,y\n" + strings.Repeat("a,no\nb,yes\n", 80) + strings.Repeat("a,yes\nb,no\n", 20))
	e := effectOf(t, r, "x", "y")
	if e.Split == nil || !holds(e.Interval, 0) || !holds(e.Interval, 0.6) {
		t.Fatalf("got %+v", e)
	}
	for _, side := range e.Split.Sides {
		if !testkit.Near(side.Estimate, pick(side.From == "x", 0.6, 0), 0.03) || !testkit.Near(side.Probability, 0.5, 0.2) {
			t.Errorf("got %+v", side)
		}
	}
	r.Knowledge.Beliefs = []api.Belief{{From: "x", To: "y", Forward: 0.9, None: 0.1}}
	if e := effectOf(t, r, "x", "y"); e.Split != nil || e.Low < 0.4 || e.DataAlone == nil {
		t.Errorf("got %+v", e)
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

func TestAStoppedEffectAnswersAndSaysSo(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	r := api.EffectRequest{LearnRequest: simpsonRequest(), Question: api.EffectQuestion{Cause: "drug", Outcome: "recovered"}}
	engine := newEngine()
	learn(t, engine, r.LearnRequest)
	e, err := engine.Effect(stopped, r)
	testkit.OK(t, err)
	// Had it learned again, the stop would have left it no graph with the confounder.
	if !testkit.Near(e.Estimate, 0.15, 0.03) || !slices.Equal(cautionKinds(e), []string{"stopped"}) {
		t.Errorf("got %+v", e)
	}
}

func TestOneGraphsEffectSaysThatItIs(t *testing.T) {
	r := simpsonRequest()
	r.Settings.Search = "hc"
	if e := effectOf(t, r, "drug", "recovered"); !holds(e.Interval, 0.15) || !slices.Equal(cautionKinds(e), []string{"one-graph"}) {
		t.Errorf("got %+v", e)
	}
}
