package main

import (
	"os"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestFilesAreReadAsMeant(t *testing.T) {
	t.Chdir("testdata")
	const marked = "survey-codes.csv --missing-mark trust=99 --missing-mark -99"
	for line, phrases := range map[string][]string{
		"star-missing.tsv":  {"“rain” has “*”, read as missing"},
		"errors.csv":        {"“#NAME?”", "72 of 80 rows are complete"},
		"survey-codes.csv":  {"“trust” has “99”", "Add --missing-mark trust=99", "Add --missing-mark agree=-99", "Add --missing-mark age=-99"},
		marked:              {"“trust” has “99”, read as missing", "“age” has “-99”, read as missing", "Arcs: 1\n"},
		"counts.csv":        {"300 cases, 3 variables", "“Freq” is taken for counts"},
		"region-codes.csv":  {"may be codes", "Add --categories province"},
		"r-quoted.csv":      {"300 rows, 3 variables", "names of the rows", "Arcs: 2"},
		"single-quoted.tsv": {"300 rows, 3 variables", " mud → ", "Arcs: 2"},

		"region-codes.csv --categories province":  {"Arcs: 1"},
		"transposed.tsv --tidy=false --search hc": {"3 rows"},
	} {
		stdout, stderr, err := credence(t, "learn "+line)
		testkit.OK(t, err)
		for _, phrase := range phrases {
			if !strings.Contains(stderr+stdout, phrase) {
				t.Errorf("%s: %q is missing from\n%s%s", line, phrase, stderr, stdout)
			}
		}
	}
}

func TestFilesThatAreNoTableOfCasesAreNamed(t *testing.T) {
	t.Chdir("testdata")
	for line, phrases := range map[string][]string{
		"covariance.txt": {"matrix of correlations", "--tidy=false"},
		"transposed.tsv": {"transposed", "“rain”", "--tidy=false"},
		"ragged-two.csv": {"line 4 has 4 cells"},
		"survey-codes.csv --missing-mark trusts=9": {"no column “trusts”"},
	} {
		_, _, err := credence(t, "learn "+line)
		testkit.Refused(t, err, phrases...)
	}
}

func TestANumberFindsItsBinInALearnedFile(t *testing.T) {
	table, err := os.ReadFile("testdata/measured.csv")
	testkit.OK(t, err)
	inWorkFolder(t, map[string]string{"measured.csv": string(table)})
	for _, name := range []string{"m.net", "m.bif", "m.xdsl", "m.bifxml"} {
		output(t, "learn measured.csv --out "+name)
		low, middle, high := output(t, "query "+name+" --given rain_mm=1"), output(t, "query "+name+" --given rain_mm=10"), output(t, "query "+name+" --given rain_mm=15")
		if high != output(t, "query "+name+" --given rain_mm=19.5") || high == middle || middle == low {
			t.Errorf("%s: 1, 10 and 15 gave\n%s%s%s", name, low, middle, high)
		}
	}
}

// asStandardInput redirects it from a file, as a shell does.
func asStandardInput(t *testing.T, path string) {
	source, err := os.Open(path)
	testkit.OK(t, err)
	usual := os.Stdin
	os.Stdin = source
	t.Cleanup(func() {
		os.Stdin = usual
		testkit.OK(t, source.Close())
	})
}

func TestADashIsStandardInput(t *testing.T) {
	inWorkFolder(t, nil)
	asStandardInput(t, "chain.csv")
	if got, want := output(t, "learn -"), output(t, "learn chain.csv"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNoInputIsOverwrittenAndNoSearchWasted(t *testing.T) {
	files := map[string]string{"mine.txt": "a,b\nx,y\nz,y\nx,w\n", "beliefs.txt": "from,to,prob\na,b,0.8\n", "tiers.txt": "variable,tier\na,1\n", "crop.bif": cropNetwork}
	inWorkFolder(t, files)
	testkit.OK(t, os.Symlink("mine.txt", "soft.net"))
	testkit.OK(t, os.Link("mine.txt", "hard.net"))
	testkit.OK(t, os.Mkdir("folder.net", 0o700))
	asStandardInput(t, "mine.txt")
	for line, phrase := range map[string]string{
		"learn mine.txt --out ./mine.txt":                        "is an input",
		"learn mine.txt --out soft.net":                          "is an input",
		"learn mine.txt --out hard.net":                          "is an input",
		"learn - --out mine.txt":                                 "is an input",
		"learn mine.txt --beliefs beliefs.txt --out beliefs.txt": "is an input",
		"learn mine.txt --tiers tiers.txt --out tiers.txt":       "is an input",
		"convert crop.bif crop.bif --format net":                 "is an input",
		"learn mine.txt --out absent/a.net":                      "cannot be written",
		"learn mine.txt --out folder.net":                        "cannot be written",
		"learn mine.txt --out new.net --search none":             "none",
	} {
		stdout, _, err := credence(t, line)
		if testkit.Refused(t, err, phrase); stdout != "" {
			t.Errorf("%s went to work, and printed %s", line, stdout)
		}
	}
	for name, want := range files {
		if got, _ := os.ReadFile(name); string(got) != want {
			t.Errorf("%s now holds %q", name, got)
		}
	}
	if _, err := os.Stat("new.net"); err == nil {
		t.Error("a refused search left its file behind")
	}
}
