package api_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func drawn(csv string, arcs ...api.Arc) api.ScoreRequest {
	return api.ScoreRequest{LearnRequest: api.LearnRequest{Data: api.Data{File: file("drawn.csv", csv)}}, Arcs: arcs}
}

func familyOf(t *testing.T, e *api.Engine, r api.ScoreRequest, child string) api.Family {
	t.Helper()
	family, err := call[api.Family](t.Context(), e, "family", api.FamilyRequest{ScoreRequest: r, Child: child})
	testkit.OK(t, err)
	return family
}

func TestAFamilyWorkedOnPaper(t *testing.T) {
	r := drawn("x,y\na,u\na,u\na,u\na,v\nb,v\nb,v\n", api.Arc{From: "x", To: "y"})
	fit := 3*math.Log(0.75) + math.Log(0.25)
	for name, penalty := range map[string]float64{"loglik": 0, "aic": 2, "bic": math.Log(6), "k2": fit - math.Log(1.0/20/3)} {
		r.Settings.Score = name
		f := familyOf(t, newEngine(), r, "y")
		if table := fmt.Sprint(f.Rows[0].Given, f.Rows[0].Counts, f.Rows[1].Given, f.Rows[1].Counts); table != "[a] [3 1] [b] [0 2]" {
			t.Errorf("%s: counted %s", name, table)
		}
		if math.Abs(f.Rows[0].Fit-fit)+math.Abs(f.Rows[1].Fit)+math.Abs(f.Penalty-penalty) > 1e-9 || f.Parameters != 2 {
			t.Errorf("%s: got %+v, want a fit of %v and a penalty of %v", name, f, fit, penalty)
		}
	}
}

func TestFamiliesAddUpToTheScore(t *testing.T) {
	for _, gap := range []string{"k0", ""} {
		var csv strings.Builder
		csv.WriteString("x,y,z\nk0,k0," + gap + "\n")
		for i := range 199 {
			fmt.Fprintf(&csv, "k%d,k%d,k%d\n", i%7, i%8, i*i%5)
		}
		e, r := newEngine(), drawn(csv.String(), api.Arc{From: "y", To: "z"}, api.Arc{From: "x", To: "z"})
		choices, err := e.Choices(t.Context(), struct{}{})
		testkit.OK(t, err)
		for _, choice := range choices.Scores {
			if r.Settings.Score = choice.Name; choice.Name == "bge" {
				continue // it refuses categories
			}
			var sum float64
			for child, omitted := range map[string]int{"x": 0, "y": 0, "z": 7*8 - 32} {
				f := familyOf(t, e, r, child)
				sum += f.OmittedFit - f.Penalty
				for _, row := range f.Rows {
					sum += row.Fit
				}
				if f.Omitted != omitted || f.Filled != (gap == "") {
					t.Errorf("%s: %d rows left out, filled %v", child, f.Omitted, f.Filled)
				}
				if want := float64(f.Parameters) * math.Log(200) / 2; choice.Name == "bic" && !testkit.Near(f.Penalty, want, 1e-9) {
					t.Errorf("%s, gap %q: BIC's penalty is %v, not %v", child, gap, f.Penalty, want)
				}
			}
			whole, err := e.Score(t.Context(), r)
			testkit.OK(t, err)
			if !testkit.Near(sum, whole.Score.Data, 1e-9) {
				t.Errorf("%s, gap %q: the terms sum to %v, but the graph scores %v", choice.Name, gap, sum, whole.Score.Data)
			}
		}
	}
}

func TestASketchIsMendedOrRefused(t *testing.T) {
	xy, yx, yz, xz := api.Arc{From: "x", To: "y"}, api.Arc{From: "y", To: "x"}, api.Arc{From: "y", To: "z"}, api.Arc{From: "x", To: "z"}
	for want, arcs := range map[string][]api.Arc{"cycle": {xy, yz, {From: "z", To: "x"}}, "limit of 1": {xy, yz, xz}, "rule out": {yx, yz}} {
		e, r := newEngine(), api.SketchRequest{ScoreRequest: drawn("x,y,z\na,a,a\nb,b,a\nb,a,b\na,b,b\n", arcs...)}
		r.Settings.MaxParents, r.Knowledge.Beliefs = 1, []api.Belief{{From: "x", To: "y", Forward: 1}}
		sketch, err := call[api.Sketch](t.Context(), e, "sketch", r)
		testkit.OK(t, err)
		if !slices.Equal(sketch.Arcs, []api.Arc{xy, yz}) {
			t.Errorf("%v was mended to %v", arcs, sketch.Arcs)
		}
		r.Strict = true
		if _, err := call[api.Sketch](t.Context(), e, "sketch", r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want a refusal with %q", arcs, err, want)
		}
	}
}
