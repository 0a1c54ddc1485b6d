package api_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"credence/engine/api"
)

func TestOnlySettingsThatNobodyTypedAreRounded(t *testing.T) {
	r := inTiers(tabulate("dose,y", 99, func(i int, random *rand.Rand) []any {
		return []any{1000 + float64(i*37%99)/70, random.NormFloat64()}
	}), "dose", "y")
	// The quartiles are the 25th and the 75th value: 1000 + 24/70 and 1000 + 74/70.
	if e := effectOf(t, r, "dose", "y"); e.From != "1000.3429" || e.To != "1001.0571" {
		t.Errorf("got %s and %s", e.From, e.To)
	}
	if e := ask(t, r, api.EffectQuestion{Cause: "dose", Outcome: "y", From: "1000.12345678"}); e.From != "1000.12345678" {
		t.Errorf("got %s", e.From)
	}
}

func TestTheRowsOfASmallSubgroupAreCountedWhateverTheirWeights(t *testing.T) {
	r := inTiers(tabulate("site,drug,y,w", 200, func(i int, random *rand.Rand) []any {
		return []any{pick(i < 3, "isle", "town"), i % 2, random.NormFloat64(), pick(i < 3, 0.2, 1+random.Float64())}
	}), "site", "drug", "y")
	r.Data.Recipe = &api.Recipe{Weights: new("w")}
	e := ask(t, r, api.EffectQuestion{Cause: "drug", Outcome: "y", Among: "site", AmongState: "isle"})
	for i, want := range []string{"2 rows with drug at “0” among those whose site is “isle”", "1 row with drug at “1” among those whose site is “isle”"} {
		if len(e.Cautions) <= i || !strings.Contains(e.Cautions[i].Text, want) {
			t.Errorf("want %q in %+v", want, e.Cautions)
		}
	}
}

func TestTheMethodsOwnUpToCensoringAndToAnImputedMediator(t *testing.T) {
	for header, isCensored := range map[string]bool{"drug,m,time,status": true, "drug,m,time,sex": false} {
		r := inTiers(tabulate(header, 120, func(i int, random *rand.Rand) []any {
			m := float64(i%2) + random.Float64()
			return []any{i % 2, pick[any](isCensored && i%9 == 0, "", m), m + random.Float64(), random.IntN(2)}
		}), "drug", "m", "time")
		e := ask(t, r, api.EffectQuestion{Cause: "drug", Outcome: "time", Through: "m"})
		for _, sentence := range []string{"Censoring was not modelled", "lack the mediator were left out of half"} {
			if strings.Contains(e.Methods, sentence) != isCensored {
				t.Errorf("%s, %q: got %s", header, sentence, e.Methods)
			}
		}
	}
}

func TestASubgroupsFirstTableHasNeitherItsOwnVariableNorRoundingErrorForADeviation(t *testing.T) {
	r := inTiers(tabulate("site,age,drug,y,w", 200, func(i int, random *rand.Rand) []any {
		return []any{pick(i < 9, "isle", "town"), pick(i < 9, 43+3*(i%2), 20+random.IntN(50)), i % 2, random.NormFloat64(), 1 + random.Float64()}
	}), "site age", "drug", "y")
	r.Data.Recipe = &api.Recipe{Weights: new("w")}
	lines := ask(t, r, api.EffectQuestion{Cause: "drug", Outcome: "y", Among: "site", AmongState: "isle"}).Comparison.Lines
	if len(lines) != 2 {
		t.Fatalf("want age and y, got %+v", lines)
	}
	if age := lines[0]; math.Abs(age.Mean.From-43)+math.Abs(age.Mean.To-46) > 1e-9 || age.Deviation.From != 0 || age.Deviation.To != 0 {
		t.Errorf("got %+v with %+v", age, age.Deviation)
	}
}
