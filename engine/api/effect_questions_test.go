package api_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func ask(t *testing.T, r api.LearnRequest, q api.EffectQuestion) api.Effect {
	t.Helper()
	e, err := call[api.Effect](t.Context(), newEngine(), "effect", api.EffectRequest{LearnRequest: r, Question: q, Level: 0.95})
	testkit.OK(t, err)
	return e
}

func says(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q lacks %q", text, phrase)
		}
	}
}

func publishedStudy(t *testing.T, name string) (r api.LearnRequest, csv string) {
	t.Helper()
	csv = testkit.SharedText(t, "real/studies/"+name+".csv")
	r, err := request(t, newEngine(), file(name+".csv", csv), file("tiers.csv", testkit.SharedText(t, "real/studies/"+name+".tiers.csv")))
	testkit.OK(t, err)
	return r, csv
}

// columnsOf reads some columns of a table of numbers into a matrix, with ones for the name "1".
func columnsOf(csv string, names ...string) *mat.Dense {
	lines := strings.Fields(csv)
	m, header := mat.NewDense(len(lines)-1, len(names), nil), strings.Split(lines[0], ",")
	for i, line := range lines[1:] {
		for j, name := range names {
			value := 1.0
			if name != "1" {
				value, _ = strconv.ParseFloat(strings.Split(line, ",")[slices.Index(header, name)], 64)
			}
			m.Set(i, j, value)
		}
	}
	return m
}

// tOfFirst is the t statistic of the first term of least squares, and its degrees of freedom.
func tOfFirst(csv, response string, terms ...string) (tValue, freedom float64) {
	x, y := columnsOf(csv, append(terms, "1")...), columnsOf(csv, response)
	var cross, inverse, slopes, residuals mat.Dense
	cross.Mul(x.T(), x)
	_ = inverse.Inverse(&cross)
	_ = slopes.Solve(x, y)
	residuals.Mul(x, &slopes)
	residuals.Sub(y, &residuals)
	rows, width := x.Dims()
	freedom = float64(rows - width)
	return slopes.At(0, 0) / (mat.Norm(&residuals, 2) * math.Sqrt(inverse.At(0, 0)/freedom)), freedom
}

func TestAnAnswerGivesBothOutcomesAndTheirRatio(t *testing.T) {
	e := ask(t, simpsonRequest(), api.EffectQuestion{Cause: "drug", Outcome: "recovered"})
	if !testkit.Near(e.Outcomes.From, 0.55, 0.01) || !testkit.Near(e.Outcomes.To, 0.7, 0.01) || !testkit.Near(e.Ratio.Estimate, 0.7/0.55, 0.02) || !holds(e.Ratio, 0.7/0.55) || e.Ratio.Low <= 1 {
		t.Errorf("got %+v and %+v", e.Outcomes, e.Ratio)
	}
	if r := e.Ratio.Estimate; !testkit.Near(e.Sensitivity.EValue, r+math.Sqrt(r*(r-1)), 1e-9) {
		t.Errorf("got %+v", e.Sensitivity)
	}
	severe := e.Comparison.Lines[slices.IndexFunc(e.Comparison.Lines, func(l api.ComparedLine) bool { return l.Variable == "severe" && l.State == "yes" })]
	if e.Comparison.Cases != (api.Sides{From: 1000, To: 1000}) || !testkit.Near(severe.Mean.To, 0.8, 1e-9) || !testkit.Near(severe.Balance.Before, 0.6/0.4, 1e-9) || math.Abs(severe.Balance.After) > 0.05 {
		t.Errorf("got %+v, %+v", severe, severe.Balance)
	}
	says(t, e.Methods, "2,000 observations", "adjusted for severe", "logistic regression", "95% interval")
	if strings.Contains(e.Methods, "imputed") || len(e.Sources) != 5 {
		t.Errorf("got %s, citing %q", e.Methods, e.Sources)
	}
}

// uneven has a drug that adds 1 for the young and 5 for the old, and goes to 20% of the young and 80% of the old.
var uneven = tabulate("old,drug,gain", 800, func(i int, random *rand.Rand) []any {
	old := float64(i % 2)
	drug := pick(random.Float64() < 0.2+0.6*old, 1.0, 0.0)
	return []any{old, drug, fmt.Sprintf("%.3f", 10+3*old+drug*(1+4*old)+random.NormFloat64())}
})

