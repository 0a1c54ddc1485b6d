package api_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// sums is a table in which c is a + b.
func sums() api.File {
	r, text := rand.New(rand.NewPCG(1, 1)), "a,b,c,d\n"
	for range 200 {
		a := r.IntN(100)
		b := a + r.IntN(100)
		text += fmt.Sprintf("%d,%d,%d,%d\n", a, b, a+b, r.IntN(100))
	}
	return file("sums.csv", text)
}

func TestNoSearchDrawsAnArcFromAComputedColumnToItsSource(t *testing.T) {
	e := newEngine()
	choices, err := e.Choices(t.Context(), struct{}{})
	testkit.OK(t, err)
	for _, search := range choices.Searches {
		r := api.LearnRequest{Data: api.Data{File: sums()}, Settings: api.Settings{Search: search.Name}}
		result := learn(t, e, r)
		if got := spell(result.Arcs); strings.Contains(got, "c → a") || strings.Contains(got, "c → b") || !strings.Contains(got, "→ c") {
			t.Errorf("%s: got %s", search.Name, got)
		}
		if notes := strings.Join(result.Notes, " "); !strings.Contains(notes, "“c” looks computed from “a” and “b”") {
			t.Errorf("%s: the notes are %s", search.Name, notes)
		}
	}
}

func TestTheUsersWordOverrulesAComputedColumn(t *testing.T) {
	certain := func(from, to string) api.Belief { return api.Belief{From: from, To: to, Forward: 1} }
	for name, k := range map[string]api.Knowledge{
		"tiers":            {Tiers: [][]string{{"c"}, {"a", "b"}}},
		"a likely arc":     {Beliefs: []api.Belief{likely("c", "a")}},
		"a required arc":   {Beliefs: []api.Belief{certain("c", "a")}},
		"a chain of them":  {Beliefs: []api.Belief{certain("c", "d"), certain("d", "a"), {From: "a", To: "c", Forward: 0.5, Reverse: 0.5}}},
		"a required path":  {Beliefs: []api.Belief{{From: "c", To: "a", Forward: 1, Kind: "path"}}},
		"a one-way denial": {Beliefs: []api.Belief{{From: "c", To: "a", Forward: 0.5, None: 0.5}, {From: "c", To: "b", Forward: 0.5, None: 0.5}}},
	} {
		result := learn(t, newEngine(), api.LearnRequest{Data: api.Data{File: sums()}, Knowledge: k})
		if !slices.ContainsFunc(result.Arcs, func(a api.LearnedArc) bool { return a.From == "c" && a.To != "d" }) {
			t.Errorf("%s: got %s", name, spell(result.Arcs))
		}
	}
	_, err := newEngine().Score(t.Context(), api.ScoreRequest{LearnRequest: api.LearnRequest{Data: api.Data{File: sums()}}, Arcs: []api.Arc{{From: "c", To: "a"}}})
	testkit.OK(t, err)
}

// The protocol's JSON cannot hold NaN or an infinity, so a call with one fails.
func TestAHugeCellIsDescribedAndLearned(t *testing.T) {
	for _, cell := range []string{"1e155", "-1e200", "9.9e299", "1e300", ">1e299"} {
		for _, gap := range []string{"5", ""} {
			data := api.Data{File: file("huge.csv", sums().ID+"50,"+cell+",120,7\n"+gap+",60,"+gap+",9\n")}
			table, err := call[api.Inspection](t.Context(), newEngine(), "inspect", data)
			testkit.OK(t, err)
			result, err := call[api.LearnResult](t.Context(), newEngine(), "learn", api.LearnRequest{Data: data})
			if err != nil || len(result.Arcs) == 0 || !strings.Contains(strings.Join(table.Notes, " "), "“"+cell+"”") {
				t.Errorf("%s: got %v, the arcs %q and the notes %q", cell, err, spell(result.Arcs), table.Notes)
			}
		}
	}
}
