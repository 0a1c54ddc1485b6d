package api_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

type scoredGraph struct {
	Score float64
	Arcs  []api.Arc
}

// bgeReference returns what testdata/bge.R wrote. The last graph is that of bnlearn's tabu search.
func bgeReference(t *testing.T) (r api.LearnRequest, graphs []scoredGraph) {
	testkit.OK(t, json.Unmarshal([]byte(testdata(t, "bge.json").ID), &graphs))
	return api.LearnRequest{Data: api.Data{File: testdata(t, "bge.csv")}, Settings: api.Settings{Score: "bge"}}, graphs
}

func TestBGeEqualsBnlearns(t *testing.T) {
	e := newEngine()
	r, graphs := bgeReference(t)
	for _, want := range graphs {
		drawing, sum := api.ScoreRequest{LearnRequest: r, Arcs: want.Arcs}, 0.0
		got, err := e.Score(t.Context(), drawing)
		testkit.OK(t, err)
		for _, child := range []string{"a", "b", "c", "d", "dose", "flag"} {
			parts := familyOf(t, e, drawing, child).Parts
			for _, term := range append(parts.Gains, parts.Alone) {
				sum += term
			}
		}
		if !testkit.Near(got.Score.Data, want.Score, 1e-10) || !testkit.Near(sum, want.Score, 1e-10) {
			t.Errorf("%v: got %v, in parts %v, want %v", want.Arcs, got.Score.Data, sum, want.Score)
		}
	}
}

func TestEverySearchTakesBGe(t *testing.T) {
	e := newEngine()
	r, graphs := bgeReference(t)
	choices, err := e.Choices(t.Context(), struct{}{})
	testkit.OK(t, err)
	for _, search := range choices.Searches {
		r.Settings.Search = search.Name
		floor := graphs[1].Score
		if search.Name == "exact" {
			floor = graphs[len(graphs)-1].Score - 1e-6
		}
		if got := learn(t, e, r).Score.Data; got < floor {
			t.Errorf("%s reaches %v, below %v", search.Name, got, floor)
		}
	}
}

// Small numbers have a density above 1.
func TestTheExactSearchPassesAScoreOfZero(t *testing.T) {
	csv, random := "a,b,y\n", testkit.Seeded(1)
	for range 400 {
		a, b := random.NormFloat64()/10, random.NormFloat64()/10
		csv += fmt.Sprintf("%f,%f,%f\n", a, b, a+b+random.NormFloat64()/20)
	}
	r := api.LearnRequest{Data: api.Data{File: file("small.csv", csv)}, Settings: api.Settings{Score: "bge", Search: "exact"}}
	exact := learn(t, newEngine(), r)
	r.Settings.Search = "tabu"
	if tabu := learn(t, newEngine(), r); tabu.Score.Data <= 0 || len(tabu.Arcs) < 2 || exact.Score.Data < tabu.Score.Data {
		t.Errorf("exact reaches %v, and tabu %v", exact.Score.Data, tabu.Score.Data)
	}
}

func TestBGeRefusesWhatItCannotRead(t *testing.T) {
	r := api.LearnRequest{Data: api.Data{File: file("pets.csv", "x,pet\n1,cat\n2,dog\n1,eel\n2,cat\n1,dog\n2,eel\n")}, Settings: api.Settings{Score: "bge"}}
	_, err := newEngine().Learn(t.Context(), r)
	testkit.Refused(t, err, "“pet” has 3 categories", "another score")
	r.Data.File = file("vast.csv", "x\n"+strings.Join(strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"), ".5e200\n"))
	_, err = newEngine().Learn(t.Context(), r)
	testkit.Refused(t, err, "“x”", "too large")
	r.Data.File = file("gap.csv", "x,y\n1,2\n2,\n1,1\n2,2\n")
	_, err = newEngine().Learn(t.Context(), r)
	testkit.Refused(t, err, "missing cells")
}
