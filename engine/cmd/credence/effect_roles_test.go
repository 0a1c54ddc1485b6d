package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestEffectsAllowForRowsThatBelongTogether(t *testing.T) {
	t.Chdir("testdata/effects")
	for line, want := range map[string]struct {
		truth, narrowest, widest float64
		says                     string
	}{
		withTiers("repeated-measures") + "--of hours --from 6 --to 7 --on score":         {-2, 0, 1, "rows of the same participant_id"},
		withTiers("repeated-measures-text-id") + "--of hours --from 6 --to 7 --on score": {-2, 0, 1, "rows of the same participant_id"},
		withTiers("clustered") + "--of programme --on mark":                              {0, 4, 6, "40 groups of school_id"},
		withTiers("shared-trend") + "--of adverts --from 25 --to 35 --on sales":          {0, 0, 20, "a drift"},
		withTiers("survey-weights") + "--of letter --on score":                           {0.96, 1, 1.5, "survey_weight"},
	} {
		e := effectOf(t, line)
		if width := e.High - e.Low; e.Low > want.truth || e.High < want.truth || width < want.narrowest || width > want.widest || !strings.Contains(e.Text, want.says) {
			t.Errorf("%s: want %+v, and got %s", line, want, e.Text)
		}
	}
}

func TestPanelsAndSeriesHoldTheirReferences(t *testing.T) {
	t.Chdir(testkit.Shared(t, "real/studies"))
	for line, reference := range map[string]float64{
		withTiers("beer-tax") + "--of beertax --from 0.2 --to 1.2 --on frate": -0.46,
		withTiers("chicks") + "--of Diet --from 1 --to 2 --on weight":         16,
		withTiers("seat-belts") + "--of law --on drivers":                     -240,
	} {
		if e := effectOf(t, line+" --level 0.95"); e.Low > reference || e.High < reference || e.Estimate*reference <= 0 {
			t.Errorf("%s: want %g, and got %s", line, reference, e.Text)
		}
	}
}

func TestAWithinGroupLinkHasItsOwnSign(t *testing.T) {
	t.Chdir("testdata/effects")
	var result api.LearnResult
	testkit.OK(t, json.Unmarshal([]byte(output(t, "learn --json "+withTiers("repeated-measures"))), &result))
	if !slices.ContainsFunc(result.Arcs, func(a api.LearnedArc) bool { return a.From == "hours" && a.To == "score" && a.Sign == "lowers" }) {
		t.Errorf("got %+v", result.Arcs)
	}
}

// In feedback, rain raises the next week's growth by 1, and half of the growth carries over. Growth lowers the rain two weeks on.
func feedback() string {
	random, text := testkit.Seeded(1), "week,rain,growth\n"
	rain, growth := make([]float64, 402), make([]float64, 402)
	for week := 2; week < len(rain); week++ {
		rain[week] = 0.5*rain[week-1] - 0.2*growth[week-2] + random.NormFloat64()
		growth[week] = 0.5*growth[week-1] + rain[week-1] + random.NormFloat64()
		text += fmt.Sprintf("%d,%.3f,%.3f\n", week, rain[week], growth[week])
	}
	return text
}

func TestFeedbackIsLearnedAndAnEffectBuildsUp(t *testing.T) {
	inWorkFolder(t, map[string]string{"series.csv": feedback(), "tiers.csv": "variable,tier\ngrowth,1\nrain,2\n"})
	var result api.LearnResult
	testkit.OK(t, json.Unmarshal([]byte(output(t, "learn series.csv --json")), &result))
	var arcs []string
	for _, a := range result.Arcs {
		arcs = append(arcs, fmt.Sprint(a.From, " ", a.To, " ", a.Lag, " ", a.Direction))
	}
	if slices.Sort(arcs); !slices.Equal(arcs, []string{"growth rain 2 data", "rain growth 1 data"}) {
		t.Errorf("got %q", arcs)
	}
	for _, tiers := range []string{"", " --tiers tiers.csv"} {
		e := effectOf(t, "series.csv --of rain --from 0 --to 1 --on growth"+tiers)
		for step, want := range map[int]float64{0: 0, 1: 1, 2: 1.5, 12: 2} {
			if !testkit.Near(e.Course[step].Estimate, want, 0.2) {
				t.Errorf("%q: after %d weeks the change is %+v, want %g", tiers, step, e.Course[step], want)
			}
		}
		if *e.Interval != e.Course[12].Interval {
			t.Errorf("%q: the effect %+v is not the end of its course", tiers, e.Interval)
		}
	}
}

func TestAnEffectOverTimeLetsItsResultsRespond(t *testing.T) {
	// Rain feeds voles, which feed owls, which eat them. One more unit of rain settles at 1 / (1 − 0.4 + 0.4 · 0.5 / 0.7) voles.
	random, text := testkit.Seeded(1), "week,rain,voles,owls\n"
	var rain, voles, owls float64
	for week := range 600 {
		rain, voles, owls = 0.5*rain+random.NormFloat64(), 0.4*voles+rain-0.4*owls+random.NormFloat64()/2, 0.3*owls+0.5*voles+random.NormFloat64()/2
		text += fmt.Sprintf("%d,%.3f,%.3f,%.3f\n", week+1, rain, voles, owls)
	}
	inWorkFolder(t, map[string]string{"field.csv": text})
	if e := effectOf(t, "field.csv --of rain --from 0 --to 1 --on voles"); !testkit.Near(e.Estimate, 1.13, 0.15) || len(e.AdjustFor) > 0 {
		t.Errorf("got %s", e.Text)
	}
}
