package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/testkit"
)

func TestOrderIsGuessedUnlessTheRecipeSettlesIt(t *testing.T) {
	type recipe = api.ColumnRecipe
	states := func(runs ...string) []api.StateRecipe {
		return lists.Map(runs, func(run string) api.StateRecipe { return api.StateRecipe{Values: strings.Split(run, "+")} })
	}
	const levels = "High|low|MEDIUM|very high"
	for name, c := range map[string]struct {
		cells  string
		recipe recipe
		want   string
	}{
		"words":            {levels, recipe{}, "low < MEDIUM < High < very high"},
		"whole numbers":    {"3|1|2", recipe{}, "1 < 2 < 3"},
		"decimals":         {"0.5|2.5|1.25", recipe{}, "0.5 < 1.25 < 2.5"},
		"two":              {"low|high", recipe{}, "high, low"},
		"other words":      {"red|green|blue", recipe{}, "blue, green, red"},
		"named kind":       {levels, recipe{Kind: "category"}, "High, low, MEDIUM, very high"},
		"named numbers":    {"3|1|2", recipe{Kind: "category"}, "1, 2, 3"},
		"denied":           {levels, recipe{Ordered: new(false)}, "High, low, MEDIUM, very high"},
		"asked":            {levels, recipe{Kind: "category", Ordered: new(true)}, "low < MEDIUM < High < very high"},
		"by hand":          {"red|green|amber", recipe{Ordered: new(true), States: states("green", "amber", "red")}, "green < amber < red"},
		"neighbours":       {levels, recipe{States: states("low", "MEDIUM", "High+very high")}, "low < MEDIUM < High"},
		"saved by letters": {levels, recipe{States: states("High", "low", "MEDIUM", "very high")}, "High, low, MEDIUM, very high"},
	} {
		c.recipe.Source = "x"
		for range 2 { // the recipe in effect gives the same again
			column := inspect(t, "x,k\n"+strings.Repeat(strings.ReplaceAll(c.cells, "|", ",z\n")+",z\n", 3), api.Recipe{Columns: []recipe{c.recipe}}).Columns[0]
			between := map[bool]string{true: " < ", false: ", "}[*column.Recipe.Ordered]
			if got := strings.Join(lists.Map(column.States, func(s api.StateReport) string { return s.Name }), between); got != c.want {
				t.Errorf("%s: got %s, want %s", name, got, c.want)
			}
			c.recipe = column.Recipe
		}
	}
}

func TestTheNoteOnBinsSaysWhetherTheyChangeTheArrows(t *testing.T) {
	text := "gappy,full\n,0.5\n"
	for i := range 40 {
		text += fmt.Sprintf("%d.5,%d.5\n", i*7%40, i*11%40)
	}
	engine := newEngine() // whose cached columns must not keep an earlier note
	for _, missing := range []string{"model", "state", "drop"} {
		found, err := engine.Inspect(t.Context(), api.Data{File: file("a.csv", text), Recipe: &api.Recipe{Missing: missing}})
		testkit.OK(t, err)
		for i, column := range found.Columns {
			want := map[bool]string{true: "can change the arrows", false: "do not change the arrows"}[missing == "state" && i == 0]
			if len(column.Notes) != 1 || !strings.Contains(column.Notes[0].Text, want) {
				t.Errorf("%s: %s has the notes %q", missing, column.Recipe.Name, column.Notes)
			}
		}
	}
}

func TestWholeNumbersThatMayBeCodesGetANote(t *testing.T) {
	text := []byte("place,age,region,rating\n")
	for i := range 200 {
		text = fmt.Appendf(text, "%d,%d,%d,%d\n", 1+i%20, 18+i%43, i%7, i%3)
	}
	for i, column := range inspect(t, string(text), api.Recipe{}).Columns {
		if noted := slices.ContainsFunc(column.Notes, func(n api.Note) bool { return n.Kind == "categories" && n.Source == column.Recipe.Source }); noted != (i%2 == 0) {
			t.Errorf("%s has the notes %q", column.Recipe.Name, column.Notes)
		}
	}
}

func TestInTablesANumberStandsForItsBin(t *testing.T) {
	e := newEngine()
	fitted := func(states ...api.StateRecipe) api.Model {
		data := api.Data{File: file("a.csv", "x;dose\n-3,5;0,5\n1,5;1\n9,5;2\n"), Recipe: &api.Recipe{
			Columns: []api.ColumnRecipe{{Source: "x", Kind: "number", Cuts: []float64{-1, 2.5}, States: states}},
		}}
		return api.Model{Fitted: &api.Fitted{LearnRequest: api.LearnRequest{Data: data}, Pseudocount: 1}}
	}
	written, err := e.WriteNetwork(t.Context(), api.WriteNetworkRequest{Model: fitted(), Format: "bif"})
	testkit.OK(t, err)
	for _, model := range []api.Model{fitted(), fitted(api.StateRecipe{Name: "dry", Values: []string{"< -1"}}), {Network: new(file("a.bif", written.Text))}} {
		states := map[string]int{"x=-40": 0, "x=-5": 0, "x=-1": 1, "x=2.499": 1, "x=2,5": 2, "x=11": 2, "x=1e9": 2, "dose=1.0": 1, "dose=3": -1, "x=wet": -1}
		if model.Fitted != nil { // only a table has a range to be far outside
			states["x=-40"], states["x=1e9"] = -1, -1
		}
		for typed, want := range states {
			name, state, _ := strings.Cut(typed, "=")
			result, err := e.Query(t.Context(), api.QueryRequest{Scenario: api.Scenario{Model: model, Given: []api.Assignment{{Variable: name, State: state}}}})
			got := -1
			for _, marginal := range result.Posteriors {
				if marginal.Name == name && marginal.Binned == (name == "x") {
					got = slices.Index(marginal.Probabilities, 1)
				}
			}
			if got != want || (err != nil) != (want < 0) {
				t.Errorf("%s: got state %d and %v, want %d", typed, got, err, want)
			}
		}
	}
}

func TestDatesAsCountsOfDaysAreNamed(t *testing.T) {
	for name, want := range map[string]bool{"date": true, "StartDate": true, "visit_date": true, "income": false, "updates": false} {
		got := inspect(t, name+",soil\n"+rowsOf(30, "449#7,wet|dry"), api.Recipe{})
		named := func(got api.Inspection) bool { return strings.Contains(strings.Join(got.Notes, " "), "counts of days") }
		if named(got) { // from the tenth row on, these are too large for days
			t.Errorf("%s got the notes %q", name, got.Notes)
		}
		if got = inspect(t, name+",soil\n"+rowsOf(9, "449#7,wet|dry")+rowsOf(9, "448#1,dry"), api.Recipe{Time: new("")}); named(got) != want {
			t.Errorf("%s got the notes %q", name, got.Notes)
		}
	}
}
