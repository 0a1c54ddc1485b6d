package api_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/testkit"
)

func signed(from, to, sign string) api.Belief { return glossed(likely(from, to), "", sign, "") }

func signVerdicts(result api.LearnResult) string {
	return strings.Join(lists.Map(result.Beliefs, func(b api.JudgedBelief) string { return b.SignVerdict }), " ")
}

// doses has a drug that helps directly and harms more through its toxin, a bowl that is lowest at a middle dose, and wards in no order.
func doses(rows int, beliefs ...api.Belief) api.LearnRequest {
	random, text := testkit.Seeded(1), strings.Builder{}
	text.WriteString("dose,toxin,health,bowl,ward\n")
	for range rows {
		dose := random.NormFloat64()
		toxin := dose + random.NormFloat64()
		fmt.Fprintf(&text, "%.3f,%.3f,%.3f,%.3f,%c\n", dose, toxin, dose-2*toxin+random.NormFloat64(), dose*dose+random.NormFloat64()/2, 'p'+rune(random.IntN(3)))
	}
	return api.LearnRequest{
		Data:      api.Data{File: file("doses.csv", text.String())},
		Knowledge: api.Knowledge{Beliefs: beliefs, Tiers: [][]string{{"dose"}, {"toxin"}, {"health", "bowl"}}},
	}
}

func TestSignVerdicts(t *testing.T) {
	beliefs := slices.Concat(
		by("right", signed("dose", "health", "raises"), api.Belief{From: "toxin", To: "dose", Forward: 0.1, Reverse: 0.8, None: 0.1, Sign: "raises"}),
		by("total", glossed(likely("dose", "health"), "path", "lowers", "")),
		by("wrong", signed("dose", "health", "lowers"), signed("toxin", "health", "raises")),
		by("other", signed("dose", "bowl", "raises"), signed("ward", "health", "raises"), likely("dose", "toxin")))
	result := learn(t, newEngine(), doses(300, beliefs...))
	if got := signVerdicts(result); got != "supported supported supported contradicted contradicted undecided undecided " {
		t.Errorf("got %+v", result.Beliefs)
	}
	if got := result.Beliefs[0].SignReason; got != "In the data health rises as dose rises, at the same toxin." {
		t.Error(got)
	}
	for _, expert := range result.Experts {
		if expert.Name != "other" && (expert.Standing == "doubted") != (expert.Name == "wrong") {
			t.Errorf("%s is %s", expert.Name, expert.Standing)
		}
	}
	if !strings.Contains(strings.Join(result.Notes, " "), "“ward” has no order") {
		t.Errorf("the notes are %q", result.Notes)
	}
	if got := signVerdicts(learn(t, newEngine(), doses(14, beliefs...))); strings.Contains(got, "ted") {
		t.Errorf("14 rows give %s", got)
	}
}

func TestSignsLeaveTheChainsAsTheyAre(t *testing.T) {
	plain, with := learn(t, newEngine(), doses(30, likely("dose", "toxin"))), learn(t, newEngine(), doses(30, signed("dose", "toxin", "lowers")))
	if !reflect.DeepEqual(plain.Pairs, with.Pairs) || !reflect.DeepEqual(plain.Arcs, with.Arcs) {
		t.Errorf("got %v, then %v", plain.Pairs, with.Pairs)
	}
}

func TestBadSignsAreRefused(t *testing.T) {
	_, err := newEngine().Learn(t.Context(), doses(30, signed("dose", "toxin", "up")))
	if err == nil || !strings.Contains(err.Error(), "raises or lowers") {
		t.Errorf("got %v", err)
	}
	_, err = newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{
		File: file("b.csv", "from,to,prob,sign\na,c,0.8,\nA,b,0.8,raises\n"), Variables: []string{"a", "b", "c"}, Unordered: []string{"a"},
	})
	if err == nil || !strings.Contains(err.Error(), "line 3 has a sign, but “a” has no order") {
		t.Errorf("got %v", err)
	}
}

// In the table b follows a exactly, and c owes nothing to either. So only a sign can tilt c.
func TestSignsInformTablesAsFarAsTheyAreTrusted(t *testing.T) {
	data := api.Data{File: file("t.csv", "a,b,c,d\n"+strings.Repeat("0,0,0,1\n0,0,1,1\n1,1,0,0\n1,1,1,0\n", 4))}
	chance := func(beliefs ...api.Belief) float64 {
		model := api.Model{Fitted: &api.Fitted{
			LearnRequest: api.LearnRequest{Data: data, Knowledge: api.Knowledge{Beliefs: beliefs}},
			Arcs:         []api.Arc{{From: "a", To: "b"}, {From: "a", To: "d"}, {From: "d", To: "c"}},
		}}
		predicted, err := newEngine().Predict(t.Context(), api.PredictRequest{Model: model, Target: "c", Rows: file("r.csv", "a,d\n0,1\n")})
		testkit.OK(t, err)
		lines := strings.Split(predicted.CSV, "\n")
		var p float64
		_, err = fmt.Sscan(strings.Split(lines[1], ",")[slices.Index(strings.Split(lines[0], ","), "P(c = 1)")], &p)
		testkit.OK(t, err)
		return p
	}
	up := signed("d", "c", "raises")
	rising := []float64{
		chance(signed("d", "c", "lowers")),
		chance(likely("d", "c")),
		chance(up, signed("a", "b", "lowers")), // wrong where it can be checked
		chance(up),
		chance(up, signed("a", "b", "raises")),
	}
	if !slices.IsSorted(rising) || rising[1] != 0.5 || rising[0] == 0.5 || rising[2] == rising[3] || rising[3] == rising[4] {
		t.Errorf("got %v", rising)
	}
	if got := chance(slices.Concat(by("x", up), by("y", signed("d", "c", "lowers")))...); got != 0.5 {
		t.Errorf("opposite signs give %g", got)
	}
	if got := chance(glossed(likely("a", "c"), "path", "lowers", "")); got <= 0.5 { // as a lowers d, d must raise c
		t.Errorf("a path's sign gives %g", got)
	}
}

func TestWrongSignsAreFlaggedOnTheFires(t *testing.T) {
	r := fires(t, 1)
	r.Data.File = sharedRequest(t, "real/forest-fires.txt").Data.File
	weather := func(dry, wet string) []api.Belief { // not-fire is the higher state of Fire
		return []api.Belief{signed("Rain", "Fire", wet), signed("DC", "Fire", dry), signed("Temperature", "RH", dry), signed("Rain", "DC", dry)}
	}
	r.Knowledge.Beliefs = slices.Concat(by("right", weather("lowers", "raises")...), by("wrong", weather("raises", "lowers")...))
	result := learn(t, newEngine(), r)
	for _, b := range result.Beliefs {
		if b.SignVerdict != map[string]string{"right": "supported", "wrong": "contradicted"}[b.Expert] {
			t.Errorf("%+v", b)
		}
	}
	if result.Experts[0].Standing == "doubted" || result.Experts[1].Standing != "doubted" {
		t.Errorf("got %+v", result.Experts)
	}
}
