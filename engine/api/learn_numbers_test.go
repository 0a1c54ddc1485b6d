package api_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// measured has age → disease ← dose, disease → visits, age → pressure, and noise on its own.
func measured(rows int) string {
	random, text := testkit.Seeded(1), strings.Builder{}
	text.WriteString("age,dose,disease,visits,pressure,noise\n")
	for range rows {
		age, dose := random.NormFloat64(), random.NormFloat64()
		disease, shift := "no", 0.0
		if age+dose+random.NormFloat64() > 0.5 {
			disease, shift = "yes", 2
		}
		fmt.Fprintf(&text, "%.1f,%.3g,%s,%.0f,%.1f,%.3g\n", 50+10*age, math.Exp(2*dose), disease,
			max(0, shift+1.5*random.NormFloat64()), 120+12*age+5*random.NormFloat64(), random.NormFloat64()/random.NormFloat64())
	}
	return text.String()
}

var measuredArcs = []api.Arc{{From: "age", To: "disease"}, {From: "dose", To: "disease"}, {From: "disease", To: "visits"}, {From: "age", To: "pressure"}}

func TestNumbersMayCauseACategory(t *testing.T) {
	t.Parallel()
	for _, share := range []float64{0, 0.15} {
		data := api.Data{File: file("measured.csv", blanked(measured(500), share, 1))}
		result := learn(t, newEngine(), api.LearnRequest{Data: data, Knowledge: api.Knowledge{Tiers: [][]string{{"age"}, {"pressure"}}}})
		if hamming(result.Arcs, measuredArcs) > 0 {
			t.Errorf("%.0f%% missing: got %s", 100*share, spell(result.Arcs))
		}
	}
}

func TestBinsDoNotChangeTheArrows(t *testing.T) {
	r := api.LearnRequest{Data: api.Data{File: file("measured.csv", measured(80))}, Knowledge: api.Knowledge{Beliefs: []api.Belief{likely("age", "noise")}}}
	want := learn(t, newEngine(), r)
	r.Data.Recipe = &api.Recipe{Columns: []api.ColumnRecipe{{Source: "age", Bins: 1}, {Source: "dose", Binning: "width", Bins: 9}, {Source: "noise", Cuts: []float64{0}}}}
	if got := learn(t, newEngine(), r); !reflect.DeepEqual(got.Average, want.Average) || !reflect.DeepEqual(got.Arcs, want.Arcs) {
		t.Errorf("got %s, want %s", spell(got.Arcs), spell(want.Arcs))
	}
}

func TestWholeNumbersThatAreCodesLoseNoLink(t *testing.T) {
	if result := learn(t, newEngine(), sharedRequest(t, "faults/region-codes.csv")); linkOf(result, "province", "flooded") < 0.99 {
		t.Errorf("got %+v", result.Pairs)
	}
}

func TestMissingNumbersMakeNoFalseLinks(t *testing.T) {
	t.Parallel()
	random, text := testkit.Seeded(1), strings.Builder{}
	text.WriteString("a,b,c,d\n")
	for range 1500 {
		a := random.NormFloat64()
		b := 2*a + random.NormFloat64()
		c := b + random.NormFloat64()
		fmt.Fprintf(&text, "%.3f,%.3f,%.3f,%.3f\n", a, b, c, c+random.NormFloat64())
	}
	for _, share := range []float64{0.03, 0.15} {
		for _, search := range []string{"average", "hc"} {
			r := api.LearnRequest{Data: api.Data{File: file("chain.csv", blanked(text.String(), share, 1))}, Settings: api.Settings{Search: search, Score: "mixed"}}
			if got := spell(learn(t, newEngine(), r).Arcs); got != "a – b, b – c, c – d" {
				t.Errorf("%s, %.0f%% missing: got %s", search, 100*share, got)
			}
		}
	}
}
