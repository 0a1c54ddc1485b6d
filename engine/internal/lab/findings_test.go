package lab_test

import (
	"strings"
	"testing"

	"credence/engine/internal/lab"
	"credence/engine/internal/lab/experiment"
	"credence/engine/internal/testkit"
)

func TestFindingsFollowThePairedDifferences(t *testing.T) {
	for _, c := range []struct {
		claim         lab.Claim
		extraArcs     [4]int // of line 1 over line 0, at each size
		verdict, text string
	}{
		{lab.Claim{Rival: 1}, [4]int{3, 2, 1, 0}, "holds", "Better at 10 to 30 rows, by 1.0 to 3.0. No clear difference at 40 rows."},
		{lab.Claim{Rival: 1}, [4]int{-2, 1, -2, 1}, "mixed", "Better at 20 and 40 rows, by 1.0. Worse at 10 and 30 rows, by 2.0."},
		{lab.Claim{Line: 1, From: 30}, [4]int{-5, -5, 0, 1}, "fails", "Worse at 40 rows, by 1.0. No clear difference at 30 rows."},
		{lab.Claim{Rival: 1}, [4]int{}, "unclear", "No clear difference at 10 to 40 rows."},
		{lab.Claim{Line: 1, CatchesUp: true}, [4]int{20, 9, 5, 1}, "holds", "It is 20 behind at 10 rows, and 1.0 behind at 40 rows. Under a tenth"},
		{lab.Claim{Line: 1, CatchesUp: true}, [4]int{20, 9, 5, 3}, "fails", "Over a tenth"},
		{lab.Claim{Line: 1, CatchesUp: true}, [4]int{-1, 9, 5, 0}, "unclear", "no gap to close"},
	} {
		d := lab.Design{Sizes: []int{10, 20, 30, 40}, Lines: make([]lab.Line, 2), Claims: []lab.Claim{c.claim}, Repetitions: 10}
		var done []lab.Repetition
		for number := range d.Repetitions {
			r := lab.Repetition{Number: number, Measures: make([][]experiment.Measures, 2)}
			for _, extra := range c.extraArcs {
				common := 100 * (number + 1) // would drown the differences if they were not paired
				r.Measures[0] = append(r.Measures[0], experiment.Measures{Hamming: common})
				r.Measures[1] = append(r.Measures[1], experiment.Measures{Hamming: common + extra})
			}
			done = append(done, r)
		}
		report, err := lab.Summarise(d, done)
		testkit.OK(t, err)
		if got := report.Findings[0].Measures[2]; got.Verdict != c.verdict || !strings.Contains(got.Text, c.text) {
			t.Errorf("%v: got %+v, want %s: %s", c.extraArcs, got, c.verdict, c.text)
		}
	}
}

func TestFitToTheSampleAloneDecidesNoClaim(t *testing.T) {
	for rival, want := range map[experiment.Measures]string{
		{BIC: 5}: "unclear", {BIC: -5}: "unclear", {BIC: 5, Hamming: -1}: "fails", {BIC: 5, KL: 1, Hamming: 1}: "mixed", {BIC: -5, KL: 1, Hamming: 1}: "holds",
	} {
		d := lab.Design{Sizes: []int{10}, Lines: make([]lab.Line, 2), Claims: []lab.Claim{{Rival: 1}}, Repetitions: 10}
		var done []lab.Repetition
		for number := range d.Repetitions {
			done = append(done, lab.Repetition{Number: number, Measures: [][]experiment.Measures{{{}}, {rival}}})
		}
		report, err := lab.Summarise(d, done)
		testkit.OK(t, err)
		if got := report.Findings[0].Verdict; got != want {
			t.Errorf("against %+v: got %s, want %s", rival, got, want)
		}
	}
}
