package main

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func effectOf(t *testing.T, line string) (e api.Effect) {
	t.Helper()
	testkit.OK(t, json.Unmarshal([]byte(output(t, "effect --json "+line)), &e))
	return e
}

// withTiers starts a command line for a table and the tiers beside it.
func withTiers(name string) string { return name + ".csv --tiers " + name + ".tiers.csv " }

func TestEffectsOnTablesThatBreakASparseModel(t *testing.T) {
	t.Chdir("testdata/effects")
	for line, want := range map[string]struct {
		truth, widest float64
		adjustFor     string
	}{
		withTiers("eight-confounders") + "--of treated --on outcome":         {0, 0.6, "riskA riskB riskC riskD riskE riskF riskG riskH"},
		withTiers("sixty-shops") + "--of price --from 10 --to 11 --on sales": {-3, 0.7, "shop"},
		withTiers("fifty-sites") + "--of x --on y":                           {1, 0.6, "site"},
		withTiers("plateau") + "--of days --from 30 --to 50 --on sales":      {0.86, 3, ""},
		withTiers("below-limit") + "--of filter --on lead":                   {-1.56, 0.7, "ph"},
		withTiers("bmi") + "--of weight --from 65 --to 75 --on bp":           {5, 3, "height"},
	} {
		e := effectOf(t, line)
		if e.Low > want.truth || e.High < want.truth || e.High-e.Low > want.widest || strings.Join(e.AdjustFor, " ") != want.adjustFor {
			t.Errorf("%s: want %g, and got %s", line, want.truth, e.Text)
		}
	}
}

func TestAComputedCauseIsNotAdjustedForItsOwnSources(t *testing.T) {
	t.Chdir("testdata/effects")
	if e := effectOf(t, withTiers("bmi")+"--of bmi --on bp"); len(e.AdjustFor) > 0 {
		t.Errorf("got %s", e.Text)
	}
}

func TestAnEffectNamesAWildCellAndIsSoundWithoutIt(t *testing.T) {
	t.Chdir("testdata/effects")
	for line, cell := range map[string]string{
		withTiers("typo-outcome") + "--of weight --from 65 --to 75 --on bp": "bp=12080.0",
		"huge-cell.csv --of x --on y":                                       "y=1e200",
	} {
		_, text, _ := strings.Cut(cell, "=")
		if e := effectOf(t, line); e.Cautions[0].Kind != "wild-cell" || !strings.Contains(e.Cautions[0].Text, text) {
			t.Errorf("%s: got %+v", line, e.Cautions)
		}
		if e := effectOf(t, line+" --missing-mark "+cell); e.Low <= 0 || e.High > 10 {
			t.Errorf("%s, without the cell: got %s", line, e.Text)
		}
	}
}

func TestOneRowOnASideGivesWideIntervals(t *testing.T) {
	t.Chdir("testdata/effects")
	if e := effectOf(t, "seen-once.csv --of x --on y"); e.High-e.Low < 2 || e.Plain.High-e.Plain.Low < 4 {
		t.Errorf("got %+v and the plain difference %+v", e.Interval, e.Plain)
	}
}

func TestPublishedStudiesHoldTheirReferences(t *testing.T) {
	t.Chdir(testkit.Shared(t, "real/studies"))
	for line, want := range map[string]struct {
		reference     float64
		with, without string
	}{
		withTiers("nhefs") + "--of qsmk --on wt82_71":                      {3.46, "age", ""},
		withTiers("lalonde") + "--of treat --on re78":                      {1075, "race", ""},
		withTiers("savings") + "--of e401k --on nettfa":                    {8.8, "inc", ""},
		withTiers("colon") + "--of rx --from Obs --to Lev+5FU --on status": {-0.129, "nodes", "time"},
		"lalonde.csv --of treat --on re78":                                 {1075, "", ""},
		"savings.csv --of e401k --on nettfa":                               {8.8, "", ""},
	} {
		e := effectOf(t, line+" --level 0.95")
		lacks := want.with != "" && !slices.Contains(e.AdjustFor, want.with)
		if e.Low > want.reference || e.High < want.reference || lacks || slices.Contains(e.AdjustFor, want.without) {
			t.Errorf("%s: want %g, and got %s", line, want.reference, e.Text)
		}
		if isTrial := want.without != ""; isTrial && math.Signbit(e.Low) != math.Signbit(e.High) {
			t.Errorf("the trial's effect is lost: %s", e.Text)
		}
	}
}

func TestAdjustNamesASetOrNone(t *testing.T) {
	t.Chdir("testdata/effects")
	line := withTiers("eight-confounders") + "--of treated --on outcome "
	if e := effectOf(t, line+"--adjust riskB,RISKA"); !slices.Equal(e.AdjustFor, []string{"riskA", "riskB"}) || e.Cautions[0].Kind != "adjustment" {
		t.Errorf("got %s %+v", e.Text, e.Cautions)
	}
	if e := effectOf(t, line+"--adjust="); len(e.AdjustFor) > 0 || !testkit.Near(e.Estimate, e.Plain.Estimate, 0.05) {
		t.Errorf("got %s", e.Text)
	}
}
