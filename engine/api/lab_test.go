package api_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func designOf(t *testing.T, request api.DesignRequest) api.Design {
	t.Helper()
	d, err := newEngine().Design(t.Context(), request)
	testkit.OK(t, err)
	return d
}

func repetitions(t *testing.T, d api.Design, first, count int) []api.Repetition {
	t.Helper()
	result, err := newEngine().Repeat(t.Context(), api.RepeatRequest{Design: d, First: first, Count: count})
	testkit.OK(t, err)
	return result.Repetitions
}

func reportOf(t *testing.T, d api.Design, done []api.Repetition) api.Report {
	t.Helper()
	report, err := newEngine().Summarise(t.Context(), api.SummaryRequest{Design: d, Repetitions: done})
	testkit.OK(t, err)
	return report
}

func labOf(t *testing.T) api.Lab {
	lab, err := newEngine().Lab(t.Context(), struct{}{})
	testkit.OK(t, err)
	return lab
}

func TestARepetitionDependsOnlyOnItsDesignAndNumber(t *testing.T) {
	d := designOf(t, api.DesignRequest{Figure: "figure-9"})
	whole := repetitions(t, d, 0, 4)
	pieces := slices.Concat(repetitions(t, d, 2, 2), repetitions(t, d, 0, 3))
	if report := reportOf(t, d, pieces); report.Repetitions != 4 || !reflect.DeepEqual(report, reportOf(t, d, whole)) {
		t.Error("pieces in another order give another report")
	}
	d.Seed++
	if reflect.DeepEqual(whole[0].Measures, whole[1].Measures) || reflect.DeepEqual(whole[:1], repetitions(t, d, 0, 1)) {
		t.Error("another number or seed gives the same repetition")
	}
}

func TestOpeningATrialGivesWhatTheExperimentMeasured(t *testing.T) {
	lab := labOf(t)
	for i, method := range lab.Methods {
		form := lab.Form
		form.Sizes, form.Methods = []int{40}, []string{method.Name} // so few rows lack some states
		form.Network.Name, form.Error = lab.Networks[i%len(lab.Networks)].Name, lab.Errors[i%len(lab.Errors)].Name
		d, e := designOf(t, api.DesignRequest{Form: &form}), newEngine()
		want := repetitions(t, d, i, 1)[0].Measures[0][0]
		trial, err := call[api.Trial](t.Context(), e, "trial", api.TrialRequest{Design: d, Repetition: i})
		testkit.OK(t, err)
		data := api.Data{File: file("trial.csv", trial.CSV)}
		result := learn(t, e, api.LearnRequest{Data: data, Knowledge: trial.Knowledge, Settings: trial.Settings})
		scoring := api.ScoreRequest{LearnRequest: api.LearnRequest{Data: data}}
		turnable := 0 // of a class, the experiment measures a graph drawn at random
		for _, arc := range result.Arcs {
			scoring.Arcs = append(scoring.Arcs, arc.Arc)
			turnable += bit(arc.Direction == "open" && (method.Name == "pc" || method.Name == "ges"))
		}
		plain, err := e.Score(t.Context(), scoring)
		testkit.OK(t, err)
		if got := hamming(result.Arcs, trial.Truth); max(got-want.Hamming, want.Hamming-got) > turnable || !testkit.Near(plain.Score.Data, want.BIC, 1e-9) {
			t.Errorf("%s: Hamming %d and BIC %g, but the experiment had %+v", method.Name, got, plain.Score.Data, want)
		}
	}
}

