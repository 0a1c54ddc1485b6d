package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func sharedFile(t *testing.T, name string) api.File { return file(name, testkit.SharedText(t, name)) }

// sharedRequest reads a table and any files of knowledge from the shared folder.
func sharedRequest(t *testing.T, table string, knowledge ...string) api.LearnRequest {
	all := api.LearnRequest{Data: api.Data{File: sharedFile(t, table)}}
	for _, name := range knowledge {
		r, err := request(t, newEngine(), all.Data.File, sharedFile(t, name))
		testkit.OK(t, err)
		all.Knowledge.Beliefs, all.Knowledge.Tiers = append(all.Knowledge.Beliefs, r.Knowledge.Beliefs...), append(all.Knowledge.Tiers, r.Knowledge.Tiers...)
	}
	return all
}

func unlikely(from, to string) api.Belief {
	return api.Belief{From: from, To: to, Forward: 0.1, Reverse: 0.1, None: 0.8}
}

func linkOf(result api.LearnResult, a, b string) float64 {
	for _, p := range result.Pairs {
		if p.From == a && p.To == b || p.From == b && p.To == a {
			return 1 - p.None
		}
	}
	return 0
}

func TestTrueProhibitionsLeaveTheChain(t *testing.T) {
	const chain = "mud → delay by beliefs, rain → mud by beliefs"
	for _, c := range []struct{ table, rules, want string }{
		{"faults/roads.csv", "faults/no-tiers.knowledge.txt", chain},
		// Where there is no mud, this table has delays in 25% of 200 rainy rows and in 12% of 1,250 dry ones.
		{"faults/roads-3000.csv", "faults/forbid-two.csv", strings.Replace(chain, ", ", ", rain → delay by beliefs, ", 1)},
	} {
		r := sharedRequest(t, c.table, c.rules)
		for r.Settings.Seed = range uint32(10) {
			result := learn(t, newEngine(), r)
			if got := spell(result.Arcs); got != c.want || slices.Contains(verdicts(result), "contradicted") {
				t.Errorf("%s, seed %d: got %s, and the verdicts %v", c.table, r.Settings.Seed, got, verdicts(result))
			}
		}
	}
}

func TestAOneWayProhibitionIsJudgedAsJustThat(t *testing.T) {
	if got := verdicts(learn(t, newEngine(), sharedRequest(t, "faults/roads.csv", "faults/forbid-one-way.csv"))); got[0] != "direction-untestable" {
		t.Errorf("a true one is %s", got[0])
	}
	for arc, want := range map[api.Arc]string{{From: "c", To: "a"}: "supported", {From: "a", To: "g"}: "supported", {From: "e", To: "f"}: "direction-untestable"} {
		beliefs := []api.Belief{{From: arc.From, To: arc.To, Reverse: 0.5, None: 0.5}}
		if got := verdicts(learn(t, newEngine(), api.LearnRequest{Data: collider(3000), Knowledge: api.Knowledge{Beliefs: beliefs}})); got[0] != want {
			t.Errorf("never %v: got %s, want %s", arc, got[0], want)
		}
	}
}

func TestADenialNeverMakesALinkLikelier(t *testing.T) {
	t.Parallel()
	r := sharedRequest(t, "benchmark/samples/alarm-100-01.csv")
	before := learn(t, newEngine(), r)
	r.Knowledge.Beliefs = []api.Belief{unlikely("ERRCAUTER", "FIO2")}
	for _, arc := range before.Weaker[:4] {
		if arc.From != "FIO2" && arc.To != "FIO2" {
			r.Knowledge.Beliefs = append(r.Knowledge.Beliefs, unlikely(arc.From, arc.To))
		}
	}
	after := learn(t, newEngine(), r)
	for _, b := range r.Knowledge.Beliefs {
		if was, is := linkOf(before, b.From, b.To), linkOf(after, b.From, b.To); is >= was {
			t.Errorf("%s – %s went from %.2f to %.2f", b.From, b.To, was, is)
		}
	}
}

