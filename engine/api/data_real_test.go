package api_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/peer"
	"credence/engine/internal/testkit"
)

func TestRealTablesNeedNoHelp(t *testing.T) {
	for name, want := range map[string]struct {
		rows, variables int
		aside           string
	}{
		"real/titanic.csv":           {891, 8, "PassengerId,Name,Ticket,Cabin"},
		"real/heart-cleveland.data":  {303, 14, ""},
		"real/student-mat.csv":       {395, 33, ""},
		"real/penguins_raw.csv":      {344, 13, "Sample Number,Individual ID,Date Egg,Comments"},
		"real/mushrooms.csv":         {8124, 23, ""},
		"real/steak-risk-survey.csv": {550, 14, "RespondentID"},
		"real/watermelon3-gbk.csv":   {17, 9, "编号"},
		"real/sachs-discrete.txt":    {5400, 11, ""},
		"inputs/unnamed-index.csv":   {10, 2, "Column 1"},
		"inputs/id-column.csv":       {20, 2, "plot"},
	} {
		var recipe api.Recipe
		if strings.Contains(name, "gbk") {
			recipe.Encoding = "gbk"
		}
		got := inspect(t, testkit.SharedText(t, name), recipe)
		var aside []string
		for _, c := range got.Columns {
			if !*c.Recipe.Include {
				aside = append(aside, c.Recipe.Name)
			}
		}
		if got.Rows != want.rows || len(got.Variables) != want.variables || strings.Join(aside, ",") != want.aside {
			t.Errorf("%s: got %d rows and %d variables, with %q set aside", name, got.Rows, len(got.Variables), aside)
		}
	}
}

func TestSurvivalOnTheTitanicIsLinkedToSexAndWealth(t *testing.T) {
	result := learn(t, newEngine(), api.LearnRequest{Data: api.Data{File: file("titanic.csv", testkit.SharedText(t, "real/titanic.csv"))}})
	linked := func(name string) bool {
		return slices.ContainsFunc(result.Arcs, func(a api.LearnedArc) bool {
			return a.Arc == api.Arc{From: name, To: "Survived"} || a.Arc == api.Arc{From: "Survived", To: name}
		})
	}
	if result.Rows != 891 || !linked("Sex") || !linked("Pclass") && !linked("Fare") {
		t.Errorf("got %s from %d rows", spell(result.Arcs), result.Rows)
	}
}

func TestSamplesOfNetworksAreTakenAsWritten(t *testing.T) {
	samples := map[string]string{}
	for _, pattern := range []string{"benchmark/samples/*", "reference/samples/*", "networks/*.bif"} {
		paths, err := filepath.Glob(filepath.Join(testkit.Shared(t, filepath.Dir(pattern)), filepath.Base(pattern)))
		testkit.OK(t, err)
		for _, path := range paths {
			content, err := os.ReadFile(path)
			testkit.OK(t, err)
			if filepath.Ext(path) != ".bif" {
				samples[path] = string(content)
				continue
			}
			for size, rows := range map[string]int{"tiny": 10, "small": 25, "usual": 300} {
				sample, err := newEngine().Sample(t.Context(), api.SampleRequest{Network: file(path, string(content)), Rows: rows, Seed: 1})
				testkit.OK(t, err)
				samples[path+", "+size] = sample.Text
			}
		}
	}
	for name, text := range samples {
		want, err := peer.Read(strings.NewReader(text))
		testkit.OK(t, err)
		got := inspect(t, text, api.Recipe{Condense: new(false)})
		same := slices.EqualFunc(got.Variables, want.Variables(), func(a api.Variable, b dataset.Variable) bool {
			return a.Name == b.Name && slices.Equal(slices.Sorted(slices.Values(a.States)), slices.Sorted(slices.Values(b.States)))
		})
		if !same || got.CompleteRows != want.Rows {
			t.Errorf("%s was changed: %q", name, slices.DeleteFunc(got.Notes, func(note string) bool { return strings.Contains(note, "is always") }))
		}
	}
}
