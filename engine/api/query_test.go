package api_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// garden is rain → wet ← hose, wet → slip. The grass is wet exactly if it rains or the hose is on.
var garden = api.Model{Network: new(file("garden.bif", `
variable rain { type discrete [ 2 ] { yes, no }; }
variable hose { type discrete [ 2 ] { yes, no }; }
variable wet { type discrete [ 2 ] { yes, no }; }
variable slip { type discrete [ 2 ] { yes, no }; }
probability ( rain ) { table 0.2, 0.8; }
probability ( hose ) { table 0.5, 0.5; }
probability ( wet | rain, hose ) { (yes, yes) 1, 0; (yes, no) 1, 0; (no, yes) 1, 0; (no, no) 0, 1; }
probability ( slip | wet ) { (yes) 0.3, 0.7; (no) 0.1, 0.9; }`))}

// scenarioOf reads observations and interventions written as "a=x b=y".
func scenarioOf(model api.Model, given, do string) api.Scenario {
	parse := func(text string) (list []api.Assignment) {
		for pair := range strings.FieldsSeq(text) {
			variable, state, _ := strings.Cut(pair, "=")
			list = append(list, api.Assignment{Variable: variable, State: state})
		}
		return list
	}
	return api.Scenario{Model: model, Given: parse(given), Do: parse(do)}
}

type referenceQuery struct {
	Network      string
	Evidence, Do map[string]string
	Impossible   bool
	PEvidence    float64 `json:"p_evidence"`
	Posteriors   map[string]map[string]float64
}

func (want referenceQuery) check(t *testing.T, e *api.Engine) {
	written := func(states map[string]string) (text string) {
		for _, variable := range slices.Sorted(maps.Keys(states)) {
			text += variable + "=" + states[variable] + " "
		}
		return text
	}
	model := api.Model{Network: new(file(want.Network+".bif", testkit.SharedText(t, "networks/"+want.Network+".bif")))}
	got, err := e.Query(t.Context(), api.QueryRequest{Scenario: scenarioOf(model, written(want.Evidence), written(want.Do))})
	if want.Impossible {
		testkit.Refused(t, err, "impossible")
		return
	}
	testkit.OK(t, err)
	if !got.Exact || !testkit.Near(got.EvidenceProbability/want.PEvidence, 1, 1e-9) {
		t.Errorf("%s %v: P(evidence) is %v, want exactly %v", want.Network, want.Evidence, got.EvidenceProbability, want.PEvidence)
	}
	for variable, posterior := range want.Posteriors {
		m := got.Posteriors[slices.IndexFunc(got.Posteriors, func(m api.Marginal) bool { return m.Name == variable })]
		for s, state := range m.States {
			if !testkit.Near(m.Probabilities[s], posterior[state], 1e-9) {
				t.Errorf("%s %v do %v: P(%s = %s) is %v, want %v", want.Network, want.Evidence, want.Do, variable, state, m.Probabilities[s], posterior[state])
			}
		}
	}
}

func TestQueriesAndInterventionsMatchPyAgrum(t *testing.T) {
	reference := testkit.SharedJSON[struct {
		Queries       map[string][]referenceQuery
		Interventions []referenceQuery
	}](t, "reference/inference.json")
	if len(reference.Queries) == 0 || len(reference.Interventions) == 0 {
		t.Fatal("the reference is empty")
	}
	e := newEngine()
	for name, queries := range reference.Queries {
		for _, want := range queries {
			want.Network = name
			want.check(t, e)
		}
	}
	for _, want := range reference.Interventions {
		want.check(t, e)
	}
}

func TestAnInterventionCutsArcsAndCautions(t *testing.T) {
	e, open := newEngine(), []api.Arc{{From: "rain", To: "wet"}, {From: "wet", To: "slip"}}
	for _, c := range []struct{ given, do, cut, caution string }{
		{"wet=yes", "", "[]", "[]"},
		{"", "hose=yes", "[]", "[]"},
		{"", "slip=yes", "[{wet slip 0}]", "[{wet slip 0}]"},
		{"", "wet=yes", "[{rain wet 0} {hose wet 0}]", "[{rain wet 0} {wet slip 0}]"},
		{"", "wet=yes slip=no", "[{rain wet 0} {hose wet 0} {wet slip 0}]", "[{rain wet 0}]"},
	} {
		got, err := e.Query(t.Context(), api.QueryRequest{Scenario: scenarioOf(garden, c.given, c.do), Open: open})
		testkit.OK(t, err)
		var cautioned []api.Arc
		if got.Caution != nil {
			cautioned = got.Caution.Arcs
		}
		if fmt.Sprint(got.Cut) != c.cut || fmt.Sprint(cautioned) != c.caution || !testkit.Near(got.Posteriors[2].Baseline[0], 0.6, 1e-12) {
			t.Errorf("%+v: got cut %v, caution %v and baseline %v", c, got.Cut, cautioned, got.Posteriors[2].Baseline)
		}
	}
}

