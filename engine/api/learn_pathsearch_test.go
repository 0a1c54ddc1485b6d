package api_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestNoSearchOrPriorIgnoresAPath(t *testing.T) {
	e := newEngine()
	r, err := request(t, e, testdata(t, "chain.csv"), testdata(t, "chain-soft.beliefs.csv"))
	testkit.OK(t, err)
	for _, ends := range [][2]string{{"rain", "delay"}, {"delay", "rain"}} {
		r.Knowledge.Beliefs = []api.Belief{glossed(likely(ends[0], ends[1]), "path", "", "")}
		want := []api.Arc{{From: ends[0], To: "mud"}, {From: "mud", To: ends[1]}}
		for _, choice := range []string{
			"is-hc entropy", "is-hc linear", "is-hc castelo", "is-hc joint", "tabu joint", "genetic joint", "swarm joint",
			"order joint", "k2 joint", "exact joint", "hc heckerman", "average heckerman",
		} {
			r.Settings.Search, r.Settings.Prior, _ = strings.Cut(choice, " ")
			result, err := e.Learn(t.Context(), r)
			if slices.Contains([]string{"order", "k2", "exact"}, r.Settings.Search) || r.Settings.Prior == "heckerman" {
				if err == nil || !strings.Contains(err.Error(), "cannot use beliefs about paths") {
					t.Errorf("%s: got %v", choice, err)
				}
			} else if err != nil || len(result.Arcs) != 2 || slices.ContainsFunc(result.Arcs, func(a api.LearnedArc) bool {
				return !slices.Contains(want, a.Arc) || a.Direction != "beliefs"
			}) {
				t.Errorf("%s: got %s, %v", choice, spell(result.Arcs), err)
			}
		}
	}
}

func TestScoreCountsPaths(t *testing.T) {
	e := newEngine()
	r, err := request(t, e, testdata(t, "chain.csv"), testdata(t, "chain-soft.beliefs.csv"))
	testkit.OK(t, err)
	r.Settings.Prior, r.Knowledge.Beliefs = "castelo", []api.Belief{glossed(likely("rain", "delay"), "path", "", "")}
	chain := []api.Arc{{From: "rain", To: "mud"}, {From: "mud", To: "delay"}}
	for arcs, want := range map[int]float64{2: 0.8, 1: 0.1} {
		got, err := e.Score(t.Context(), api.ScoreRequest{LearnRequest: r, Arcs: chain[:arcs]})
		if err != nil || !testkit.Near(got.Score.Prior, math.Log(want), 1e-12) {
			t.Errorf("%d arcs: got %v, %v", arcs, got, err)
		}
	}
	for want, b := range map[string]api.Belief{"needs a path": {Reverse: 1}, "rules out a path from rain to delay": {None: 1}} {
		b.From, b.To, b.Kind = "delay", "rain", "path"
		r.Knowledge.Beliefs = []api.Belief{b}
		if _, err := e.Score(t.Context(), api.ScoreRequest{LearnRequest: r, Arcs: chain[:1+int(b.None)]}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
