package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func tableOfCrop(t *testing.T, e *api.Engine, csv string, pseudocount float64, parents ...string) api.NodeTable {
	fitted := &api.Fitted{Pseudocount: pseudocount}
	fitted.Data = api.Data{File: file("crops.csv", csv), Recipe: &api.Recipe{Condense: new(false)}}
	for _, parent := range parents {
		fitted.Arcs = append(fitted.Arcs, api.Arc{From: parent, To: "crop"})
	}
	table, err := e.Table(t.Context(), api.TableRequest{Model: api.Model{Fitted: fitted}, Variable: "crop"})
	testkit.OK(t, err)
	return table
}

func TestAFittedTableShowsItsCountsAndFollowsThePseudocount(t *testing.T) {
	e, csv := newEngine(), "soil,crop\n"+strings.Repeat("dry,good\ndry,poor\ndry,poor\n", 4)+strings.Repeat("wet,good\n", 2)
	for pseudocount, want := range map[float64]string{
		4: "[{[dry] [0.357 0.643] [4 8] false} {[wet] [0.75 0.25] [2 0] true}]",
		8: "[{[dry] [0.375 0.625] [4 8] false} {[wet] [0.667 0.333] [2 0] true}]",
	} {
		table := tableOfCrop(t, e, csv, pseudocount, "soil")
		var rows []string
		for _, row := range table.Rows {
			rows = append(rows, fmt.Sprintf("{%v %.3g %v %v}", row.Given, row.Probabilities, row.Counts, row.Thin))
		}
		if fmt.Sprint(rows) != want || table.Thin != 1 || len(table.Notes) != 1 {
			t.Errorf("with %v, got %+v, want %s", pseudocount, table, want)
		}
	}
}

func TestALongTableKeepsItsCommonestRows(t *testing.T) {
	var csv strings.Builder
	csv.WriteString("a,b,c,crop\n")
	for row := range 70 {
		fmt.Fprintf(&csv, "a%d,b%[1]d,c%[1]d,x%d\n", row%7, row%2)
	}
	table := tableOfCrop(t, newEngine(), csv.String(), 1, "a", "b", "c")
	last := table.Rows[len(table.Rows)-1]
	if len(table.Rows) != 200 || table.Omitted != 143 || table.Thin != 336 || !strings.Contains(table.Notes[0], "343 rows") ||
		!slices.Equal(last.Given, []string{"a6", "b6", "c6"}) {
		t.Errorf("got %d rows ending in %v, %d omitted, %d thin, %q", len(table.Rows), last, table.Omitted, table.Thin, table.Notes)
	}
}

func TestAFilesTableHasNoCounts(t *testing.T) {
	table, err := newEngine().Table(t.Context(), api.TableRequest{Model: garden, Variable: "slip"})
	testkit.OK(t, err)
	if got, want := fmt.Sprintf("%v %v", table.Parents, table.Rows[0]), "[wet] {[yes] [0.3 0.7] [] false}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
