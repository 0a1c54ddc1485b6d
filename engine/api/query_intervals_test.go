package api_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/api"
	"credence/engine/internal/ask/infer"
	"credence/engine/internal/testkit"
)

func fittedTo(table string, settings api.Settings, arcs ...api.Arc) api.Model {
	return api.Model{Fitted: &api.Fitted{LearnRequest: api.LearnRequest{Data: api.Data{File: file("t.csv", table)}, Settings: settings}, Arcs: arcs}}
}

// intervalOf returns the interval of a state of the last variable.
func intervalOf(t *testing.T, e *api.Engine, s api.Scenario, state string) (low, high float64) {
	t.Helper()
	got, err := e.Intervals(t.Context(), s)
	testkit.OK(t, err)
	variables, err := e.Variables(t.Context(), s.Model)
	testkit.OK(t, err)
	last := len(variables) - 1
	i := slices.Index(variables[last].States, state)
	return got.Variables[last].Low[i], got.Variables[last].High[i]
}

var (
	rainAndWet = "rain,wet\n" + strings.Repeat("yes,yes\n", 14) + strings.Repeat("yes,no\n", 4) + strings.Repeat("no,yes\n", 3) + strings.Repeat("no,no\n", 29)
	rainWets   = api.Arc{From: "rain", To: "wet"}
)

// meanInterval averages away the Monte Carlo error.
func meanInterval(t *testing.T, table string, pseudocount float64) (low, high float64) {
	const seeds = 16
	for seed := range uint32(seeds) {
		model := fittedTo(table, api.Settings{Search: "hc", Seed: seed}, rainWets)
		model.Fitted.Pseudocount = pseudocount
		l, h := intervalOf(t, newEngine(), scenarioOf(model, "rain=yes", ""), "yes")
		low, high = low+l/seeds, high+h/seeds
	}
	return low, high
}

func TestIntervalsUnderAPseudocountAreThoseOfABeta(t *testing.T) {
	low, high := meanInterval(t, rainAndWet, 8)
	beta := distuv.Beta{Alpha: 14 + 2, Beta: 4 + 2}
	if math.Abs(low-beta.Quantile(0.05)) > 0.012 || math.Abs(high-beta.Quantile(0.95)) > 0.012 {
		t.Errorf("got %.3f to %.3f, want %.3f to %.3f", low, high, beta.Quantile(0.05), beta.Quantile(0.95))
	}
}

func TestRowsWithAMissingOutcomeDoNotNarrowItsInterval(t *testing.T) {
	for _, pseudocount := range []float64{0, 1} {
		low, high := meanInterval(t, rainAndWet, pseudocount)
		gappedLow, gappedHigh := meanInterval(t, rainAndWet+strings.Repeat("yes,NA\nno,NA\n", 40), pseudocount)
		if gappedHigh-gappedLow < 0.95*(high-low) {
			t.Errorf("pseudocount %v: %.3f to %.3f became %.3f to %.3f", pseudocount, low, high, gappedLow, gappedHigh)
		}
	}
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	var covered, asked, width float64
	for seed := range 24 {
		r, e := testkit.Seeded(seed), newEngine()
		truth := r.Network(r.DAG(4, 2))
		model := fittedTo(testkit.CSV(truth.Sample(150, r.Rand), []int{0, 1, 2, 3}), api.Settings{Seed: 1})
		variables, err := e.Variables(t.Context(), model)
		testkit.OK(t, err)
		for seen, node := range truth.Nodes {
			name := variables[seen].States[0]
			want, err := infer.NewSolver(truth).Marginals(t.Context(), infer.Evidence{seen: slices.Index(node.States, name)}, nil)
			testkit.OK(t, err)
			got, err := e.Intervals(t.Context(), scenarioOf(model, node.Name+"="+name, ""))
			testkit.OK(t, err)
			for v, in := range got.Variables {
				for i := 0; v != seen && i < len(in.Low); i++ {
					p := want.Marginals[v][slices.Index(truth.Nodes[v].States, variables[v].States[i])]
					if asked, width = asked+1, width+in.High[i]-in.Low[i]; in.Low[i] <= p && p <= in.High[i] {
						covered++
					}
				}
			}
		}
	}
	t.Logf("%.1f%% of %v intervals cover, at a mean width of %.3f", 100*covered/asked, asked, width/asked)
	if share := covered / asked; share < 0.85 || share > 0.96 {
		t.Errorf("90%% intervals cover %.1f%%", 100*share)
	}
}

func TestANetworkThatLacksASureArcDisagreesWithTheDraws(t *testing.T) {
	e, settings := newEngine(), api.Settings{Seed: 1}
	whole, err := e.Intervals(t.Context(), scenarioOf(fittedTo(rainAndWet, settings, rainWets), "rain=yes", ""))
	testkit.OK(t, err)
	bare, err := newEngine().Intervals(t.Context(), scenarioOf(fittedTo(rainAndWet, settings), "rain=yes", ""))
	testkit.OK(t, err)
	if whole.Disagreement != "" || !strings.Contains(bare.Disagreement, "gives wet = ") || !reflect.DeepEqual(whole.Variables, bare.Variables) {
		t.Errorf("with the arc: %+v\nwithout: %+v", whole, bare)
	}
}

func TestIntervalsAreRefusedForAFileAndOutliveAStop(t *testing.T) {
	e := newEngine()
	_, err := e.Intervals(t.Context(), api.Scenario{Model: denseModel()})
	testkit.Refused(t, err, "no intervals")

	s := scenarioOf(fittedTo(rainAndWet, api.Settings{Seed: 1}, rainWets), "", "rain=no")
	want, err := newEngine().Intervals(t.Context(), s)
	testkit.OK(t, err)
	failed, partial := false, false
	for looks := 1; looks < 1<<13; looks *= 2 {
		e := newEngine()
		got, err := e.Intervals(testkit.StopAfter(t.Context(), looks), s)
		failed, partial = failed || err != nil, partial || got.Stopped && got.Draws < want.Draws
		if again, _ := e.Intervals(t.Context(), s); !reflect.DeepEqual(again, want) {
			t.Fatalf("after a stop at look %d: got %+v, want %+v", looks, again, want)
		}
	}
	if !failed || !partial {
		t.Errorf("an early stop failed: %v; a late one gave intervals: %v", failed, partial)
	}
}