func TestNoShapeOfDenialRaisesALink(t *testing.T) {
	r, e := api.LearnRequest{Data: collider(25)}, newEngine()
	before, random := learn(t, e, r), testkit.Seeded(1)
	for range 100 {
		pair := before.Pairs[random.IntN(len(before.Pairs))]
		forward, reverse := 0.01+random.Float64(), 0.01+random.Float64()
		sum := forward + reverse + max(forward, reverse) + random.Float64()
		b := api.Belief{From: pair.From, To: pair.To, Forward: forward / sum, Reverse: reverse / sum, None: 1 - (forward+reverse)/sum}
		r.Knowledge.Beliefs = []api.Belief{b}
		if is := linkOf(learn(t, e, r), b.From, b.To); is > 1-pair.None+2e-4 {
			t.Fatalf("%+v raises the link from %.4f to %.4f", b, 1-pair.None, is)
		}
	}
}

func TestVerdictsObeyTheTiers(t *testing.T) {
	t.Parallel()
	result := learn(t, newEngine(), sharedRequest(t, "real/heart.csv", "faults/heart.beliefs.csv", "faults/heart.tiers.csv"))
	want := map[string]string{"age": "supported", "sex": "supported", "trestbps": "undecided", "fbs": "undecided", "chol": "undecided"}
	for _, b := range result.Beliefs {
		if b.To == "disease" && b.Verdict != want[b.From] {
			t.Errorf("%s → disease is %s. %s", b.From, b.Verdict, b.Reason)
		}
	}
}

func TestFalseDenialsCostTrust(t *testing.T) {
	t.Parallel()
	r := sharedRequest(t, "real/titanic.csv")
	denials := []api.Belief{unlikely("Sex", "Survived"), unlikely("Pclass", "Survived"), unlikely("Pclass", "Fare")}
	for most, beliefs := range map[float64][]api.Belief{0.25: denials, 0.45: append(denials, likely("Pclass", "Embarked"), likely("SibSp", "Parch"))} {
		r.Knowledge.Beliefs = beliefs
		if expert := learn(t, newEngine(), r).Experts[0]; expert.Standing != "doubted" || expert.LinkTrust > most {
			t.Errorf("with %d beliefs: got %+v", len(beliefs), expert)
		}
	}
}

func TestAWeakLinkStaysOnATrustedWord(t *testing.T) {
	beliefs := []api.Belief{likely("a", "c"), likely("b", "c"), likely("c", "d"), likely("e", "f"), likely("a", "g")}
	result := learn(t, newEngine(), api.LearnRequest{Data: collider(150), Knowledge: api.Knowledge{Beliefs: beliefs}})
	at := slices.IndexFunc(result.Arcs, func(a api.LearnedArc) bool { return a.Arc == api.Arc{From: "a", To: "g"} })
	if at < 0 || result.Arcs[at].Source != "expert" || result.Beliefs[4].Verdict != "undecided" || result.Experts[0].Standing != "trusted" {
		t.Errorf("got %s, %v and %+v; the link has %.2f", spell(result.Arcs), verdicts(result), result.Experts, linkOf(result, "a", "g"))
	}
}

// fires returns the six columns that the beliefs are about, for 30 rows.
func fires(t *testing.T, seed int) api.LearnRequest {
	r := sharedRequest(t, "real/forest-fires.txt", "faults/fires.beliefs.csv")
	lines := strings.Split(strings.TrimSpace(r.Data.File.ID), "\n")
	rows := lines[1:]
	testkit.Seeded(seed).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	r.Data = api.Data{File: file("fires.txt", strings.Join(lines[:31], "\n")), Recipe: &api.Recipe{}}
	for _, name := range strings.Fields(lines[0]) {
		kept := slices.Contains([]string{"Temperature", "RH", "Ws", "Rain", "DC", "Fire"}, name)
		r.Data.Recipe.Columns = append(r.Data.Recipe.Columns, api.ColumnRecipe{Source: name, Include: &kept})
	}
	return r
}

