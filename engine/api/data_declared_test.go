package api_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/testkit"
)

func savedBy(t *testing.T, reader, name string) string {
	t.Helper()
	content, err := os.ReadFile("../internal/data/" + reader + "/testdata/" + name)
	testkit.OK(t, err)
	return string(content)
}

// portrait writes what a column has become: its kind, its states or range, and its missing cells.
func portrait(c api.ColumnReport) string {
	text := c.Recipe.Kind
	if c.Recipe.Ordered != nil && *c.Recipe.Ordered {
		text = "ordered"
	}
	if c.Histogram != nil {
		text += fmt.Sprintf(" %v to %v", c.Histogram.Min, c.Histogram.Max)
	} else {
		text += " " + strings.Join(lists.Map(c.States, func(s api.StateReport) string { return s.Name }), "|")
	}
	if c.Missing > 0 {
		text += fmt.Sprint(", ", c.Missing, " missing")
	}
	return text
}

type columnCase struct{ file, column, want, says string }

func checkColumns(t *testing.T, content func(name string) string, recipe api.Recipe, cases []columnCase) {
	t.Helper()
	for _, want := range cases {
		columns := inspect(t, content(want.file), recipe).Columns
		c := columns[slices.IndexFunc(columns, func(c api.ColumnReport) bool { return c.Recipe.Source == want.column })]
		said := c.Description + strings.Join(lists.Map(c.Notes, func(n api.Note) string { return n.Text }), " ") + c.Reason
		if got := portrait(c); got != want.want || !strings.Contains(said, want.says) {
			t.Errorf("%s, %s: got %q, want %q; it says %q", want.file, want.column, got, want.want, said)
		}
	}
}

func TestAWorkbooksCellsKeepTheirValuesAndKinds(t *testing.T) {
	content := func(name string) string { return savedBy(t, "workbook", name+".xlsx") }
	checkColumns(t, content, api.Recipe{}, []columnCase{
		{"percent-mixed", "x", "number 0.04 to 0.5", "5% is 0.05"},
		{"race-times", "x", "ordered 00:00:10|00:00:10.1|00:00:10.2|00:00:10.3|00:00:10.4", ""},
		{"zero-pad", "x", "number 2 to 103", ""},
		{"thai-date-81", "x", "date 2023|2024|2025", ""},
		{"surrogates", "x", "category 😀|😐|😞", ""},
		{"workbook2", "x", "category a|b", ""},
		{"utf16-part", "x", "category a|b", ""},
		{"lowercase-ref", "x", "category a|b", ""},
		{"cells-out-of-order", "x", "category a|b", ""},
		{"cells-out-of-order", "g", "category u|v", ""},
	})
	asNumbers := api.Recipe{Columns: []api.ColumnRecipe{{Source: "x", Kind: "number"}}}
	checkColumns(t, content, asNumbers, []columnCase{{"race-times", "x", "number 10 to 10.4", "read in seconds"}})
}

func TestTimesAreOrderedIfFewAndNumbersIfMany(t *testing.T) {
	const few = "#credence-kinds:hours\nx\n100:00\n08:30\n36:00\n"
	many := few + "7.5\n"
	for hour := range 10 {
		many += fmt.Sprintf("0%d:15\n", hour)
	}
	text := func(text string) string { return text }
	checkColumns(t, text, api.Recipe{}, []columnCase{
		{few, "x", "ordered 08:30|36:00|100:00", ""},
		{many, "x", "number 0.25 to 100, 1 missing", "“7.5 (no time)”"},
	})
	checkColumns(t, text, api.Recipe{Columns: []api.ColumnRecipe{{Source: "x", Kind: "number"}}}, []columnCase{{few, "x", "number 8.5 to 100", "read in hours"}})
}

func TestDeclaredNumbersKeepTheirPoint(t *testing.T) {
	recipe := api.Recipe{Columns: []api.ColumnRecipe{{Source: "x", Kind: "number", Decimal: "comma"}}}
	checkColumns(t, func(text string) string { return text }, recipe, []columnCase{
		{"#credence-kinds:number,\nx,y\n1.234,a\n2.5,b\n\"1,001\",c\n", "x", "number 1.234 to 1001", "the text “1,001”"},
	})
}

func TestLabelsBecomeStates(t *testing.T) {
	content := func(name string) string { return savedBy(t, "statfile", name) }
	checkColumns(t, content, api.Recipe{}, []columnCase{
		{"survey.sav", "party", "category Red|Green|Blue|N/A, 24 missing", "Which party did you vote for?“party” has “9 = Refused”, which the file declares missing."},
		{"survey.sav", "worry", "ordered not at all|2|3|4|all the time", ""},
		{"survey.sav", "agree", "ordered Agree|Neutral|Disagree", ""},
		{"survey.sav", "level", "ordered low|medium|high", ""},
		{"survey.sav", "job", "category Farmer|Other (2)|other (3)", ""},
		{"survey.sav", "x", "number 18 to 90", "“90 = 90 or older”"},
		{"zlib.zsav", "grade", "ordered tin|iron|gold, 1 missing", ""},
		{"byte.sav", "sex", "category Female|Male, 2 missing", "“x”"},
		{"none.sav", "clock", "ordered 00:00|00:00:59|08:30|25:00:00.5, 1 missing", ""},
		{"stata14.dta", "größe", "category 小|大", ""},
		{"stata8.dta", "trust", "ordered Little|Some|Much, 2 missing", "“.r = Refused”"},
	})
	checkColumns(t, content, api.Recipe{Groups: new("")}, []columnCase{{"trades.zsav", "trade", "category ", "more than 255 different values"}})
	asNumbers := api.Recipe{Columns: []api.ColumnRecipe{{Source: "party", Kind: "number", AlsoMissing: []string{"N/A"}}}}
	checkColumns(t, content, asNumbers, []columnCase{{"survey.sav", "party", "number 1 to 3, 48 missing", "“1 = Red”"}})
}