func TestAnOpenLinkIsWrongHalfTheTimeWhateverTheNames(t *testing.T) {
	const chain = `network chain {} variable a { type discrete [2] {0, 1}; } variable b { type discrete [2] {0, 1}; }
		probability (%s) { table 0.5, 0.5; } probability (%s | %[1]s) { (0) 0.9, 0.1; (1) 0.1, 0.9; }`
	for _, order := range [][]any{{"a", "b"}, {"b", "a"}} {
		form := labOf(t).Form
		form.Network = api.TrueNetwork{File: new(file("chain.bif", fmt.Sprintf(chain, order...)))}
		form.Sizes, form.Methods, form.Repetitions, form.Known = []int{200}, []string{"pc", "ges"}, 100, 0
		var reversed [2]int
		for _, r := range repetitions(t, designOf(t, api.DesignRequest{Form: &form}), 0, form.Repetitions) {
			for line := range reversed {
				reversed[line] += r.Measures[line][0].Hamming
			}
		}
		if slices.Min(reversed[:]) < 35 || slices.Max(reversed[:]) > 65 {
			t.Errorf("with %v as the truth, PC and GES are wrong in %v of 100, want about half", order, reversed)
		}
	}
}

func TestAStoppedRunKeepsNoHalfRepetition(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	d := designOf(t, api.DesignRequest{Figure: "figure-6", WithDefault: true})
	result, err := newEngine().Repeat(ctx, api.RepeatRequest{Design: d, Count: 200})
	testkit.OK(t, err)
	if !result.Stopped || len(result.Repetitions) > 0 {
		t.Errorf("got %+v", result)
	}
	if report := reportOf(t, d, nil); len(report.Charts[0].Series) != 3 || report.Findings[0].Verdict != "unclear" {
		t.Errorf("with no repetitions: %+v", report)
	}
}

func TestBadDesignsAreRefused(t *testing.T) {
	for phrase, spoil := range map[string]func(*api.RepeatRequest){
		"number of repetitions":     func(r *api.RepeatRequest) { r.Design.Repetitions = 0 },
		"count of repetitions":      func(r *api.RepeatRequest) { r.First, r.Count = 199, 2 },
		"number of sample sizes":    func(r *api.RepeatRequest) { r.Design.Sizes = nil },
		"from 10 to 100000":         func(r *api.RepeatRequest) { r.Design.Sizes = []int{1e9} },
		"rising order":              func(r *api.RepeatRequest) { r.Design.Sizes = []int{50, 50} },
		"not both":                  func(r *api.RepeatRequest) { r.Design.Strengths = []float64{0.5} },
		"number of methods":         func(r *api.RepeatRequest) { r.Design.Lines = nil },
		"no search “guess”":         func(r *api.RepeatRequest) { r.Design.Lines[0].Settings.Search = "guess" },
		"percentage of arcs known":  func(r *api.RepeatRequest) { r.Design.Lines[0].Expert.Known = 2 },
		"strength of a belief":      func(r *api.RepeatRequest) { r.Design.Lines[0].Expert.Strength = 1 },
		"no kind of error":          func(r *api.RepeatRequest) { r.Design.Lines[0].Expert.Error = "lazy" },
		"lines from 0 to 1":         func(r *api.RepeatRequest) { r.Design.Claims[0].Rival = 2 },
		"covers none":               func(r *api.RepeatRequest) { r.Design.Claims[0].From = 1e6 },
		"no built-in network “zoo”": func(r *api.RepeatRequest) { r.Design.Network.Name = "zoo" },
		"number of variables": func(r *api.RepeatRequest) {
			r.Design.Network.File = new(file("one.bif", "variable a { type discrete [2] { x, y }; } probability (a) { table 0.5, 0.5; }"))
		},
	} {
		r := api.RepeatRequest{Design: designOf(t, api.DesignRequest{Figure: "figure-6"}), Count: 1}
		spoil(&r)
		_, err := newEngine().Repeat(t.Context(), r)
		testkit.Refused(t, err, phrase)
	}
	_, err := newEngine().Summarise(t.Context(), api.SummaryRequest{
		Design: designOf(t, api.DesignRequest{Figure: "figure-6"}), Repetitions: make([]api.Repetition, 1),
	})
	testkit.Refused(t, err, "another design")
}
