package api_test

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// collider has a → c ← b, c → d, the lone link e – f, and g on its own.
func collider(rows int) api.Data {
	random, text := testkit.Seeded(1), strings.Builder{}
	coin := func(p float64) byte { return map[bool]byte{true: '1', false: '0'}[random.Float64() < p] }
	echo := func(of byte) byte { return coin(0.15 + 0.7*float64(of-'0')) }
	text.WriteString("a,b,c,d,e,f,g\n")
	for range rows {
		a, b, e := coin(0.5), coin(0.5), coin(0.5)
		c := echo(a & b)
		text.Write([]byte{a, ',', b, ',', c, ',', echo(c), ',', e, ',', echo(e), ',', coin(0.5), '\n'})
	}
	return api.Data{File: file("collider.csv", text.String())}
}

func by(expert string, beliefs ...api.Belief) []api.Belief {
	for i := range beliefs {
		beliefs[i].Expert = expert
	}
	return beliefs
}

func verdicts(result api.LearnResult) (all []string) {
	for _, b := range result.Beliefs {
		all = append(all, b.Verdict)
	}
	return all
}

func TestVerdictsRestOnTheDataAlone(t *testing.T) {
	beliefs := []api.Belief{
		likely("a", "c"), likely("c", "b"), likely("e", "f"), likely("a", "g"),
		{From: "c", To: "d", Forward: 0.1, Reverse: 0.1, None: 0.8},
		{From: "g", To: "f", Forward: 1}, // in every graph, yet no evidence for itself
		{From: "e", To: "g", None: 1},
	}
	r := api.LearnRequest{Data: collider(3000), Knowledge: api.Knowledge{Beliefs: beliefs}}
	want := []string{"supported", "contradicted", "direction-untestable", "slight", "contradicted", "slight", "supported"}
	if got := verdicts(learn(t, newEngine(), r)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	r = api.LearnRequest{Data: collider(30), Knowledge: api.Knowledge{Beliefs: []api.Belief{likely("a", "g"), likely("g", "e")}}}
	if got := verdicts(learn(t, newEngine(), r)); !slices.Equal(got, []string{"undecided", "undecided"}) {
		t.Errorf("30 rows cannot rule out a link, but the verdicts are %v", got)
	}
}

func TestEachExpertEarnsTheirOwnTrust(t *testing.T) {
	beliefs := slices.Concat(
		by("backwards", likely("c", "a"), likely("c", "b"), likely("d", "c")),
		by("fanciful", likely("g", "a"), likely("g", "d"), likely("e", "b")),
		by("right", likely("a", "c"), likely("b", "c"), likely("c", "d")),
	)
	experts := learn(t, newEngine(), api.LearnRequest{Data: collider(2000), Knowledge: api.Knowledge{Beliefs: beliefs}}).Experts
	backwards, fanciful, right := experts[0], experts[1], experts[2]
	if backwards.DirectionTrust > 0.4 || right.DirectionTrust < 0.55 || fanciful.LinkTrust > 0.45 || right.LinkTrust < 0.7 {
		t.Errorf("got %+v", experts)
	}
}

func TestTheDefaultOrientsAChainOnlyByBeliefs(t *testing.T) {
	for want, knowledge := range map[string]api.File{
		"delay – mud, mud – rain":                       {},
		"mud → delay by beliefs, rain → mud by beliefs": testdata(t, "chain-soft.beliefs.csv"),
	} {
		for seed := range uint32(5) {
			e := newEngine()
			r, err := request(t, e, testdata(t, "chain-reordered.csv"), knowledge)
			testkit.OK(t, err)
			r.Settings.Seed = seed
			if got := spell(learn(t, e, r).Arcs); got != want {
				t.Errorf("seed %d: got %s, want %s", seed, got, want)
			}
		}
	}
}

func TestPartsFromOtherEnginesChangeNothing(t *testing.T) {
	r := api.LearnRequest{Data: collider(100), Knowledge: api.Knowledge{Beliefs: []api.Belief{likely("e", "f")}}}
	encoded := func() string {
		text, err := json.Marshal(learn(t, newEngine(), r))
		testkit.OK(t, err)
		return string(text)
	}
	want := encoded()
	list, err := call[api.PartList](t.Context(), newEngine(), "parts", r)
	testkit.OK(t, err)
	for _, name := range slices.Backward(list.Parts) {
		part, err := call[api.Part](t.Context(), newEngine(), "part", api.PartRequest{LearnRequest: r, Name: name})
		testkit.OK(t, err)
		if r.Parts = append(r.Parts, part); encoded() != want {
			t.Fatalf("the result changed with %d parts", len(r.Parts))
		}
	}
	r.Parts[0].Tally = r.Parts[0].Tally[1:]
	_, err = newEngine().Learn(t.Context(), r)
	testkit.Refused(t, err, "Part 1")
}

func TestAPartDoesNotDependOnWhatItsEngineLearnedBefore(t *testing.T) {
	r := api.LearnRequest{Data: collider(100), Knowledge: api.Knowledge{Beliefs: []api.Belief{{From: "e", To: "g", Forward: 1}}}}
	used := newEngine()
	learn(t, used, r)
	list, err := call[api.PartList](t.Context(), used, "parts", r)
	testkit.OK(t, err)
	if want := (api.PartName{DataAlone: true}); !slices.Contains(list.Parts, want) {
		t.Errorf("%v lacks %v, of which the request has no part", list.Parts, want)
	}
}

func TestAPartStoppedBeforeItBeganStopsTheRun(t *testing.T) {
	r := api.LearnRequest{Data: collider(100), Parts: []api.Part{{Stopped: true}}}
	if result := learn(t, newEngine(), r); !result.Stopped || result.Convergence.Ended != "stopped" {
		t.Errorf("got %+v, stopped %v", result.Convergence, result.Stopped)
	}
}

func TestAStoppedPartStopsTheRun(t *testing.T) {
	r := api.LearnRequest{Data: collider(100), Knowledge: api.Knowledge{Beliefs: []api.Belief{{From: "e", To: "g", Forward: 1}}}}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	part, err := call[api.Part](ctx, newEngine(), "part", api.PartRequest{LearnRequest: r, Name: api.PartName{Index: 1, DataAlone: true}})
	testkit.OK(t, err)
	r.Parts = []api.Part{part}
	if result := learn(t, newEngine(), r); !result.Stopped || result.Convergence.Settled || spell(result.Arcs) != "e → g by beliefs" {
		t.Errorf("got %s, stopped %v", spell(result.Arcs), result.Stopped)
	}
}
