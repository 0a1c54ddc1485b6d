package api_test

import (
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func openExample(t *testing.T, name string) (api.LearnRequest, []api.Arc) {
	t.Helper()
	example, err := call[api.Example](t.Context(), newEngine(), "example", api.ExampleRequest{Name: name})
	testkit.OK(t, err)
	return api.LearnRequest{
		Data: api.Data{File: file(name+".csv", example.CSV)}, Knowledge: example.Knowledge, Settings: api.Settings{Seed: 1},
	}, example.Truth
}

func TestTheLargeClinicShowsWhatItsLessonsSay(t *testing.T) {
	e := newEngine()
	r, _ := openExample(t, "asia-large")
	score := func(arcs ...api.Arc) float64 {
		result, err := e.Score(t.Context(), api.ScoreRequest{LearnRequest: r, Arcs: arcs})
		testkit.OK(t, err)
		return result.Score.Total
	}
	if score(api.Arc{From: "Smoking", To: "Lung cancer"}) <= score() || score(api.Arc{From: "Visit to Asia", To: "Smoking"}) >= score() {
		t.Error("the real arc should gain and the false one lose")
	}
	r.Settings.Search = "hc"
	climbed := learn(t, e, r).Score.Total
	r.Settings.Search = "tabu"
	if tabu := learn(t, e, r).Score.Total; tabu < climbed+1 {
		t.Errorf("the climb should be stuck, but ends at %f and tabu at %f", climbed, tabu)
	}
}

func TestTheGardenLeavesOnlyTheSeasonsLinksOpen(t *testing.T) {
	r, truth := openExample(t, "garden")
	for _, search := range []string{"", "pc"} {
		r.Settings.Search = search
		arcs := learn(t, newEngine(), r).Arcs
		if len(arcs) != len(truth) {
			t.Errorf("search %q: got %s", search, spell(arcs))
		}
		for _, arc := range arcs {
			want := "data"
			if arc.From == "Season" || arc.To == "Season" {
				want = "open"
			} else if !slices.Contains(truth, api.Arc{From: arc.From, To: arc.To}) {
				t.Errorf("search %q: %s → %s is false", search, arc.From, arc.To)
			}
			if arc.Direction != want {
				t.Errorf("search %q: the direction of %s → %s is %q, want %s", search, arc.From, arc.To, arc.Direction, want)
			}
		}
	}
}

func TestBeliefsHelpTheSmallClinic(t *testing.T) {
	r, truth := openExample(t, "asia-small")
	alone := hamming(learn(t, newEngine(), r).Arcs, truth)
	r.Knowledge.Beliefs = []api.Belief{
		likely("Smoking", "Lung cancer"), likely("Smoking", "Bronchitis"), likely("Visit to Asia", "Tuberculosis"), likely("Bronchitis", "Breathless"),
	}
	if helped := hamming(learn(t, newEngine(), r).Arcs, truth); helped >= alone {
		t.Errorf("%d mistakes with beliefs and %d without", helped, alone)
	}
}

func TestTheFieldExampleUnmasksTheTrader(t *testing.T) {
	r, truth := openExample(t, "field")
	result := learn(t, newEngine(), r)
	if agronomist, trader := result.Experts[0], result.Experts[1]; trader.LinkTrust > agronomist.LinkTrust/2 || trader.Standing != "doubted" || hamming(result.Arcs, truth) > 1 {
		t.Errorf("got %+v and %s", result.Experts, spell(result.Arcs))
	}
	for _, b := range result.Beliefs {
		if b.From == "Leaf colour" && !strings.Contains(b.Reason, "no direct link") {
			t.Errorf("the belief about leaves and yield is %s: %s", b.Verdict, b.Reason)
		}
	}
}

func TestTheHeartExampleShowsACurveAndAWrongBelief(t *testing.T) {
	r, truth := openExample(t, "heart")
	result, signs := learn(t, newEngine(), r), map[string]string{}
	if hamming(result.Arcs, truth) > 0 {
		t.Errorf("got %s", spell(result.Arcs))
	}
	for _, arc := range result.Arcs {
		signs[arc.From+" → "+arc.To] = arc.Sign
	}
	for arc, want := range map[string]string{"Age → Income": "curved", "Exercise → BMI": "lowers", "Blood pressure → Heart disease": "raises"} {
		if signs[arc] != want {
			t.Errorf("%s: got %q, want %s", arc, signs[arc], want)
		}
	}
	for _, b := range result.Beliefs {
		if b.Verdict == "contradicted" || (b.Verdict == "slight") != (b.From == "Cups of coffee") {
			t.Errorf("%s → %s is %s", b.From, b.To, b.Verdict)
		}
	}
}

func TestTheBeansShowALoopAndNoLinkBetweenRisingCurves(t *testing.T) {
	r, truth := openExample(t, "beans")
	result := learn(t, newEngine(), r)
	if result.Roles.Groups != "Plot" || result.Roles.Unit != "week" {
		t.Errorf("the roles are %+v", result.Roles)
	}
	if len(result.Arcs) != len(truth) || slices.ContainsFunc(result.Arcs, func(a api.LearnedArc) bool { return !slices.Contains(truth, a.Arc) }) {
		t.Errorf("got %+v", result.Arcs)
	}
	for _, b := range result.Beliefs {
		if (b.Verdict == "supported") != slices.Contains(truth, api.Arc{From: b.From, To: b.To, Lag: b.Lag}) && b.Lag > 0 {
			t.Errorf("%s → %s is %s", b.From, b.To, b.Verdict)
		}
	}
}
