package main

import (
	"os"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestTablesAndBeliefsMayBeWorkbooks(t *testing.T) {
	files := map[string]string{
		"asia.csv":    "smoke,lung,asia,tub,bronc\n" + strings.Repeat("y,y,n,n,y\nn,n,y,y,y\ny,n,n,y,n\nn,n,n,n,n\ny,y,y,n,n\n", 3),
		"beliefs.csv": "from,to,forward,reverse,none\nsmoke,lung,0.8,0.1,0.1\nasia,tub,0.7,0.1,0.2\nsmoke,bronc,0.6,0.2,0.2\n",
	}
	for _, name := range []string{"beliefs.xlsx", "hidden.xlsx", "far.xlsx"} {
		book, err := os.ReadFile("../../internal/data/workbook/testdata/" + name)
		testkit.OK(t, err)
		files[name] = string(book)
	}
	inWorkFolder(t, files)
	if got, want := output(t, "learn asia.csv --beliefs beliefs.xlsx --beliefs-encoding gbk"), output(t, "learn asia.csv --beliefs beliefs.csv"); got != strings.ReplaceAll(want, "beliefs.csv", "beliefs.xlsx") {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got, notes, err := credence(t, "learn far.xlsx"); err != nil || !strings.Contains(got, "60 rows, 3 variables") || !strings.Contains(notes, "XFD1048576") {
		t.Errorf("got\n%s%s%v", got, notes, err)
	}
	if got := output(t, "learn hidden.xlsx --sheet data"); !strings.Contains(got, "60 rows, 2 variables") {
		t.Errorf("got\n%s", got)
	}
	for line, want := range map[string]string{
		"learn hidden.xlsx --sheet May":                             "hidden.xlsx: there is no sheet “May”. The workbook has “Data”.",
		"learn asia.csv --beliefs beliefs.xlsx --beliefs-sheet May": "beliefs.xlsx: there is no sheet “May”",
		"learn asia.csv --tiers beliefs.xlsx --tiers-sheet May":     "beliefs.xlsx: there is no sheet “May”",
		"learn asia.csv --sheet May":                                "asia.csv: this is no workbook",
	} {
		_, _, err := credence(t, line)
		testkit.Refused(t, err, want)
	}
}

func TestTablesMayBeFilesOfSPSSAndStata(t *testing.T) {
	files := map[string]string{}
	for _, name := range []string{"survey.sav", "farm.dta", "latin-114.dta"} {
		content, err := os.ReadFile("../../internal/data/statfile/testdata/" + name)
		testkit.OK(t, err)
		files[name] = string(content)
	}
	files["half.dta"] = files["farm.dta"][:3000]
	inWorkFolder(t, files)
	for line, want := range map[string]string{"learn survey.sav": "120 rows, 7 variables", "learn farm.dta": "rain", "learn latin-114.dta --encoding latin1": "2 rows"} {
		if got := output(t, line); !strings.Contains(got, want) {
			t.Errorf("%s gave\n%s", line, got)
		}
	}
	_, _, err := credence(t, "learn half.dta")
	testkit.Refused(t, err, "half.dta: this Stata file is cut short")
}
