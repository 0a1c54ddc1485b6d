package api_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// lawn is rain → wet ← hose, wet → slip, and season → rain.
func lawn(search string, beliefs ...api.Belief) api.LearnRequest {
	r := inTiers(tabulate("season,rain,hose,wet,slip", 3000, func(_ int, random *rand.Rand) []any {
		noisy := func(x int) int { return x ^ bit(random.Float64() < 0.15) }
		season, hose := random.IntN(2), random.IntN(2)
		rain := noisy(season)
		wet := noisy(rain | hose)
		return []any{season, rain, hose, wet, noisy(wet)}
	}))
	r.Settings.Search, r.Knowledge.Beliefs = search, beliefs
	return r
}

func TestPCAndGESReturnAClassAndObeyTheRules(t *testing.T) {
	const collider = "hose → wet by data, rain %s, rain → wet by data, %swet → slip by data"
	for _, search := range []string{"pc", "ges"} {
		soft := learn(t, newEngine(), lawn(search, likely("season", "rain")))
		if got := spell(soft.Arcs); got != fmt.Sprintf(collider, "– season", "") || !strings.Contains(strings.Join(soft.Notes, " "), "no weight to the 1 belief") {
			t.Errorf("%s: got %s, noting %q", search, got, soft.Notes)
		}
		tiered := lawn(search)
		tiered.Knowledge.Tiers = [][]string{{"season"}, {"rain"}}
		if got := spell(learn(t, newEngine(), tiered).Arcs); !strings.Contains(got, "season → rain by beliefs") {
			t.Errorf("%s in tiers: got %s", search, got)
		}
		ruled := lawn(search, api.Belief{From: "slip", To: "season", Forward: 1}, api.Belief{From: "hose", To: "wet", None: 1})
		if got := spell(learn(t, newEngine(), ruled).Arcs); !strings.Contains(got, "slip → season") || strings.Contains(got, "hose → wet") || strings.Contains(got, "wet → hose") {
			t.Errorf("%s under rules: got %s", search, got)
		}
	}
}

func TestPCWarnsOfALinkThatAFixedVariableCosts(t *testing.T) {
	fixed := inTiers(tabulate("tb,cancer,either,xray", 1000, func(_ int, random *rand.Rand) []any {
		tb, cancer := random.IntN(2), random.IntN(2)
		return []any{tb, cancer, tb | cancer, (tb | cancer) ^ bit(random.Float64() < 0.1)}
	}))
	fixed.Settings.Search = "pc"
	if got := learn(t, newEngine(), fixed); strings.Contains(spell(got.Arcs), "xray") || !strings.Contains(strings.Join(got.Notes, " "), "1 link at p = 1") {
		t.Errorf("got %s, noting %q", spell(got.Arcs), got.Notes)
	}
	if notes := learn(t, newEngine(), lawn("pc")).Notes; strings.Contains(strings.Join(notes, " "), "p = 1") {
		t.Errorf("with nothing fixed, the notes are %q", notes)
	}
}

func TestPCTestsNumbersWithGapsAndCategories(t *testing.T) {
	r := inTiers(blanked(tabulate("group,x,y,z", 800, func(_ int, random *rand.Rand) []any {
		group, x := random.IntN(3), random.NormFloat64()
		y := x + []float64{0, 2, 1}[group] + random.NormFloat64()
		return []any{"abc"[group : group+1], x, y, y + random.NormFloat64()}
	}), 0.05, 1))
	r.Settings = api.Settings{Search: "pc", Alpha: 0.01}
	if got := spell(learn(t, newEngine(), r).Arcs); got != "group → y by data, x → y by data, y → z by data" {
		t.Errorf("got %s", got)
	}
}

func TestTheLogOfPCEndsAtItsResult(t *testing.T) {
	log, err := call[api.TestLog](t.Context(), newEngine(), "tests", lawn(""))
	testkit.OK(t, err)
	links, kinds, oriented := len(log.Start), []string{}, 0
	for _, step := range log.Steps {
		if step.Kind == "test" && (step.Test.P > log.Alpha) != (len(step.Removed) == 1) {
			t.Errorf("got %+v", step)
		}
		links, kinds, oriented = links-len(step.Removed), append(kinds, step.Kind), oriented+len(step.Oriented)
	}
	if links != 4 || oriented != 3 || !slices.Equal(slices.Compact(kinds), []string{"test", "collider", "meek"}) || spell(log.Arcs) != spell(learn(t, newEngine(), lawn("pc")).Arcs) {
		t.Errorf("got %+v", log)
	}
}

func auditOf(t *testing.T, arcs string, confounded ...api.Arc) api.Audit {
	t.Helper()
	r := api.AuditRequest{Data: lawn("").Data, Confounded: confounded}
	for arc := range strings.FieldsSeq(arcs) {
		from, to, _ := strings.Cut(arc, ">")
		r.Arcs, r.Variables = append(r.Arcs, api.Arc{From: from, To: to}), append(r.Variables, from, to)
	}
	slices.Sort(r.Variables)
	r.Variables = slices.Compact(r.Variables)
	audit, err := call[api.Audit](t.Context(), newEngine(), "audit", r)
	testkit.OK(t, err)
	return audit
}

func TestAnAuditRejectsWhatAWrongGraphImplies(t *testing.T) {
	for arcs, want := range map[string][2]int{
		"season>rain rain>wet hose>wet wet>slip": {6, 0},
		"Season>rain rain>WET hose>WET":          {3, 0},
		"rain>wet wet>hose":                      {1, 1}, // given wet, its causes depend on each other
		"season>cloud cloud>rain rain>wet":       {1, 0}, // cloud is not measured
		"season>rain hose>wet":                   {4, 2},
	} {
		audit := auditOf(t, arcs)
		if got := [2]int{audit.Count, audit.Rejected}; got != want || audit.Implications[0].Rejected != (want[1] > 0) {
			t.Errorf("%s: got %+v", arcs, audit)
		}
	}
	if audit := auditOf(t, "rain>wet wet>hose", api.Arc{From: "wet", To: "hose"}); audit.Count != 0 {
		t.Errorf("an unmeasured cause leaves %+v", audit)
	}
}