func TestAnEffectIsThatOfThoseAskedAbout(t *testing.T) {
	for _, c := range []struct {
		among, state  string
		effect, under float64
	}{{"", "", 3, 11.5}, {"old", "", 3, 11.5}, {"old", "0", 1, 10}, {"old", "1", 5, 13}, {"drug", "", 4.2, 12.4}, {"drug", "0", 1.8, 10.6}} {
		e := ask(t, inTiers(uneven, "old", "drug", "gain"), api.EffectQuestion{Cause: "drug", Outcome: "gain", Among: c.among, AmongState: c.state})
		if !testkit.Near(e.Estimate, c.effect, 0.3) || !testkit.Near(e.Outcomes.From, c.under, 0.3) || len(e.Subgroups) != pick(c.among == "", 0, 2) {
			t.Errorf("%+v: got %s, from %+v", c, e.Text, e.Outcomes)
		}
		if c.among == "old" && (!testkit.Near(e.Subgroups[0].Estimate, 1, 0.3) || !testkit.Near(e.Subgroups[1].Estimate, 5, 0.3) || e.Subgroups[1].Cases != 400) {
			t.Errorf("got %+v", e.Subgroups)
		}
	}
}

func TestLalondeAmongTheTreatedHoldsTheExperiment(t *testing.T) {
	r, _ := publishedStudy(t, "lalonde")
	e := ask(t, r, api.EffectQuestion{Cause: "treat", Outcome: "re78", Among: "treat"})
	if says(t, e.Text, "among those whose treat is “1”"); !holds(e.Interval, 1794) || !testkit.Near(e.Outcomes.To, 6349.1, 1) {
		t.Errorf("got %s, %+v", e.Text, e.Outcomes)
	}
}

func TestPoorOverlapSaysWhomTheAnswerSpeaksFor(t *testing.T) {
	r := inTiers(tabulate("site,drug,gain", 600, func(i int, random *rand.Rand) []any {
		return []any{[]string{"north", "south"}[i%2], bit(i%2 == 0 && random.Float64() < 0.5), random.NormFloat64()}
	}), "site", "drug", "gain")
	e := ask(t, r, api.EffectQuestion{Cause: "drug", Outcome: "gain"})
	says(t, fmt.Sprint(e.Cautions), "the other 50%, of whom 100% have site “north”", "ask for the effect among them")
	if e := ask(t, r, api.EffectQuestion{Cause: "drug", Outcome: "gain", Among: "drug"}); len(e.Cautions) > 0 {
		t.Errorf("among the treated, got %+v", e.Cautions)
	}
}

func TestBerkeleysGapPassesThroughTheDepartments(t *testing.T) {
	r, _ := publishedStudy(t, "berkeley")
	e := ask(t, r, api.EffectQuestion{Cause: "Gender", Outcome: "Admit", From: "Female", To: "Male", State: "Admitted", Through: "Dept"})
	if !testkit.Near(e.Estimate, 0.142, 0.005) || e.Direct.Estimate < -0.08 || e.Direct.Estimate > 0.01 || !testkit.Near(e.Direct.Estimate+e.Indirect.Estimate, e.Estimate, 1e-9) {
		t.Errorf("got %s %s", e.Text, e.Mediation)
	}
}

func TestAMediatorSplitsAnEffectUnlessTheGraphForbids(t *testing.T) {
	r, q := inTiers(dosed(500, never), "age", "dose", "level", "gain", "note"), api.EffectQuestion{Cause: "dose", Outcome: "gain", From: "0", To: "1", Through: "level"}
	if e := ask(t, r, q); !testkit.Near(e.Direct.Estimate, 1, 0.2) || !testkit.Near(e.Indirect.Estimate, 1, 0.2) {
		t.Errorf("got %s", e.Mediation)
	}
	refused := func(r api.LearnRequest, q api.EffectQuestion, why string) {
		t.Helper()
		e := ask(t, r, q)
		if says(t, e.Mediation, why); e.Direct != nil || e.Indirect != nil || e.Interval == nil {
			t.Errorf("got %+v", e)
		}
	}
	for through, why := range map[string]string{"age": "dose cannot change age", "note": "note cannot change gain"} {
		refused(r, api.EffectQuestion{Cause: "dose", Outcome: "gain", Through: through}, why)
	}
	r.Knowledge.Confounded = []api.Arc{{From: "level", To: "gain"}}
	refused(r, q, "an unmeasured cause drives both it and gain")
	refused(inTiers(tabulate("dose,first,level,gain", 500, func(_ int, random *rand.Rand) []any {
		dose := random.NormFloat64()
		first := dose + random.NormFloat64()
		level := first + random.NormFloat64()
		return []any{dose, first, level, first + level + random.NormFloat64()}
	}), "dose", "first", "level", "gain"), q, "another result of dose drives both")
}

