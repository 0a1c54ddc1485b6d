package api_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func marginalIn(t *testing.T, e *api.Engine, s api.Scenario, name string) api.Marginal {
	t.Helper()
	result, err := e.Query(t.Context(), api.QueryRequest{Scenario: s})
	testkit.OK(t, err)
	return result.Posteriors[slices.IndexFunc(result.Posteriors, func(m api.Marginal) bool { return m.Name == name })]
}

// readings has an age, and two gauges that read it with errors of 1. It also returns the ages.
func readings() (api.Model, []float64) {
	var ages []float64
	table := tabulate("age,left,right", 600, func(_ int, r *rand.Rand) []any {
		age := 50 + 10*r.NormFloat64()
		ages = append(ages, age)
		return []any{age, age + r.NormFloat64(), age + r.NormFloat64()}
	})
	return fittedTo(table, api.Settings{Search: "hc", Seed: 1}, api.Arc{From: "age", To: "left"}, api.Arc{From: "age", To: "right"}), ages
}

func TestNumbersFollowTheGaussianFormulas(t *testing.T) {
	e := newEngine()
	model, ages := readings()
	mean, variance := stat.MeanVariance(ages, nil)
	sharp := 1 / (1/variance + 2)
	for _, c := range []struct {
		given, do, name string
		mean, deviation float64
	}{
		{"age=61.5", "", "left", 61.5, 1},
		{"", "age=63", "left", 63, 1},
		{"left=70 right=71", "", "age", sharp * (mean/variance + 141), math.Sqrt(sharp)}, // far out, where weighting alone fails
		{"", "left=70", "age", mean, math.Sqrt(variance)},
	} {
		n := marginalIn(t, e, scenarioOf(model, c.given, c.do), c.name).Number
		if math.Abs(n.Mean.Estimate-c.mean) > 0.25 || math.Abs((n.High-n.Low)/(2*1.645*c.deviation)-1) > 0.25 {
			t.Errorf("%+v: got %v, with cases from %v to %v", c, n.Mean, n.Low, n.High)
		}
	}
	in := marginalIn(t, e, scenarioOf(model, "", ""), "age").Number.Mean
	if ratio := (in.High - in.Low) / (2 * 1.645 * math.Sqrt(variance/600)); ratio < 0.8 || ratio > 1.25 {
		t.Errorf("the mean's interval %v is %.2f times as wide as the textbook's", in, ratio)
	}
	s := scenarioOf(model, "left=40", "")
	if got, fresh := marginalIn(t, e, s, "age"), marginalIn(t, newEngine(), s, "age"); !reflect.DeepEqual(got, fresh) {
		t.Errorf("earlier questions changed the answer from %v to %v", fresh.Number, got.Number)
	}
	inBins := *model.Fitted
	inBins.Pseudocount = 1
	for _, model := range []api.Model{model, {Fitted: &inBins}} {
		for _, far := range []string{"age=-5", "age=500"} {
			_, err := e.Query(t.Context(), api.QueryRequest{Scenario: scenarioOf(model, far, "")})
			testkit.Refused(t, err, "far outside", fmt.Sprintf("%.10g to %.10g", slices.Min(ages), slices.Max(ages)))
		}
	}
}

func TestSkewedTiedAndCountedColumnsKeepTheirMeansAndBins(t *testing.T) {
	var columns [3][]float64
	table := tabulate("count,earned,skewed", 800, func(_ int, r *rand.Rand) []any {
		z := r.NormFloat64()
		row := []float64{math.Floor(6 * math.Exp((z+r.NormFloat64())/3)), math.Round(max(0, 1000*(z+r.NormFloat64()))), math.Exp(z)}
		for v, x := range row {
			columns[v] = append(columns[v], x)
		}
		return []any{row[0], row[1], row[2]}
	})
	e, model := newEngine(), fittedTo(table, api.Settings{Seed: 1})
	model.Fitted.Data.Recipe = &api.Recipe{Columns: []api.ColumnRecipe{{Source: "skewed", Cuts: []float64{2}, States: []api.StateRecipe{{Name: "high", Values: []string{"≥ 2"}}}}}}
	for v, name := range []string{"count", "earned", "skewed"} {
		n := marginalIn(t, e, scenarioOf(model, "", ""), name).Number
		if mean, deviation := stat.MeanStdDev(columns[v], nil); math.Abs(n.Mean.Estimate-mean) > 0.04*deviation || n.NamedBins != (v == 2) {
			t.Errorf("%s has the mean %v, and got %+v", name, mean, n)
		}
		var high []float64
		for row, x := range columns[2] {
			if x >= 2 {
				high = append(high, columns[v][row])
			}
		}
		n = marginalIn(t, e, scenarioOf(model, "skewed=high", ""), name).Number
		if mean, deviation := stat.MeanStdDev(high, nil); math.Abs(n.Mean.Estimate-mean) > 0.15*deviation {
			t.Errorf("in the high bin %s has the mean %v, and got %v", name, mean, n.Mean)
		}
	}
}

