package api_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
)

func TestRealTablesGetNoAbsurdHeads(t *testing.T) {
	for table, isAbsurd := range map[string]func(api.Arc) bool{
		"real/titanic.csv": func(a api.Arc) bool { return a.From == "Survived" },
		"real/heart.csv":   func(a api.Arc) bool { return a.To == "age" },
	} {
		r := sharedRequest(t, table)
		r.Data.Recipe = &api.Recipe{}
		for _, arc := range learn(t, newEngine(), r).Arcs {
			if isAbsurd(arc.Arc) && arc.Direction != "open" {
				t.Errorf("%s: %+v", table, arc)
			}
		}
	}
}

// withHiddenCauses has age raise income and health a little, while a hidden cause drives those two
// apart by as much. They then seem unrelated, so that age looks like their common effect.
func withHiddenCauses() api.Data {
	return api.Data{File: file("survey.csv", tabulate("age,income,health", 15_000, func(_ int, random *rand.Rand) []any {
		age, drive := random.NormFloat64(), random.NormFloat64()
		return []any{age, 0.18*age + 0.18*drive + random.NormFloat64(), 0.18*age - 0.18*drive + random.NormFloat64()}
	}))}
}

func TestASlightColliderIsDrawnOpenAndOverrulesNobody(t *testing.T) {
	r := api.LearnRequest{Data: withHiddenCauses(), Settings: api.Settings{Search: "hc", Score: "bge"}}
	if got := spell(learn(t, newEngine(), r).Arcs); got != "health → age by data, income → age by data" {
		t.Fatalf("the table does not mislead a plain search: %s", got)
	}
	r.Settings = api.Settings{}
	result := learn(t, newEngine(), r)
	if got := spell(result.Arcs); got != "age – health, age – income" || !strings.Contains(result.Arcs[0].Reason, "hidden causes") {
		t.Errorf("got %s: %s", got, result.Arcs[0].Reason)
	}
	for _, pair := range result.Pairs {
		if max(pair.Forward, pair.Reverse) > 0.6 {
			t.Errorf("got %+v", pair)
		}
	}
	r.Knowledge.Beliefs = []api.Belief{likely("age", "income"), likely("age", "health")}
	result = learn(t, newEngine(), r)
	if got := spell(result.Arcs); got != "age → health by beliefs, age → income by beliefs" || slices.Contains(verdicts(result), "contradicted") {
		t.Errorf("with a right expert, got %s and %v", got, verdicts(result))
	}
	if e := effectOf(t, r, "income", "health"); !slices.Equal(e.AdjustFor, []string{"age"}) {
		t.Errorf("the drawn graphs do not follow the expert: %s", e.Text)
	}
}

func TestCleanDataUnmaskAnExpertWhoHasThingsBackwards(t *testing.T) {
	r := api.LearnRequest{Data: api.Data{File: file("clean.csv", tabulate("a,b,c,d,e,f,g", 500, func(_ int, random *rand.Rand) []any {
		a, b, d, f := random.NormFloat64(), random.NormFloat64(), random.NormFloat64(), random.NormFloat64()
		c := a + b + random.NormFloat64()
		e := c/2 + d + random.NormFloat64()
		return []any{a, b, c, d, e, f, e/2 + f + random.NormFloat64()}
	}))}}
	r.Knowledge.Beliefs = []api.Belief{likely("c", "a"), likely("e", "c"), likely("g", "f")}
	result := learn(t, newEngine(), r)
	isBackwards := func(a api.LearnedArc) bool { return a.From > a.To && a.Direction != "open" }
	if slices.ContainsFunc(result.Arcs, isBackwards) || !slices.Equal(verdicts(result)[1:], []string{"contradicted", "contradicted"}) || result.Experts[0].Standing != "doubted" {
		t.Errorf("got %s and %+v", spell(result.Arcs), result.Experts)
	}
}

func TestACertainBeliefIsJudgedLikeItsSofterTwinAndCountsInTrust(t *testing.T) {
	r, _ := openExample(t, "asia")
	const either, xray = "TB or cancer", "Abnormal X-ray"
	ask := func(beliefs ...api.Belief) api.LearnResult {
		r.Knowledge = api.Knowledge{Beliefs: beliefs}
		return learn(t, newEngine(), r)
	}
	aloneOf := func(pairs []api.Pair) api.Distribution {
		return pairs[slices.IndexFunc(pairs, func(p api.Pair) bool { return p.From == xray && p.To == either })].DataAlone
	}
	for _, kind := range []string{"", "path"} {
		soft := ask(api.Belief{From: either, To: xray, Forward: 0.025, Reverse: 0.025, None: 0.95, Kind: kind})
		never := ask(api.Belief{From: either, To: xray, None: 1, Kind: kind})
		bars := []api.Distribution{aloneOf(pick(kind == "", soft.Pairs, soft.Paths)), aloneOf(pick(kind == "", never.Pairs, never.Paths))}
		if bars[0] != bars[1] || bars[1].None > 0.05 || verdicts(never)[0] != "contradicted" || never.Experts[0].Standing != "doubted" {
			t.Errorf("%q: the data alone give %+v, and Never is %v and %+v", kind, bars, verdicts(never), never.Experts)
		}
		if never.Experts[0].LinkTrust > soft.Experts[0].LinkTrust+0.02 {
			t.Errorf("%q: Never leaves a trust of %g, and Very unlikely %g", kind, never.Experts[0].LinkTrust, soft.Experts[0].LinkTrust)
		}
	}
	sure := api.Belief{From: either, To: xray, Forward: 1}
	if right := ask(sure).Experts[0]; right.LinkTrust < 0.55 {
		t.Errorf("a right certainty earns %+v", right)
	}
}

func TestATextbooksConfoundersAreSlightAndMakeNobodyDoubted(t *testing.T) {
	r := sharedRequest(t, "real/studies/nhefs.csv", "real/studies/nhefs.tiers.csv", "real/studies/nhefs.certain.csv")
	for i, b := range r.Knowledge.Beliefs {
		r.Knowledge.Beliefs[i] = likely(b.From, b.To)
	}
	result := learn(t, newEngine(), r)
	slight := slices.IndexFunc(result.Beliefs, func(b api.JudgedBelief) bool { return b.Verdict == "slight" })
	if slices.Contains(verdicts(result), "contradicted") || result.Experts[0].Standing == "doubted" || slight < 0 || !strings.Contains(result.Beliefs[slight].Reason, "at most 0.") {
		t.Errorf("got %v and %+v", verdicts(result), result.Experts)
	}
}

func TestAStrongLinksOpenDirectionIsAskedAboutFirst(t *testing.T) {
	r := api.LearnRequest{Data: api.Data{File: file("pairs.csv", tabulate("a,b,c,d", 800, func(_ int, random *rand.Rand) []any {
		a, c := random.NormFloat64(), random.NormFloat64()
		return []any{a, a/4 + random.NormFloat64(), c, 2*c + random.NormFloat64()}
	}))}}
	if first := learn(t, newEngine(), r).Questions[0]; min(first.From, first.To) != "c" {
		t.Errorf("got %v", first)
	}
}
