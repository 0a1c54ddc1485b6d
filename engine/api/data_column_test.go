package api_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestColumnsFollowGuessesAndRecipes(t *testing.T) {
	type recipe = api.ColumnRecipe
	yes, number := new(true), recipe{Kind: "number", Cuts: []float64{0, 1000}}
	const amounts, months = "< 0 ×1, 0 to < 1000 ×1, ≥ 1000 ×1", "January ×1, March ×2"
	for name, c := range map[string]struct {
		cells      string // set apart by bars
		recipe     recipe
		want, note string
	}{
		"natural order":  {"b10|B2|a|10|9", recipe{}, "9 ×1, 10 ×1, a ×1, B2 ×1, b10 ×1", ""},
		"one number":     {"1|1.0|2.50", recipe{}, "1 ×2, 2.5 ×1", "1 = 1.0"},
		"codes":          {"01|1", recipe{}, "1 ×1, 01 ×1", "stay apart"},
		"kept apart":     {"Aa|aa|AA", recipe{KeepSpellings: true}, "AA ×1, Aa ×1, aa ×1", ""},
		"marks":          {"None|NA|?||-", recipe{}, "- ×1, None ×1, 3 missing", "“NA”"},
		"dash in counts": {"1|2|-", recipe{}, "1 ×1, 2 ×1, 1 missing", "“-”"},
		"no marks":       {"EU|NA|", recipe{MissingMarks: &[]string{}}, "EU ×1, NA ×1, 1 missing", ""},
		"zero missing":   {"0|0.0|5", recipe{MissingMarks: &[]string{"0"}}, "5 ×1, 2 missing", ""},
		"merged":         {"a|b|c", recipe{States: []api.StateRecipe{{Name: "late", Values: []string{"c", "b", "gone"}}}}, "late ×2, a ×1", ""},
		"thousands":      {"-5|999.5|1,234.5", number, amounts, ""},
		"continental":    {"−5|999,5|1.234,5", number, amounts, ""},
		"spaced":         {"-5|999,5|1\u202f234,5", number, amounts, ""},
		"money":          {"($5.00)|$999.50|$1,234.50", number, amounts, ""},
		"per cent":       {"-5%|99 %|1e3%", number, amounts, ""},
		"doubtful comma": {"-5|999|1,234", number, amounts, "read as 1234"},
		"chosen comma":   {"1,234|2", recipe{Decimal: "comma"}, "1.234 ×1, 2 ×1", ""},
		"stray word":     {"-5|5|5000|lost", number, amounts + ", 1 missing", "“lost”"},
		"heavy tie":      {"0|0|0|0|0|0|0|0|1|2|3|4", recipe{Kind: "number"}, "< 1 ×8, 1 to < 3 ×2, ≥ 3 ×2", ""},
		"equal width":    {"0|1|2|10", recipe{Kind: "number", Binning: "width", Bins: 2}, "< 5 ×3, ≥ 5 ×1", ""},
		"tiny measures":  {"1.1|1.2|2.1|2.2|3.1|3.2", recipe{}, "< 2 ×2, 2 to < 3 ×2, ≥ 3 ×2", ""},
		"units in cells": {"1 m|2 m|3 m|4 m|5 m|6 m|7 m|8 m|9 m|10 m|11 m", recipe{}, "1 m ×1, 2 m ×1, 3 m ×1, 4 m ×1, 5 m ×1, 6 m ×1, 7 m ×1, 8 m ×1, 9 m ×1, 10 m ×1, 11 m ×1", "has units"},
		"tiny words":     {"a|b|c|d|e|f|g|h", recipe{}, "a ×1, b ×1, c ×1, d ×1, e ×1, f ×1, g ×1, h ×1", ""},
		"dates":          {"2024-01-02|2024-03-04", recipe{}, "aside date", "dates"},
		"ISO times":      {"2024-01-02T10:00:00Z|2024-03-04 09:30|2024/3/5", recipe{Include: yes}, months, ""},
		"day first":      {"02.01.2024|04.03.2024|25.03.24", recipe{Include: yes}, months, ""},
		"month first":    {"1/2/2024|3/4/2024|3/25/2024 1:00 PM", recipe{Include: yes}, months, ""},
		"month names":    {"Jan 2, 2024|4 March 2024|05-MAR-24", recipe{Include: yes}, months, ""},
		"doubtful dates": {"02/01/2024|04/03/2024|05/03/2024", recipe{Include: yes}, months, "day first"},
		"weekdays":       {"2024-01-07|2024-01-01", recipe{Include: yes, Period: "weekday"}, "Monday ×1, Sunday ×1", ""},
	} {
		t.Run(name, func(t *testing.T) {
			cells := strings.Split(c.cells, "|")
			c.recipe.Source = "x"
			for range 2 {
				got := inspect(t, "x\tk\n"+strings.Join(cells, "\tz\n")+"\tz\n", api.Recipe{Columns: []recipe{c.recipe}})
				column, _, _ := strings.Cut(summary(got), "; k:")
				if notes := strings.Join(got.Notes, " "); column != "x: "+c.want || !strings.Contains(notes, c.note) {
					t.Errorf("%q gave %s with the notes %q", cells, column, notes)
				}
				slices.Reverse(cells)
			}
		})
	}
}

func TestMissingCellsAreKeptNamedOrDropped(t *testing.T) {
	for missing, want := range map[string]string{"": "3 [{a [x y]} {b [u v]}]", "state": "3 [{a [x y (missing)]} {b [u v]}]", "drop": "2 [{a [x y]} {b [u v]}]"} {
		got := inspect(t, "a,b\nx,u\ny,v\n,v\n", api.Recipe{Missing: missing})
		if fmt.Sprint(got.Rows, got.Variables) != want || got.CompleteRows != 2 || got.FileRows != 3 {
			t.Errorf("%q gave %+v", missing, got)
		}
	}
}

func TestBinsHoldWhatTheirCutsSay(t *testing.T) {
	for seed := range 30 {
		random := testkit.Seeded(seed)
		values, text := make([]float64, 50+random.IntN(3000)), []byte("x\n")
		for i := range values {
			values[i] = max(0, float64(int(random.NormFloat64()*1000)+1000*(seed%3))) / 8 // up to half are zero
			text = append(strconv.AppendFloat(text, values[i], 'f', 3, 64), '\n')
		}
		c := inspect(t, string(text), api.Recipe{Columns: []api.ColumnRecipe{{Source: "x", Bins: 2 + seed%5}}}).Columns[0]
		want := make([]int, 2+seed%5)
		for _, x := range values {
			want[len(slices.DeleteFunc(slices.Clone(c.Recipe.Cuts), func(cut float64) bool { return cut > x }))]++
		}
		for i, count := range want {
			if count == 0 || c.States[i].Count != count {
				t.Fatalf("seed %d: got %v, want the counts %v and none empty", seed, c.States, want)
			}
		}
	}
}

func TestAColumnMayHave255States(t *testing.T) {
	for states, aside := range map[int]string{255: "", 256: "text"} {
		text := []byte("x\n")
		for i := range 4 * states {
			text = fmt.Appendf(text, "s%d\n", i%states)
		}
		if c := inspect(t, string(text), api.Recipe{}).Columns[0]; c.SetAside != aside || aside == "" && len(c.States) != states {
			t.Errorf("%d states gave %d, set aside as %q", states, len(c.States), c.SetAside)
		}
	}
}
