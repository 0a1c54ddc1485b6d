package api_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestEverySearchSaysWhatAnArcDoes(t *testing.T) {
	// Worked on paper: φ = 0.6, and ε² = 1 − (1 − 0.36) × 99 / 98.
	csv := "rain,road\n" + strings.Repeat(strings.Repeat("no,wet\nyes,dry\n", 4)+"no,dry\nyes,wet\n", 10)
	e := newEngine()
	choices, err := e.Choices(t.Context(), struct{}{})
	testkit.OK(t, err)
	for _, search := range choices.Searches {
		r := api.LearnRequest{Data: api.Data{File: file("road.csv", csv)}, Settings: api.Settings{Search: search.Name}}
		if open := learn(t, e, r).Arcs[0]; !strings.Contains(open.Influence, "goes with a fall") {
			t.Errorf("%s: an open arc says %q", search.Name, open.Influence)
		}
		r.Knowledge.Tiers = [][]string{{"rain"}, {"road"}}
		got := learn(t, e, r).Arcs[0]
		if got.Strength != 0.59 || got.Grade != "strong" || got.Sign != "lowers" ||
			got.Influence != "rain “yes”, rather than “no”, lowers the chance that road is “wet”." {
			t.Errorf("%s: got %+v", search.Name, got)
		}
	}
}

func TestAPlotSuitsItsEnds(t *testing.T) {
	e := newEngine()
	r, _ := openExample(t, "heart")
	plot := func(from, to string) (api.ArcPlot, error) {
		return call[api.ArcPlot](t.Context(), e, "plot", api.PlotRequest{Data: r.Data, Arc: api.Arc{From: from, To: to}})
	}
	for _, want := range [][3]string{
		{"Age", "Income", "scatter"}, {"Smoker", "BMI", "distributions"}, {"BMI", "Smoker", "shares"}, {"Smoker", "Exercise", "shares"},
	} {
		got, err := plot(want[0], want[1])
		testkit.OK(t, err)
		if got.Kind != want[2] || got.Rows != 800 || len(got.Points)+len(got.Groups) < 2 {
			t.Errorf("%v: got %+v", want, got)
		}
	}
	_, err := plot("Agee", "BMI")
	testkit.Refused(t, err, "Agee")
}

func TestAPlotPairsAnEffectWithItsEarlierCause(t *testing.T) {
	r, _ := openExample(t, "beans")
	var aphids, ladybirds []float64 // of the first plot
	for _, line := range strings.Split(r.Data.File.ID, "\n")[1:21] {
		cells := strings.Split(line, ",")
		x, err1 := strconv.ParseFloat(cells[5], 64)
		y, err2 := strconv.ParseFloat(cells[6], 64)
		testkit.OK(t, errors.Join(err1, err2))
		aphids, ladybirds = append(aphids, x), append(ladybirds, y)
	}
	plot := func(lag int) (api.ArcPlot, error) {
		return call[api.ArcPlot](t.Context(), newEngine(), "plot", api.PlotRequest{Data: r.Data, Arc: api.Arc{From: "Aphids", To: "Ladybirds", Lag: lag}})
	}
	got, err := plot(1)
	testkit.OK(t, err)
	if got.Rows != 16*19 || len(got.Series) != 2 {
		t.Fatalf("got %d rows and %d series", got.Rows, len(got.Series))
	}
	for i := range 19 {
		week := float64(i + 1)
		if got.Points[i] != (api.PlotPoint{X: aphids[i], Y: ladybirds[i+1]}) ||
			got.Series[0].Points[i] != (api.PlotPoint{X: week, Y: aphids[i]}) || got.Series[1].Points[i] != (api.PlotPoint{X: week, Y: ladybirds[i]}) {
			t.Errorf("week %v has %v, %v and %v", week, got.Points[i], got.Series[0].Points[i], got.Series[1].Points[i])
		}
	}
	_, err = plot(3)
	testkit.Refused(t, err, "from 0 to 2")
}