func TestABadScenarioIsRefusedByName(t *testing.T) {
	for _, c := range []struct{ given, do, want string }{
		{"slip=yes rain=yes hose=no wet=no", "", "rain = yes and wet = no are impossible together in this network."},
		{"wet=no", "hose=yes", "wet = no is impossible in this network once you set hose = yes."},
		{"rian=yes", "", "no variable “rian” (the nearest is “rain”)"},
		{"", "rain=yse", "“rain” has no state “yse” (the nearest is “yes”)"},
		{"rain=yes rain=no", "", "both “yes” and “no”"},
		{"rain=yes", "rain=yes", "both observed and set"},
	} {
		_, err := newEngine().Query(t.Context(), api.QueryRequest{Scenario: scenarioOf(garden, c.given, c.do)})
		testkit.Refused(t, err, c.want)
	}
}

// denseModel has a child for each pair of 27 coins, which leaves them all in one
// clique. A child is “same” exactly if its coins agree.
func denseModel() api.Model {
	var bif strings.Builder
	for a := range 27 {
		fmt.Fprintf(&bif, "variable c%d { type discrete [2] { h, t }; } probability ( c%[1]d ) { table 0.5, 0.5; }\n", a)
		for b := range a {
			fmt.Fprintf(&bif, "variable p%d_%d { type discrete [2] { same, other }; }\n"+
				"probability ( p%[1]d_%[2]d | c%[1]d, c%[2]d ) { (h, h) 1, 0; (h, t) 0, 1; (t, h) 0, 1; (t, t) 1, 0; }\n", a, b)
		}
	}
	return api.Model{Network: new(file("dense.bif", bif.String()))}
}

func TestADenseNetworkGetsALabelledEstimate(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	e, model := newEngine(), denseModel()
	request := api.QueryRequest{Scenario: scenarioOf(model, "p1_0=other", "c1=h"), Seed: 3}
	if _, err := e.Query(stopped, request); !errors.Is(err, context.Canceled) {
		t.Errorf("a stop while planning gave %v", err)
	}
	_, err := e.Query(t.Context(), api.QueryRequest{Scenario: api.Scenario{Model: model}}) // which finds that there is no tree
	testkit.OK(t, err)
	got, err := e.Query(stopped, request)
	testkit.OK(t, err)
	a := got.Approximation
	if got.Exact || !a.Stopped || a.EffectiveSamples >= float64(a.Samples) || !strings.Contains(a.Text, "standard error") {
		t.Errorf("got exact %v with %+v", got.Exact, a)
	}
	if coin := got.Posteriors[0]; coin.Probabilities[1] != 1 || !testkit.Near(coin.Baseline[1], 0.5, 4*a.StandardError) {
		t.Errorf("got %+v, want certain tails from a fair coin", coin)
	}
	if again, _ := e.Query(stopped, request); !reflect.DeepEqual(again, got) {
		t.Error("the same seed gave another answer")
	}
	_, err = e.Query(stopped, api.QueryRequest{Scenario: scenarioOf(model, "p1_0=same p2_0=same p2_1=other", "")})
	testkit.Refused(t, err, "p1_0 = same and p2_0 = same and p2_1 = other are impossible together")
}

func TestRelevanceHeedsObservationsAndCuts(t *testing.T) {
	for _, c := range []struct{ given, do, want string }{
		{"", "", "{Blanket:[hose wet] Separated:[hose] Connected:[wet slip]}"},
		{"slip=yes rain=no", "", "{Blanket:[hose wet] Separated:[] Connected:[hose wet]}"},
		{"wet=yes", "", "{Blanket:[hose wet] Separated:[slip] Connected:[hose]}"},
		{"", "wet=yes", "{Blanket:[] Separated:[hose slip] Connected:[]}"},
	} {
		got, err := newEngine().Relevance(t.Context(), api.RelevanceRequest{Scenario: scenarioOf(garden, c.given, c.do), Variable: "rain"})
		testkit.OK(t, err)
		if fmt.Sprintf("%+v", got) != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