func TestSchoolingAgreesWithTwoStageLeastSquares(t *testing.T) {
	r, csv := publishedStudy(t, "schooling")
	r.Knowledge.Confounded = []api.Arc{{From: "educ", To: "lwage"}}
	r.Knowledge.Beliefs = []api.Belief{likely("nearc4", "educ")}
	e := ask(t, r, api.EffectQuestion{Cause: "educ", Outcome: "lwage", From: "12", To: "13"})
	instruments := columnsOf(csv, "nearc4", "age", "black", "south66", "smsa66", "1").T()
	var left, right, slopes mat.Dense
	left.Mul(instruments, columnsOf(csv, "educ", "age", "black", "south66", "smsa66", "1"))
	right.Mul(instruments, columnsOf(csv, "lwage"))
	testkit.OK(t, slopes.Solve(&left, &right))
	if !testkit.Near(e.Estimate, slopes.At(0, 0), 1e-6) || e.Route.Kind != "instrument" || e.Route.Variable != "nearc4" || len(e.Route.Arcs) != 1 {
		t.Errorf("got %s by %+v, want %g", e.Text, e.Route, slopes.At(0, 0))
	}
}

// offered has an effect of 1, which a hidden cause makes look like more.
func offered(pull float64) api.LearnRequest {
	return inTiers(tabulate("offer,dose,gain", 600, func(i int, random *rand.Rand) []any {
		hidden := random.NormFloat64()
		dose := pull*float64(i%2) + hidden + random.NormFloat64()
		return []any{i % 2, dose, dose + 2*hidden + random.NormFloat64()}
	}), "offer", "dose", "gain")
}

func TestAnInstrumentIsNamedOrDrawnAndNeverGuessed(t *testing.T) {
	r, q := offered(2), api.EffectQuestion{Cause: "dose", Outcome: "gain", From: "0", To: "1", Instrument: "offer"}
	named := ask(t, r, q)
	if !holds(named.Interval, 1) || named.High > 1.5 || len(named.Cautions) > 0 {
		t.Errorf("got %s %v", named.Text, named.Cautions)
	}
	says(t, named.Methods, "two-stage least squares", "offer acts on gain only through dose")
	weak := ask(t, offered(0), q)
	if says(t, weak.Text, "cannot bound", "stronger instrument"); weak.Interval != nil || weak.Route == nil {
		t.Errorf("got %+v", weak)
	}
	q.Instrument, r.Knowledge.Confounded = "", []api.Arc{{From: "dose", To: "gain"}}
	if e := ask(t, r, q); e.Interval != nil {
		t.Errorf("with nothing drawn, got %s", e.Text)
	}
	r.Knowledge.Beliefs = []api.Belief{likely("offer", "dose")}
	if e := ask(t, r, q); e.Interval == nil || *e.Interval != *named.Interval || !slices.Contains(cautionKinds(e), "instrument") {
		t.Errorf("with the arrow drawn, got %s", e.Text)
	}
	r.Knowledge.Beliefs = append(r.Knowledge.Beliefs, likely("offer", "gain"))
	for _, q.Instrument = range []string{"", "offer"} {
		if e := ask(t, r, q); e.Interval != nil {
			t.Errorf("with a second arrow, got %s", e.Text)
		}
	}
}

func TestAFrontDoorGivesPearlsFormula(t *testing.T) {
	r := inTiers(`smokes,tar,cancer,cases
no,no,no,3420
no,no,yes,380
no,yes,no,190
no,yes,yes,10
yes,no,no,20
yes,no,yes,180
yes,yes,no,570
yes,yes,yes,3230`, "smokes", "tar", "cancer")
	r.Data.Recipe = &api.Recipe{Counts: new("cases")}
	r.Knowledge.Confounded, r.Knowledge.Beliefs = []api.Arc{{From: "smokes", To: "cancer"}}, []api.Belief{likely("smokes", "tar"), likely("tar", "cancer")}
	e := ask(t, r, api.EffectQuestion{Cause: "smokes", Outcome: "cancer"})
	if want := (0.95 - 0.05) * ((0.05+0.85)/2 - (0.1+0.9)/2); !testkit.Near(e.Estimate, want, 0.012) || !holds(e.Interval, want) || e.Route.Kind != "front-door" || len(e.Route.Arcs) != 2 {
		t.Errorf("got %s by %+v, want %g", e.Text, e.Route, want)
	}
}