func TestWordsAgreeWithTheNumbers(t *testing.T) {
	t.Parallel()
	titanic := sharedRequest(t, "real/titanic.csv")
	titanic.Knowledge.Beliefs = slices.Concat(
		by("one", likely("Sex", "Survived"), likely("Pclass", "Survived"), likely("Age", "Survived"), likely("Embarked", "Sex")),
		by("other", unlikely("Sex", "Survived"), likely("Fare", "Pclass"), unlikely("Age", "Embarked")))
	requests := []api.LearnRequest{sharedRequest(t, "real/heart.csv", "faults/heart.beliefs.csv", "faults/heart.tiers.csv")}
	for seed := range 5 {
		requests = append(requests, fires(t, seed))
	}
	for _, r := range testkit.Sweep(requests[:3], append(requests, titanic)) {
		checkWords(t, learn(t, newEngine(), r))
	}
}

func checkWords(t *testing.T, result api.LearnResult) {
	t.Helper()
	for _, arc := range result.Arcs {
		believed := slices.ContainsFunc(result.Beliefs, func(b api.JudgedBelief) bool {
			return b.None < 0.5 && (b.From == arc.From && b.To == arc.To || b.From == arc.To && b.To == arc.From)
		})
		against := slices.ContainsFunc(result.Beliefs, func(b api.JudgedBelief) bool { return b.From == arc.To && b.To == arc.From && b.Forward > 0.5 }) &&
			!slices.ContainsFunc(result.Beliefs, func(b api.JudgedBelief) bool { return b.From == arc.From && b.To == arc.To && b.Forward > 0.5 })
		if arc.Source == "expert" && (!believed || against) || arc.Source == "toss-up" && !against && arc.Probability > 0.67 {
			t.Errorf("%+v", arc)
		}
	}
	for _, expert := range result.Experts {
		count := map[string]int{}
		for _, b := range result.Beliefs {
			if b.Expert != expert.Name {
				continue
			}
			count[b.Verdict]++
			if link := linkOf(result, b.From, b.To); b.Verdict == "supported" && (b.None < 0.5) != (link > 0.5) {
				t.Errorf("%+v has a link of %.2f", b, link)
			}
		}
		if wrong := count["contradicted"]; expert.Standing == "doubted" && wrong == 0 || expert.Standing == "trusted" && wrong > count["supported"] {
			t.Errorf("%+v has the verdicts %v", expert, count)
		}
	}
}

// overSeeds learns a real table from several seeds. It returns the widest gap between two runs on any link, and how many settled.
func overSeeds(t *testing.T, table string) (gap float64, settled int) {
	r, e := sharedRequest(t, "real/"+table), newEngine()
	var results []api.LearnResult
	for seed := range testkit.Sweep[uint32](2, 8) {
		r.Settings.Seed = seed + 1
		results = append(results, learn(t, e, r))
	}
	for _, one := range results {
		if one.Convergence.Settled {
			settled++
		}
		for _, other := range results {
			for _, p := range one.Pairs {
				gap = max(gap, 1-p.None-linkOf(other, p.From, p.To))
			}
		}
	}
	return gap, settled
}

func TestSeedsAgreeOnRealTables(t *testing.T) {
	t.Parallel()
	tables := []string{"heart.csv", "steak-risk-survey.csv", "titanic.csv", "heart-cleveland.data", "penguins_raw.csv", "student-mat.csv", "sachs-discrete.txt"}
	for _, table := range testkit.Sweep(tables[:2], tables) {
		t.Run(table, func(t *testing.T) {
			t.Parallel()
			if gap, _ := overSeeds(t, table); gap > 0.1 {
				t.Errorf("the widest gap is %.3f", gap)
			}
		})
	}
}

// Many different networks fit the mushrooms almost exactly.
func TestRunsThatDisagreeSayThatTheyHaveNotSettled(t *testing.T) {
	t.Parallel()
	if gap, settled := overSeeds(t, "mushrooms.csv"); gap <= 0.1 || settled > 0 {
		t.Errorf("the widest gap is %.3f and %d runs settled; want a gap above 0.1 and none", gap, settled)
	}
}

