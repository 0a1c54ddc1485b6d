package table_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"credence/engine/internal/data/table"
	"credence/engine/internal/testkit"
)

func read(t *testing.T, text string) (rows [][]string) {
	t.Helper()
	reader, err := table.Open(strings.NewReader(text), table.Layout{})
	testkit.OK(t, err)
	rows = append(rows, reader.Header)
	testkit.OK(t, reader.Rows(func(record table.Record) error {
		rows = append(rows, slices.Clone(record.Cells))
		return nil
	}))
	return rows
}

func TestDialectsReadAlike(t *testing.T) {
	want := [][]string{{"soil, top, dry", "天气"}, {"None", `5" deep`}}
	for name, text := range map[string]string{
		"comma":                  "\"soil, top, dry\",天气\nNone,\"5\"\" deep\"\n",
		"semicolon":              "\"soil, top, dry\";天气\nNone;\"5\"\" deep\"\n",
		"tab":                    "\"soil, top, dry\"\t天气\nNone\t\"5\"\" deep\"\n",
		"BOM, semicolon, CRLF":   "\ufeff\"soil, top, dry\";天气\r\nNone;\"5\"\" deep\"\r\n",
		"padding and blank rows": "\n\"soil, top, dry\", 天气 \n\n None ,\"5\"\" deep\"\n,",
	} {
		t.Run(name, func(t *testing.T) {
			if got := read(t, text); !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestFormulasAreWrittenAsText(t *testing.T) {
	cells := []string{"=1+1", "@home", "-", "'=quoted", "-0.5", "'tis"}
	text := table.CSV(slices.Values([][]string{cells}))
	if want := "'=1+1,'@home,'-,''=quoted,-0.5,'tis\n"; text != want {
		t.Fatalf("wrote %q, want %q", text, want)
	}
	for i, cell := range read(t, text)[0] {
		if got := table.Unguard(cell); got != cells[i] {
			t.Errorf("%q came back as %q", cells[i], got)
		}
	}
}

func TestNumbersAgreeWithStrconv(t *testing.T) {
	random := testkit.Seeded(1)
	for range 20_000 {
		text := strconv.FormatFloat(random.NormFloat64()*1000, 'f', random.IntN(18), 64)
		want, err := strconv.ParseFloat(text, 64)
		testkit.OK(t, err)
		if got, ok := table.ParseNumber(strings.Replace(text, ".", ",", 1), ','); !ok || got.Value != want {
			t.Fatalf("%s was read as %v", text, got.Value)
		}
	}
}