// The values are those that haven reads.
func TestPublicFilesOfSPSSAndStata(t *testing.T) {
	content := func(name string) string { return testkit.SharedText(t, "formats/statistics/"+name) }
	checkColumns(t, content, api.Recipe{}, []columnCase{
		{"datetime-d.dta", "date", "date November", ""},
		{"datetime.sav", "date", "date September", ""},
		{"datetime.sav", "time", "category 12:11:10.09|15:59:20.01", ""},
		{"iris.dta", "sepallength", "number 4.3 to 7.9", "Sepal.Length"},
		{"iris.sav", "Petal.Width", "number 0.1 to 2.5", ""},
		{"iris.sav", "Species", "category setosa|versicolor|virginica", ""},
		{"labelled-num-na.sav", "VAR00002", "category This is one, 1 missing", "Only one value"},
		{"labelled-str.sav", "gender", "category Female|Male", ""},
		{"tagged-na-double.dta", "x", "ordered 1|2|3|4|5, 3 missing", "“.a = apple”, “.h”, “.z = .zebra”"},
		{"types.dta", "vfloat", "category 3.14|7", ""},
		{"types.dta", "vstr", "category 2|Hello, World!", ""},
		{"types.dta", "vdatetime", "date 1960|2015", ""},
		{"umlauts.sav", "var1", "category the ä umlaut|the ü umlaut|the ö umlaut", "This is an ä-umlaut"},
		{"variable-label.sav", "sex", "category female", "Gender"},
	})
}

func TestAFileThatStatesNoEncodingWaitsForOne(t *testing.T) {
	content := savedBy(t, "statfile", "latin-114.dta")
	_, err := newEngine().Inspect(t.Context(), api.Data{File: file("drinks.dta", content)})
	if refusal, ok := errors.AsType[*api.Error](err); !ok || refusal.Cause != "encoding" {
		t.Errorf("got %#v", err)
	}
	western := api.Recipe{Layout: api.Layout{Encoding: "windows-1252"}}
	if got := summary(inspect(t, content, western)); got != "drink: café ×1, thé ×1" {
		t.Errorf("got %s", got)
	}
	if got := inspect(t, savedBy(t, "statfile", "big-1251.sav"), western); got.Preview[0][1] != "Омск" || !strings.Contains(got.FileNotes[0], "weighs the cases by “WEIGHT”") {
		t.Errorf("got %q and %q", got.Preview, got.FileNotes)
	}
}

func TestRowsToPredictMayShowLabelsOrTimesForNumbers(t *testing.T) {
	got, err := newEngine().Predict(t.Context(), predicting(savedBy(t, "statfile", "survey.sav"), api.Recipe{}, savedBy(t, "statfile", "ages.sav")))
	if testkit.OK(t, err); !strings.Contains(got.CSV, "\n90 or older,old,") {
		t.Errorf("got %s", got.CSV)
	}
	const kinds = "#credence-kinds:hours,\n"
	var shifts string
	for hour := range 24 {
		shifts += strings.Repeat(fmt.Sprintf("%02d:30,%s\n", hour, pick(hour < 12, "am", "pm")), 3)
	}
	for rows, want := range map[string]string{"02:10,\n21:00,\n": "\n02:10,,am,", shifts: "\n21:30,pm,pm,"} {
		got, err := newEngine().Predict(t.Context(), predicting(kinds+"x,y\n"+shifts, api.Recipe{}, kinds+"x,z\n"+rows))
		if testkit.OK(t, err); !strings.Contains(got.CSV, want) || !strings.Contains(got.CSV, ",pm,0") {
			t.Errorf("got %s", got.CSV)
		}
	}
}

func TestOtherFormatsAreNamedWithTheWayToCSV(t *testing.T) {
	packed := func(text string) string {
		var archive bytes.Buffer
		packer := gzip.NewWriter(&archive)
		_, _ = packer.Write([]byte(text)) // writing to memory cannot fail
		_ = packer.Close()
		return archive.String()
	}
	for content, want := range map[string][]string{
		strings.Repeat("\x00", 12) + "\xc2\xea\x81\x60": {"a SAS data set", "PROC EXPORT"},
		"HEADER RECORD*******LIBRARY HEADER RECORD":     {"a SAS transport file", "read_xpt"},
		packed("X\n\x00\x00\x00\x03"):                   {"a file of R", "write.csv"},
		packed("RDX3\nX\n"):                             {"a file of R", "write.csv"},
		packed("a,b\n1,2\n"):                            {"a gzip archive", "unpack"},
		"PAR1\x15\x04":                                  {"a Parquet file", "to_csv"},
		"ARROW1\x00\x00":                                {"a Feather or Arrow file", "to_csv"},
	} {
		_, err := newEngine().Describe(t.Context(), api.Data{File: file("data", content)})
		testkit.Refused(t, err, want...)
	}
}