// nearCopies has six readings of one coin, which also drives y. They differ only in which cell is missing.
func nearCopies() api.Data {
	random, text := testkit.Seeded(2), strings.Builder{}
	text.WriteString(strings.Join(testkit.Names(6), ",") + ",y\n")
	for row := range 300 {
		coin := random.IntN(2)
		cells := slices.Repeat([]string{strconv.Itoa(coin)}, 6)
		if row < len(cells) {
			cells[row] = ""
		}
		fmt.Fprintf(&text, "%s,%d\n", strings.Join(cells, ","), coin^random.IntN(10)/7)
	}
	return api.Data{File: file("readings.csv", text.String())}
}

func TestASureLinkSharedAmongNearCopiesIsShown(t *testing.T) {
	result := learn(t, newEngine(), api.LearnRequest{Data: nearCopies()})
	hasY := func(arc api.Arc) bool { return arc.From == "y" || arc.To == "y" }
	shown := slices.IndexFunc(result.Arcs, func(a api.LearnedArc) bool { return hasY(a.Arc) })
	shared := slices.IndexFunc(result.Shared, func(s api.SharedLink) bool { return hasY(s.Arc) })
	if shown < 0 || shared < 0 || result.Arcs[shown].Probability > 0.5 || result.Shared[shared].Probability < 0.95 || len(result.Arcs) < 6 {
		t.Errorf("got %s and %+v", spell(result.Arcs), result.Shared)
	}
}

// inLegs does as the page does: it runs the parts that are due, on engines of their own, until none is.
func inLegs(t *testing.T, r api.LearnRequest) (done api.LearnRequest, legs int) {
	for r.Parts = slices.Clone(r.Parts); ; {
		list, err := call[api.PartList](t.Context(), newEngine(), "parts", r)
		if testkit.OK(t, err); len(list.Parts) == 0 {
			return r, legs
		}
		for _, name := range list.Parts {
			part, err := call[api.Part](t.Context(), newEngine(), "part", api.PartRequest{LearnRequest: r, Name: name})
			testkit.OK(t, err)
			r.Parts, legs = append(slices.DeleteFunc(r.Parts, func(p api.Part) bool { return p.Name == name }), part), legs+1
		}
	}
}

func TestALongerRunContinuesAndAStopLosesNothing(t *testing.T) {
	t.Parallel()
	answer := func(ctx context.Context, r api.LearnRequest) string {
		result, err := newEngine().Learn(ctx, r)
		testkit.OK(t, err)
		text, err := json.Marshal([]any{result.Pairs, result.Experts, result.Convergence.Error})
		testkit.OK(t, err)
		return string(text)
	}
	short := api.LearnRequest{
		Data:      api.Data{File: file("gaps.csv", blanked(collider(60).File.ID, 0.1, 1)), Recipe: &api.Recipe{}},
		Knowledge: api.Knowledge{Beliefs: []api.Belief{likely("e", "f")}},
	}
	for _, name := range testkit.Sweep([]string{"b", "d", "g"}, nil) {
		short.Data.Recipe.Columns = append(short.Data.Recipe.Columns, api.ColumnRecipe{Source: name, Include: new(false)})
	}
	long, shortAnswer := short, answer(t.Context(), short)
	long.Settings.Effort = 4
	finished, _ := inLegs(t, short)
	resumed := long
	resumed.Parts = finished.Parts
	stopped, stop := context.WithCancel(t.Context())
	if stop(); answer(stopped, resumed) != shortAnswer {
		t.Error("stopping the longer run changed the answer")
	}
	resumed, further := inLegs(t, resumed)
	if _, afresh := inLegs(t, long); further == 0 || further >= afresh || answer(t.Context(), resumed) != answer(t.Context(), long) {
		t.Errorf("going on took %d legs and starting afresh %d, or their answers differ", further, afresh)
	}
	if resumed.Settings.Effort = 1; answer(t.Context(), resumed) != shortAnswer {
		t.Error("parts of a longer run changed the answer")
	}
	resumed.Settings.Effort, resumed.Knowledge.Tiers, long.Knowledge.Tiers = 4, [][]string{{"c"}, {"a"}}, [][]string{{"c"}, {"a"}}
	if answer(t.Context(), resumed) != answer(t.Context(), long) {
		t.Error("parts from before the tiers changed the answer")
	}
}
