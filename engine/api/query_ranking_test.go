package api_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func rank(t *testing.T, e *api.Engine, s api.Scenario, variable string) []api.Candidate {
	t.Helper()
	got, err := call[api.Ranking](t.Context(), e, "rank", api.RankRequest{Scenario: s, Variable: variable})
	testkit.OK(t, err)
	return got.Candidates
}

func TestNumbersAreRankedAsTheGaussianFormulaSays(t *testing.T) {
	table := tabulate("a,b,sum,gauge,apart", 4000, func(_ int, r *rand.Rand) []any {
		a, b := r.NormFloat64(), r.NormFloat64()
		return []any{a, b, a + b + r.NormFloat64(), a + r.NormFloat64()/2, r.NormFloat64()}
	})
	model := fittedTo(table, api.Settings{Search: "hc", Seed: 1}, api.Arc{From: "a", To: "sum"}, api.Arc{From: "b", To: "sum"}, api.Arc{From: "a", To: "gauge"})
	e := newEngine()
	for _, c := range []struct {
		given, do string
		squares   map[string]float64 // each variable's squared partial correlation with a
	}{
		{"", "", map[string]float64{"gauge": 4.0 / 5, "sum": 1.0 / 3}},
		{"sum=2", "", map[string]float64{"gauge": 8.0 / 11, "b": 1.0 / 4}},
		{"", "sum=2", map[string]float64{"gauge": 4.0 / 5}},
		{"gauge=1", "b=1", map[string]float64{"sum": 1.0 / 6}},
	} {
		previous := 1.0
		for _, got := range rank(t, e, scenarioOf(model, c.given, c.do), "a") {
			want := c.squares[got.Name]
			bits := -math.Log2(1-want) / 2
			if math.Abs(got.Share-want) > 0.03 || math.Abs(got.Bits-bits) > 0.01+0.08*bits || want > previous || want == 0 && got.Bits != 0 {
				t.Errorf("%+v: got %+v, want %.3f bits", c, got, bits)
			}
			previous = want
		}
	}
	_, err := e.Rank(t.Context(), api.RankRequest{Scenario: scenarioOf(model, "a=1", ""), Variable: "a"})
	testkit.Refused(t, err, "set already")
	_, err = e.Rank(t.Context(), api.RankRequest{Scenario: scenarioOf(model, "", ""), Variable: "gouge"})
	testkit.Refused(t, err, "gauge")
	_, err = e.Rank(testkit.StopAfter(t.Context(), 30), api.RankRequest{Scenario: scenarioOf(model, "", ""), Variable: "a"})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a ranking that was stopped gave %v", err)
	}
}

func TestACategoryAmongNumbersIsRankedByItsEntropy(t *testing.T) {
	table := tabulate("ill,test,level", 4000, func(i int, r *rand.Rand) []any {
		isIll := i%2 == 0
		return []any{pick(isIll, "yes", "no"), pick(isIll == (i/2%10 > 0), "high", "low"), float64(bit(isIll)) + r.NormFloat64()}
	})
	model := fittedTo(table, api.Settings{Search: "hc", Seed: 1}, api.Arc{From: "ill", To: "test"}, api.Arc{From: "ill", To: "level"})
	// The first is a channel that errs one time in ten. The second is a fair bit under normal noise as large as its step, by quadrature.
	want := []api.Candidate{{Name: "test", Bits: 1 + 0.1*math.Log2(0.1) + 0.9*math.Log2(0.9)}, {Name: "level", Bits: 1}}
	for z := -8.0; z < 8; z += 0.01 {
		want[1].Bits -= 0.01 * math.Exp(-z*z/2) / math.Sqrt(2*math.Pi) * math.Log2(1+math.Exp(z-0.5))
	}
	for i, got := range rank(t, newEngine(), scenarioOf(model, "", ""), "ill") {
		if got.Name != want[i].Name || math.Abs(got.Bits-want[i].Bits) > 0.025 || math.Abs(got.Share-want[i].Bits) > 0.025 {
			t.Errorf("got %+v, want %+v", got, want[i])
		}
	}
}

func TestABendTellsThoughItHasNoCorrelation(t *testing.T) {
	table := tabulate("dose,harm,weak", 1000, func(_ int, r *rand.Rand) []any {
		dose := r.NormFloat64()
		return []any{dose, dose*dose + r.NormFloat64()/2, dose + 2*r.NormFloat64()}
	})
	model := fittedTo(table, api.Settings{Search: "hc", Seed: 1}, api.Arc{From: "dose", To: "harm"}, api.Arc{From: "dose", To: "weak"})
	if got := rank(t, newEngine(), scenarioOf(model, "", ""), "dose"); got[0].Name != "harm" || got[0].Share < 0.5 {
		t.Errorf("got %+v", got)
	}
}

func TestASeriesRanksOnlyThePresent(t *testing.T) {
	var rain float64
	table := tabulate("date,rain,river,apart", 500, func(i int, r *rand.Rand) []any {
		rain = 0.6*rain + 0.8*r.NormFloat64()
		return []any{dayAfter(i), rain, rain + r.NormFloat64(), r.NormFloat64()}
	})
	e := newEngine()
	got := rank(t, e, scenarioOf(learnedFrom(t, e, table), "", ""), "river")
	if len(got) != 2 || got[0].Name != "rain" || math.Abs(got[0].Share-0.5) > 0.08 || got[1].Share > 0.01 {
		t.Errorf("got %+v, want half from rain and nothing else", got)
	}
}
