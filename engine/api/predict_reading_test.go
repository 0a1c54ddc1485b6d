package api_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// predicting asks for the column y of other rows, from the column x of a table.
func predicting(table string, recipe api.Recipe, rows string) api.PredictRequest {
	learned := api.LearnRequest{Data: api.Data{File: file("learned.csv", table), Recipe: &recipe}}
	return api.PredictRequest{
		Model:  api.Model{Fitted: &api.Fitted{LearnRequest: learned, Arcs: []api.Arc{{From: "x", To: "y"}}, Pseudocount: 1}},
		Target: "y", Rows: file("rows.csv", rows),
	}
}

// predicted returns the likeliest of two states in each row, and the notes.
func predicted(t *testing.T, request api.PredictRequest) (states, notes string) {
	t.Helper()
	got, err := newEngine().Predict(t.Context(), request)
	testkit.OK(t, err)
	var likeliest []string
	for _, line := range strings.Split(strings.TrimSpace(got.CSV), "\n")[1:] {
		cells := strings.Split(line, ",")
		likeliest = append(likeliest, cells[len(cells)-3])
	}
	return strings.Join(likeliest, " "), strings.Join(got.Notes, " ")
}

func TestRowsToPredictHaveTheirOwnDecimalMarkAndMissingMarks(t *testing.T) {
	points := "x,y\n" + strings.Repeat("NA,low\n", 5)
	for x := 5; x < 500; x += 5 {
		points += fmt.Sprintf("%d.25,%s\n", x, map[bool]string{true: "high", false: "low"}[x > 100])
	}
	commas := strings.NewReplacer(",", ";", ".", ",").Replace(points)
	recipe := api.Recipe{Missing: "state", Columns: []api.ColumnRecipe{{Source: "x", Cuts: []float64{100}, MissingMarks: &[]string{"NA", "999"}}}}
	for _, c := range []struct{ learned, rows, want, note string }{
		{points, "class;sex;x\n3;female;7,925\n", "low", "“7,925” was read as 7.925"},
		{points, "class;sex;x\n3;female;7.925\n", "low", "“7.925” was read as 7.925"},
		{points, "id;x\na;7,925\nb;200,5\nc;1.200,5\n", "low high high", ""},
		{points, "id,x\na,7.925\n", "low", ""},
		{points, "id,x\na,\"7,925\"\n", "high", "“7,925” was read as 7925"},
		{commas, "id,x\na,7.925\n", "low", ""},
		{commas, "id,x\na,7.5\nb,\"1,200.5\"\n", "low high", ""},
		{commas, "id\tx\na\t7,925\n", "low", "“7,925” was read as 7.925"},
		{commas, "id\tx\na\t7.925\n", "high", "“7.925” was read as 7925"},
		{points, "id;x\na;#N/A\nb;-\nc;999,0\nd;200,5\n", "low low low high", ""},
		{points, "Fares of May\n\nid,sex,x\na,f,7\nb,m,300\nTotal,,307\n", "low high", "looks like a total"},
	} {
		states, notes := predicted(t, predicting(c.learned, recipe, c.rows))
		if states != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q gave %q and the notes %q", c.rows, states, notes)
		}
	}
}

func TestRowsToPredictHaveTheirOwnOrderOfDayAndMonth(t *testing.T) {
	learned := "x,y\n" + strings.Repeat("20/01/2024,cold\n20/07/2024,warm\n", 10)
	recipe := api.Recipe{Columns: []api.ColumnRecipe{{Source: "x", Include: new(true)}}}
	if states, notes := predicted(t, predicting(learned, recipe, "id,x\na,07/01/2025\nb,01/31/2025\n")); states != "warm cold" || notes != "" {
		t.Errorf("month first gave %q, %q", states, notes)
	}
	if states, notes := predicted(t, predicting(learned, recipe, "id,x\na,07/01/2025\n")); states != "cold" || !strings.Contains(notes, "7 January 2025") {
		t.Errorf("an open order gave %q, %q", states, notes)
	}
}

func TestRowsToPredictHaveTheirOwnEncoding(t *testing.T) {
	const western = "id,x\na,\xe9t\xe9\n"
	learned := "x,y\n" + strings.Repeat("\xe9t\xe9,warm\nhiver,cold\nhiver,cold\n", 10)
	layout := api.Layout{Encoding: "windows-1252"}
	for _, c := range []struct {
		rows   string
		layout api.Layout
	}{{"id,x\na,été\n", api.Layout{}}, {western, layout}} {
		request := predicting(learned, api.Recipe{Layout: layout}, c.rows)
		request.Layout = c.layout
		if states, notes := predicted(t, request); states != "warm" || notes != "" {
			t.Errorf("%q in %v gave %q, %q", c.rows, c.layout, states, notes)
		}
	}
	request := predicting(learned, api.Recipe{Layout: layout}, western)
	_, err := newEngine().Predict(t.Context(), request)
	testkit.Refused(t, err, "rows.csv", "line 2", "encoding")
}

func TestRowsToPredictMayBeAWorkbook(t *testing.T) {
	book, err := os.ReadFile("../internal/data/workbook/testdata/merged.xlsx")
	testkit.OK(t, err)
	learned := "site,y\n" + strings.Repeat("site0,a\nsite1,b\nsite2,b\nsite3,b\nsite4,b\nsite5,b\n", 5)
	recipe := api.Recipe{Columns: []api.ColumnRecipe{{Source: "site", Name: "x"}}}
	if states, _ := predicted(t, predicting(learned, recipe, string(book))); states+" " != strings.Repeat("a ", 10)+strings.Repeat("b ", 50) {
		t.Errorf("got %s", states)
	}
}
