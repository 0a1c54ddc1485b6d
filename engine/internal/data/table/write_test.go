package table_test

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/table"
	"credence/engine/internal/testkit"
)

func TestNoSeparatorUncoversAFormula(t *testing.T) {
	random, pieces := testkit.Seeded(1), []string{"x", ";", "\t", "\n", ",", "'", `"`, " ", "=3+3", "@a", "-b"}
	for range 5000 {
		cells := []string{"a", "", ""}
		for range 8 {
			cells[1+random.IntN(2)] += pieces[random.IntN(len(pieces))]
		}
		text := table.CSV(slices.Values([][]string{cells}))
		for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(";\t\n", r) }) {
			if strings.IndexAny(strings.TrimLeft(piece, ` "`), "=+-@") == 0 {
				t.Fatalf("%q holds the formula %q", text, piece)
			}
		}
		back, err := csv.NewReader(strings.NewReader(text)).Read()
		if err != nil || !slices.Equal(lists.Map(back, table.Unguard), cells) {
			t.Fatalf("%q came back as %q (%v)", cells, back, err)
		}
	}
}

func TestCellsWithOtherSeparatorsAreReadBack(t *testing.T) {
	for _, rows := range [][][]string{
		{{"x;=3+3;", "b"}, {"p;q;", "r"}, {"s;-t;", "u"}},
		{{"a", "x;=3+3;"}, {"r", "p;q;"}, {"u", "s;-t;"}},
		{{"a|b", "c"}, {"p|q", "r"}, {"s|t", "u"}},
	} {
		text := table.CSV(slices.Values(rows))
		back := lists.Map(read(t, text), func(row []string) []string { return lists.Map(row, table.Unguard) })
		if !slices.EqualFunc(back, rows, slices.Equal) {
			t.Errorf("%q came back as %q", rows, back)
		}
	}
}
