package api_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestAnotherTableIsReadAsTheLearnedOneWas(t *testing.T) {
	table := "rain,crop\n"
	for mm := range 40 {
		table += fmt.Sprintf("%d.5,%s\n", mm, map[bool]string{true: "good", false: "poor"}[mm >= 20 || mm == 3])
	}
	data := api.Data{File: file("a.csv", table), Recipe: &api.Recipe{Columns: []api.ColumnRecipe{{Source: "rain", Name: "Rainfall", Cuts: []float64{20}}}}}
	request := api.PredictRequest{
		Model:  api.Model{Fitted: &api.Fitted{LearnRequest: api.LearnRequest{Data: data}, Arcs: []api.Arc{{From: "Rainfall", To: "crop"}}, Pseudocount: 4}},
		Target: "crop", Rows: file("b.csv", "plot;RAIN;crop\n=1+1;2.25;POOR\nb;99;poor\nc;;\nd;lots;\n"),
	}
	got, err := newEngine().Predict(t.Context(), request)
	testkit.OK(t, err)
	// (1 + 1) / 22, (20 + 1) / 22 and their mean
	want := "plot,RAIN,crop,Predicted crop,P(crop = good),P(crop = poor)\n'=1+1,2.25,POOR,poor,0.0909091,0.909091\n" +
		"b,99,poor,good,0.954545,0.0454545\nc,,,good,0.522727,0.477273\nd,lots,,good,0.522727,0.477273\n"
	if notes := strings.Join(got.Notes, " "); got.CSV != want || !strings.Contains(notes, "“lots”") || !strings.Contains(notes, "50% of the 2 rows") {
		t.Errorf("got\n%s%s", got.CSV, notes)
	}
	request.Rows = file("gaps.csv", "plot,rain\na,2\n,\n\nb,30\n , \n")
	got, err = newEngine().Predict(t.Context(), request)
	testkit.OK(t, err)
	if notes := strings.Join(got.Notes, " "); got.Rows != 2 || !strings.Contains(notes, "leave out 2 rows with no cell filled, the first on line 3.") {
		t.Errorf("got %d rows, and %s", got.Rows, notes)
	}
	request.Rows = file("c.csv", "x,y\n1,2\n")
	_, err = newEngine().Predict(t.Context(), request)
	testkit.Refused(t, err, "c.csv", "no column")
}

func TestCrossValidationTellsWhetherTheKnowledgeHelped(t *testing.T) {
	validate := func(target string, beliefs ...api.Belief) api.Validation {
		var folds api.Folds
		for index := range 6 {
			fold, err := newEngine().Fold(t.Context(), api.FoldRequest{Target: target, Index: index, LearnRequest: api.LearnRequest{
				Data: collider(1003), Knowledge: api.Knowledge{Beliefs: beliefs}, Settings: api.Settings{Search: "hc"},
			}})
			testkit.OK(t, err)
			folds.Folds = append(folds.Folds, fold)
		}
		v, err := newEngine().Validate(t.Context(), folds)
		testkit.OK(t, err)
		return v
	}
	// The best guess for f is e, so the share of rows in which they agree gives both figures.
	var agree float64
	for _, row := range strings.Fields(collider(1003).File.ID)[1:] {
		if cells := strings.Split(row, ","); cells[4] == cells[5] {
			agree += 1.0 / 1003
		}
	}
	entropy := -agree*math.Log(agree) - (1-agree)*math.Log(1-agree)
	v := validate("f", api.Belief{From: "e", To: "f", None: 1})
	if v.Rows != 1003 || v.Verdict != "hurt" || math.Abs(v.DataAlone.Loss-entropy) > 0.01 || math.Abs(v.DataAlone.Hits-agree) > 1e-9 ||
		math.Abs(v.WithBeliefs.Loss-math.Ln2) > 0.02 {
		t.Errorf("forbidding the true link gave %+v", v)
	}
	// Fitted to the rows that it predicts, a table this wide would seem to beat chance.
	var parents []api.Belief
	for _, name := range strings.Split("abcdef", "") {
		parents = append(parents, api.Belief{From: name, To: "g", Forward: 1})
	}
	if v := validate("g", parents...); v.WithBeliefs.Loss < v.ByFrequency.Loss {
		t.Errorf("noise was predicted: %+v", v)
	}
}

func TestCrossValidationFitsAsAsked(t *testing.T) {
	// The soil tells the crop in nine rows of ten, which is a log-loss of 0.33.
	rows := strings.Repeat("dry,poor\nwet,good\n", 270) + strings.Repeat("dry,good\nwet,poor\n", 30)
	data := api.Data{File: file("crops.csv", "soil,crop\n"+rows)}
	request := api.FoldRequest{Target: "crop", LearnRequest: api.LearnRequest{Data: data, Settings: api.Settings{Search: "hc"}}}
	loss := func(pseudocount float64) float64 {
		request.Pseudocount = pseudocount
		fold, err := newEngine().Fold(t.Context(), request)
		testkit.OK(t, err)
		return fold.Loss[1] / float64(fold.Rows)
	}
	if shrunk, even := loss(0), loss(1e6); shrunk > 0.5 || !testkit.Near(even, math.Ln2, 1e-3) {
		t.Errorf("the log-loss is %v, and %v with a huge pseudocount", shrunk, even)
	}
	request.Pseudocount = -1
	_, err := newEngine().Fold(t.Context(), request)
	testkit.Refused(t, err, "pseudocount")
}
