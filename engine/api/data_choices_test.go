package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
)

// inspectColumn reads cells, which are set apart by blanks, as the column x.
func inspectColumn(t *testing.T, cells string, recipe api.ColumnRecipe) (states string, table api.Inspection) {
	t.Helper()
	recipe.Source = "x"
	table = inspect(t, "x\tk\n"+strings.Join(strings.Fields(cells), "\tz\n")+"\tz\n", api.Recipe{Columns: []api.ColumnRecipe{recipe}})
	states, _, _ = strings.Cut(strings.TrimPrefix(summary(table), "x: "), "; k:")
	return states, table
}

func TestChoicesSurviveOrAreNamed(t *testing.T) {
	type recipe = api.ColumnRecipe
	state := func(name string, values ...string) api.StateRecipe {
		return api.StateRecipe{Name: name, Values: values}
	}
	const low, middle, high, numbers = "< 3", "3 to < 5", "≥ 5", "10 20 30 40 50 60"
	named := []api.StateRecipe{state("cheap", low), state(middle, middle), state("dear", high)}
	merged := []api.StateRecipe{state(high, high), state(low+" or "+middle, low, middle)}
	for name, c := range map[string]struct {
		cells       string
		recipe      recipe
		want, unmet string
	}{
		"newer numbers": {numbers, recipe{Kind: "number", States: named}, "cheap ×2, 30 to < 50 ×2, dear ×2", ""},
		"merge, order":  {numbers, recipe{Kind: "number", States: merged}, "≥ 50 ×2, < 30 or 30 to < 50 ×4", ""},
		"moved cut":     {"1 4 9", recipe{Kind: "number", Cuts: []float64{2, 5}, States: named}, "cheap ×1, 2 to < 5 ×1, dear ×1", ""},
		"cut anew":      {"1 4 9", recipe{Kind: "number", Cuts: []float64{3, 8}, States: named, ByRange: true}, "cheap ×1, 3 to < 8 ×1, ≥ 8 ×1", "the state “dear” of “x”"},
		"new mark":      {numbers + " 99 NA", recipe{Kind: "number", AlsoMissing: []string{"99"}, States: named}, "cheap ×2, 30 to < 50 ×2, dear ×2, 2 missing", ""},
		"added cut":     {"1 3 4 9", recipe{Kind: "number", Cuts: []float64{3, 4, 5}, States: named}, "cheap ×1, 3 to < 4 ×1, 4 to < 5 ×1, dear ×1", ""},
		"removed cut":   {"1 9", recipe{Kind: "number", Cuts: []float64{3}, States: named}, "cheap ×1, ≥ 3 ×1", "the state “dear” of “x”"},
		"lost merge":    {"1 9", recipe{Kind: "number", Cuts: []float64{5}, States: merged}, "< 5 ×1, ≥ 5 ×1", "the state “< 3 or 3 to < 5” of “x”; the order of the bins of “x”"},
		"lost value":    {"a b", recipe{States: []api.StateRecipe{state("late", "c"), state("d", "d")}}, "a ×1, b ×1", "the state “late” of “x”"},
		"lost kind":     {"a b", recipe{Kind: "number"}, "a ×1, b ×1", "the reading of “x” as a number"},
		"denied mark":   {"EU NA ?", recipe{NotMissing: []string{"NA"}}, "EU ×1, NA ×1, 1 missing", ""},
		"replaced":      {"a b NA", recipe{MissingMarks: &[]string{"a"}, AlsoMissing: []string{"b"}}, "NA ×1, 2 missing", ""},
		"named mark":    {"a *", recipe{States: []api.StateRecipe{state("starred", "*")}}, "starred ×1, a ×1", ""},
		"rating":        {"* ** ***", recipe{}, "* ×1, ** ×1, *** ×1", ""},
		"errors":        {"a #1 #WERT! #¡VALOR! Err:502 *", recipe{}, "#1 ×1, a ×1, 4 missing", ""},
	} {
		if got, table := inspectColumn(t, c.cells, c.recipe); got != c.want || strings.Join(table.Unmet, "; ") != c.unmet {
			t.Errorf("%s: got %s, with %q unmet", name, got, table.Unmet)
		}
	}
	got := inspect(t, "a,b\nx,y\n", api.Recipe{Counts: new("n"), Columns: []recipe{{Source: "age", Bins: 2}}}).Unmet
	if fmt.Sprint(got) != "[the choices about the column “age” the choices about the column “n”]" {
		t.Errorf("got %q for columns that are gone", got)
	}
}

func TestSentinelsAreOffered(t *testing.T) {
	const ages = "18 22 25 31 38 44 47 52 59 63 70 80 "
	for cells, want := range map[string]string{
		"1 2 3 4 5 9 9":             "9",
		"1 2 3 98 98 99 99 -1 -1":   "-1 98 99",
		"0,5 1,5 2,5 -99,9 -99,9":   "-99,9",
		ages + "999":                "999",
		ages + "99 99 99":           "99",
		ages + "-9 -9":              "-9",
		ages + "99":                 "",
		"1 2 3 4 5 6 7 8 9 9 9 9":   "",
		"-1 -1 0 1 2":               "",
		"-1 -1 1 1":                 "",
		"-9 -9 -6 -2 0 3 5":         "",
		"1 2 4 8 8":                 "",
		"90 93 95 97 98 99 99 99.9": "",
	} {
		_, table := inspectColumn(t, cells, api.ColumnRecipe{})
		var got []string
		for _, offer := range table.Columns[0].Notes {
			got = append(got, offer.Marks...)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", cells, got, want)
		}
		for _, answer := range []api.ColumnRecipe{{AlsoMissing: got}, {NotMissing: got}} {
			if _, table := inspectColumn(t, cells, answer); slices.ContainsFunc(table.Columns[0].Notes, func(n api.Note) bool { return n.Marks != nil }) {
				t.Errorf("%s: after %+v, got %v", cells, answer, table.Columns[0].Notes)
			}
		}
	}
}
