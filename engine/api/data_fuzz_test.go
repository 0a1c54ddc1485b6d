package api_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// FuzzTable checks that whatever is read has unique names and accounts for every cell.
func FuzzTable(f *testing.F) {
	f.Add("a,b\n1,x\n2.5,\"y\"\n,NA\n", uint8(0))
	f.Add("Title\r\ra;a;\r1,5;01.02.2024;\r-1e9;3 May 24;\rTotal;;", uint8(1))
	f.Add("sep=|\na|b\n$1,000|5%\n(3)|1e-320\n", uint8(6))
	f.Add("a\n2024-01-02 10:00\n13/1/99\n", uint8(3))
	f.Fuzz(func(t *testing.T, text string, choice uint8) {
		recipe := api.Recipe{Missing: []string{"model", "state", "drop"}[choice%3], Columns: []api.ColumnRecipe{{
			Source: "a", Include: new(true), Bins: int(choice / 8),
			Kind: []string{"", "category", "number", "date"}[choice%4], Binning: []string{"quantile", "width"}[choice/4%2],
		}}}
		got, err := newEngine().Inspect(t.Context(), api.Data{File: file("data.csv", text), Recipe: &recipe})
		if err != nil {
			return
		}
		_, err = json.Marshal(got)
		testkit.OK(t, err)
		seen := map[string]bool{"": true}
		for _, c := range got.Columns {
			cells := c.Missing
			for _, state := range c.States {
				cells += state.Count
			}
			if seen[c.Recipe.Source] || *c.Recipe.Include && (cells != got.FileRows || len(c.States) == 0) {
				t.Errorf("in %d rows, got %+v", got.FileRows, c)
			}
			seen[c.Recipe.Source] = true
		}
	})
}

// FuzzBeliefs checks that whatever beliefs are read can be written and read back.
func FuzzBeliefs(f *testing.F) {
	f.Add("from,to,forward,reverse,none,expert\na,b,0.8,0.1,0.1,'=x\n")
	f.Add("Title\nFrom;To;Prob\na;'=1+1;80%\nb;a;0,5\n")
	f.Add("variable\ttier\na\t1\nb\t2\n")
	f.Fuzz(func(t *testing.T, text string) {
		read := func(text string) (api.Knowledge, error) {
			return newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("beliefs.csv", text), Variables: []string{"a", "b", "=1+1"}})
		}
		first, err := read(text)
		if err != nil {
			return
		}
		written, err := newEngine().WriteBeliefs(t.Context(), first)
		testkit.OK(t, err)
		second, err := read(written.Text)
		if err != nil || !reflect.DeepEqual(first.Beliefs, second.Beliefs) {
			t.Errorf("%v came back as %v, %v", first.Beliefs, second.Beliefs, err)
		}
	})
}