func TestForcingAgreesWithEffects(t *testing.T) {
	for _, c := range []struct {
		path string
		api.EffectQuestion
	}{
		{"faults/effects/eight-confounders", api.EffectQuestion{Cause: "treated", Outcome: "outcome", From: "no", To: "yes"}},
		{"faults/effects/eight-confounders", api.EffectQuestion{Cause: "riskA", Outcome: "outcome", From: "-1", To: "1"}},
		{"real/studies/lalonde", api.EffectQuestion{Cause: "treat", Outcome: "re78", From: "0", To: "1"}},
		{"real/studies/lalonde", api.EffectQuestion{Cause: "educ", Outcome: "re78", From: "9", To: "12"}},
	} {
		e, path, q := newEngine(), c.path, c.EffectQuestion
		r, err := request(t, e, file("t.csv", testkit.SharedText(t, path+".csv")), file("tiers.csv", testkit.SharedText(t, path+".tiers.csv")))
		testkit.OK(t, err)
		effect, err := e.Effect(t.Context(), api.EffectRequest{LearnRequest: r, Question: q})
		testkit.OK(t, err)
		forced := func(state string) api.Interval {
			return marginalIn(t, e, scenarioOf(api.Model{Fitted: &api.Fitted{LearnRequest: r}}, "", q.Cause+"="+state), q.Outcome).Number.Mean
		}
		from, to := forced(q.From), forced(q.To)
		t.Logf("%s: What if goes from %.4g to %.4g, and Effects gives %.4g", path, from, to, *effect.Interval)
		margin := math.Hypot(effect.High-effect.Low, math.Hypot(from.High-from.Low, to.High-to.Low)) / 2
		if change := to.Estimate - from.Estimate; math.Abs(change-effect.Estimate) > margin {
			t.Errorf("%s: the change of %v differs from the effect by more than the intervals allow", path, change)
		}
	}
}

func TestANumberIsPredictedWithAnIntervalAndCrossValidated(t *testing.T) {
	e := newEngine()
	model, _ := readings()
	got, err := e.Predict(t.Context(), api.PredictRequest{Model: model, Target: "left", Rows: file("new.csv", "age,right\n55.5,20\n,60\n900,\n")})
	testkit.OK(t, err)
	lines := strings.Split(got.CSV, "\n")
	for row, want := range [][2]float64{{55.5, 1}, {59.9, math.Sqrt2}} {
		for i, cell := range strings.Split(lines[1+row], ",")[2:] {
			if x, _ := strconv.ParseFloat(cell, 64); math.Abs(x-want[0]-[]float64{0, -1.645, 1.645}[i]*want[1]) > 0.35 {
				t.Errorf("got %s, want a mean and a deviation of %v", lines[1+row], want)
			}
		}
	}
	if notes := strings.Join(got.Notes, " "); lines[0] != "age,right,Predicted left,left low (90%),left high (90%)" || !strings.Contains(notes, "“900”") {
		t.Errorf("got %s, with the notes %s", lines[0], notes)
	}

	var folds api.Folds
	for index := range 2 {
		r := model.Fitted.LearnRequest
		r.Settings = api.Settings{Seed: 1}
		fold, err := e.Fold(t.Context(), api.FoldRequest{LearnRequest: r, Target: "age", Index: index})
		testkit.OK(t, err)
		folds.Folds = append(folds.Folds, fold)
	}
	v, err := e.Validate(t.Context(), folds)
	testkit.OK(t, err)
	if !v.IsNumber || math.Abs(v.ByFrequency.Loss-10) > 1.5 || math.Abs(v.DataAlone.Loss-math.Sqrt(0.5)) > 0.12 || math.Abs(v.DataAlone.Hits-0.9) > 0.06 {
		t.Errorf("got %+v", v)
	}
}

func TestASignTiltsANumber(t *testing.T) {
	table := tabulate("x,y", 24, func(i int, _ *rand.Rand) []any {
		return []any{float64(i/2) + 0.5, float64(pick(i%2 == 0, 1, -1)*(1+i/2*5%12)) + 0.5}
	})
	mean := func(sign string) float64 {
		model := fittedTo(table, api.Settings{Search: "hc", Seed: 1}, api.Arc{From: "x", To: "y"})
		model.Fitted.Knowledge.Beliefs = []api.Belief{signed("x", "y", sign)}
		return marginalIn(t, newEngine(), scenarioOf(model, "x=11", ""), "y").Number.Mean.Estimate
	}
	if up, down := mean("raises"), mean("lowers"); up < down+0.3 {
		t.Errorf("the mean is %v if x raises it, and %v if x lowers it", up, down)
	}
}

func TestGapsAndOddColumnsGetAnswersThatAreNoSurer(t *testing.T) {
	width := func(rows int) float64 {
		table := tabulate("x,y,site,grade,flat,two", rows, func(i int, r *rand.Rand) []any {
			x, y := r.NormFloat64(), r.NormFloat64()
			return []any{x, pick[any](i < 100, y, ""), fmt.Sprint("s", i%15), pick(i%9 == 0, "", []string{"low", "medium", "high"}[bit(x > -0.5)+bit(x > 0.5)]), 7, 5 * bit(x+y > 0)}
		})
		model := fittedTo(table, api.Settings{Search: "hc", Seed: 1}, api.Arc{From: "x", To: "grade"}, api.Arc{From: "x", To: "two"}, api.Arc{From: "grade", To: "site"})
		model.Fitted.Data.Recipe = &api.Recipe{Columns: []api.ColumnRecipe{{Source: "flat", Kind: "number", Include: new(true)}, {Source: "two", Kind: "number"}, {Source: "y", Include: new(true)}}}
		e, s := newEngine(), scenarioOf(model, "grade=high two=5 site=s3", "flat=7")
		_, err := call[api.QueryResult](t.Context(), e, "query", api.QueryRequest{Scenario: s}) // JSON would refuse a NaN
		testkit.OK(t, err)
		if x := marginalIn(t, e, s, "x").Number; x.Mean.Estimate < 0.8 || x.Mean.Estimate > 1.6 {
			t.Errorf("a normal above 0.5 has a mean of 1.14, and got %v", x.Mean)
		}
		in := marginalIn(t, e, s, "y").Number.Mean
		return in.High - in.Low
	}
	if whole, gapped := width(100), width(400); gapped < 0.75*whole {
		t.Errorf("300 gaps narrowed the interval from %v to %v", whole, gapped)
	}
}