func TestSelectionCountsInWhatCanBeFound(t *testing.T) {
	r, q := simpsonRequest(), api.EffectQuestion{Cause: "drug", Outcome: "recovered"}
	r.Knowledge.SelectedBy = []string{"severe"}
	if e := ask(t, r, q); !holds(e.Interval, 0.15) || !strings.Contains(e.Assumption, "only severe decided") {
		t.Errorf("got %s %s", e.Text, e.Assumption)
	}
	r.Knowledge.SelectedBy = []string{"recovered"}
	if e := ask(t, r, q); e.Interval != nil || !strings.Contains(e.Text, "selected by recovered") {
		t.Errorf("got %s", e.Text)
	}
}

func TestTheRobustnessValueIsThatOfLeastSquares(t *testing.T) {
	csv := tabulate("a,b,x,y", 1000, func(_ int, random *rand.Rand) []any {
		a, b := random.NormFloat64(), random.NormFloat64()
		x := a + 0.2*b + random.NormFloat64()
		return []any{a, b, x, 0.4*x + 0.5*a + 0.3*b + random.NormFloat64()}
	})
	s := ask(t, inTiers(csv, "a b", "x", "y"), api.EffectQuestion{Cause: "x", Outcome: "y"}).Sensitivity
	partial := func(tValue, freedom float64) float64 { return tValue * tValue / (tValue*tValue + freedom) }
	formula := func(f float64) float64 { return (math.Sqrt(math.Pow(f, 4)+4*f*f) - f*f) / 2 }
	tValue, freedom := tOfFirst(csv, "y", "x", "a", "b")
	if want, ofInterval := formula(tValue/math.Sqrt(freedom)), formula((tValue-1.962)/math.Sqrt(freedom)); !testkit.Near(*s.Robustness, want, 0.01) || !testkit.Near(*s.OfInterval, ofInterval, 0.01) {
		t.Errorf("got %s, want %g and %g", s.Text, want, ofInterval)
	}
	if c := s.Strongest; c.Variable != "a" || !testkit.Near(c.OfCause, partial(tOfFirst(csv, "x", "a", "b")), 1e-6) || !testkit.Near(c.OfOutcome, partial(tOfFirst(csv, "y", "a", "x", "b")), 1e-6) {
		t.Errorf("got %+v", c)
	}
}

func TestATimeToAnEventSaysThatCensoringIsNotModelled(t *testing.T) {
	for header, isCensored := range map[string]bool{"time,status": true, "Months,is_censored": true, "follow_up_days,DEATH_EVENT": true, "years,marital_status": false, "weight,status": false} {
		csv := tabulate("drug,"+header, 80, func(_ int, random *rand.Rand) []any {
			return []any{random.IntN(2), random.ExpFloat64(), random.IntN(2)}
		})
		for outcome := range strings.SplitSeq(header, ",") {
			if e := effectOf(t, inTiers(csv), "drug", outcome); slices.Contains(cautionKinds(e), "censoring") != isCensored {
				t.Errorf("%s of %s: got %v", outcome, header, e.Cautions)
			}
		}
	}
}

func TestFurtherQuestionsThatCannotBeAnsweredSayWhy(t *testing.T) {
	r := inTiers(dosed(100, never), "age", "dose", "level", "gain", "note")
	for why, q := range map[string]api.EffectQuestion{
		"does not come before":         {Among: "level"},
		"As the subgroup":              {Among: "aged"},
		"cannot be the mediator":       {Through: "gain"},
		"cannot be the instrument":     {Instrument: "dose"},
		"must not be adjusted for it":  {Through: "level", Adjust: []string{"level"}},
		"cannot split it by subgroup ": {Instrument: "age", Among: "dose"},
	} {
		q.Cause, q.Outcome = "dose", "gain"
		_, err := newEngine().Effect(t.Context(), api.EffectRequest{LearnRequest: r, Question: q})
		testkit.Refused(t, err, why)
	}
}

func TestAThinSubgroupIsNamed(t *testing.T) {
	r := inTiers(tabulate("site,drug,gain", 200, func(i int, random *rand.Rand) []any {
		return []any{pick(i < 6, "east", []string{"north", "south"}[i%2]), random.IntN(2), random.NormFloat64()}
	}), "site", "drug", "gain")
	says(t, fmt.Sprint(ask(t, r, api.EffectQuestion{Cause: "drug", Outcome: "gain", Among: "site"}).Cautions), "Where site is “east”, fewer than 5 rows")
}
