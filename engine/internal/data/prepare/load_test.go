package prepare

import (
	"io"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/data/table"
	"credence/engine/internal/testkit"
)

func loadText(text string) (*Table, error) {
	file := io.NewSectionReader(strings.NewReader(text), 0, int64(len(text)))
	return Load(file, table.Layout{}, func(float64) error { return nil })
}

func firstColumn(t *testing.T, cells ...string) *Column {
	t.Helper()
	loaded, err := loadText("value,other\n" + strings.Join(cells, ",x\n") + ",y\n")
	testkit.OK(t, err)
	column, err := newColumn(loaded.sources[0], ColumnRecipe{})
	testkit.OK(t, err)
	return column
}

func TestOneRowPastTheLimitIsRefused(t *testing.T) {
	_, err := loadText("a,b\n" + strings.Repeat("1,2\n", table.MaxRows+1))
	if err == nil || !strings.Contains(err.Error(), "more than 5 million rows") {
		t.Errorf("got %v, want a refusal that names the limit", err)
	}
}

func TestFullWidthCellsReadAsPlainOnes(t *testing.T) {
	numbers := strings.Fields("1.5 2.5 3.5 4.5 5.5 6.5 7.5 8.5 9.5 10.5 11.5 13.5 14.5 15.5 16.5 17.5")
	dates := []string{"2022-03-04", "2023-05-06"}
	for wide, plain := range map[string][]string{
		"－１２．５":     slices.Concat(numbers, []string{"-12.5"}),
		"２０２４／１／３１": slices.Concat(dates, []string{"2024/1/31"}),
	} {
		want := firstColumn(t, plain...)
		plain[len(plain)-1] = wide
		if got := firstColumn(t, plain...); got.Missing > 0 || !slices.Equal(got.stateNames(), want.stateNames()) {
			t.Errorf("%s: got %v and %d missing, want %v", wide, got.stateNames(), got.Missing, want.stateNames())
		}
	}
}

func TestDateOrderIsSetOnlyWhereItMatters(t *testing.T) {
	for cell, want := range map[string]string{"2024-01-02": "", "2 Jan 2024": "", "31/1/2024": "dmy", "1/31/2024": "mdy", "1/1/2024": "dmy"} {
		if got := firstColumn(t, "2023-05-06", cell); got.Recipe.Kind != date || got.Recipe.DateOrder != want || got.Missing > 0 {
			t.Errorf("%s: got %+v and %d missing, want order %q", cell, got.Recipe, got.Missing, want)
		}
	}
}

func TestATypedNumberIsReadAsItsColumnIs(t *testing.T) {
	for decimal, bins := range map[string]map[string]int{
		"point": {"15,000": 1, "15.000": 0, "7,5": 0, "$15,000": 1, "many": -1},
		"comma": {"15,000": 0, "15.000": 1, "7.5": 0},
	} {
		loaded, err := loadText("x\n1\n20000\n")
		testkit.OK(t, err)
		column, err := newColumn(loaded.sources[0], ColumnRecipe{Kind: number, Cuts: []float64{100}, Decimal: decimal})
		testkit.OK(t, err)
		for text, want := range bins {
			if got := column.Binner()(text); got != want {
				t.Errorf("with a decimal %s, %s is in bin %d, want %d", decimal, text, got, want)
			}
		}
	}
}
