package lab_test

import (
	"strings"
	"testing"

	"credence/engine/internal/lab"
	"credence/engine/internal/lab/experiment"
	"credence/engine/internal/testkit"
)

// reportOn summarises one line whose wrong arcs, KL and loss of BIC all take these values in turn.
func reportOn(t *testing.T, values ...int) lab.Report {
	t.Helper()
	d, err := lab.Form{
		Sizes: []int{50}, Expert: lab.Expert{Known: 0.75, Wrong: 0.125, Error: "absent"}, Methods: []string{"hc"}, Repetitions: 9, Seed: 7,
	}.Design()
	testkit.OK(t, err)
	d.Network = "garden.bif"
	var done []lab.Repetition
	for i, v := range values {
		done = append(done, lab.Repetition{Number: i, Measures: [][]experiment.Measures{{{BIC: -float64(v), KL: float64(v), Hamming: v}}}})
	}
	report, err := lab.Summarise(d, done)
	testkit.OK(t, err)
	return report
}

func TestABandStopsAtZeroWhereTheMeasureDoes(t *testing.T) {
	const margin = 4.302653 // Student's t with 2 degrees of freedom, times a standard error of 1
	for i, low := range []float64{-1 - margin, 0, 0} {
		chart := reportOn(t, 0, 0, 3).Charts[i]
		if p := chart.Series[0].Points[0]; !testkit.Near(p.Low, low, 1e-6) || !testkit.Near(p.High, p.Y+margin, 1e-6) {
			t.Errorf("%s: %+v", chart.Name, p)
		}
	}
}

func TestExportedNumbersNameTheirSetUpAndOneRepetitionHasNoBand(t *testing.T) {
	const want = `Wrong arcs (Hamming),Plain hill climbing,50,3,,,garden.bif,` +
		`"speaks of 75% of the true arcs (0.8 sure) and is wrong about 12.5% of those (absent, 0.8 sure)",1,7` + "\n"
	if got := reportOn(t, 3).CSV; !strings.HasSuffix(got, want) || !strings.Contains(got, "95% high,Network,Expert,Repetitions,Seed\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestAnExperimentWithAClassSaysHowAnOpenLinkCounts(t *testing.T) {
	for method, want := range map[string]bool{"pc": true, "ges": true, "tabu": false} {
		d, err := lab.Form{Methods: []string{"hc", method}}.Design()
		testkit.OK(t, err)
		if strings.Contains(d.Setup, "leave open") != want {
			t.Errorf("%s: %q", method, d.Setup)
		}
	}
}
