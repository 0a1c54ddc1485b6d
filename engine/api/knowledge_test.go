package api_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func readBeliefs(t *testing.T, text string, variables ...string) []api.Belief {
	t.Helper()
	knowledge, err := newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("beliefs.csv", text), Variables: variables})
	testkit.OK(t, err)
	return knowledge.Beliefs
}

func TestBeliefsSurviveTheirFile(t *testing.T) {
	names := []string{"rain", "Rain", "a, b; c", `5" deep`, "=1+1", "'=x", "-", "天气", "two\nlines", "from"}
	for seed := range 30 {
		random := testkit.Seeded(seed)
		var beliefs []api.Belief
		for _, b := range random.Beliefs(random.DAG(len(names), 2), seed) {
			beliefs = append(beliefs, api.Belief{
				From: names[b.Pair.From], To: names[b.Pair.To], Forward: b.P[0], Reverse: b.P[1], None: b.P[2],
				Expert: strings.TrimPrefix(b.Expert, "first"), // one expert has no name
			})
		}
		written, err := newEngine().WriteBeliefs(t.Context(), api.Knowledge{Beliefs: beliefs})
		testkit.OK(t, err)
		if got := readBeliefs(t, written.Text, names...); !slices.Equal(got, beliefs) {
			t.Errorf("seed %d: wrote %v and read %v", seed, beliefs, got)
		}
	}
}

func TestTiersTravelWithTheBeliefs(t *testing.T) {
	want := api.Knowledge{Beliefs: []api.Belief{likely("a", "b")}, Tiers: [][]string{{}, {}}}
	written, err := newEngine().WriteBeliefs(t.Context(), want)
	if err != nil || written.Text != "from,to,forward,reverse,none\na,b,0.8,0.1,0.1\n" {
		t.Errorf("with no variable in a tier, got %q, %v", written.Text, err)
	}
	want.Tiers, want.Confounded = [][]string{{"=c", "a"}, {}, {"b"}}, []api.Arc{{From: "a", To: "b"}}
	for _, beliefs := range [][]api.Belief{want.Beliefs, {}} {
		want.Beliefs = beliefs
		written, err = newEngine().WriteBeliefs(t.Context(), want)
		testkit.OK(t, err)
		got, err := newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("b.csv", written.Text), Variables: []string{"a", "b", "=c"}})
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is read as %v, %v", written.Text, got, err)
		}
		if !strings.HasPrefix(written.Text, "from,to,forward,reverse,none,") || !strings.HasSuffix(written.Text, "\nb,,,,,,tier,3\n") {
			t.Errorf("got %s", written.Text)
		}
	}
}

func TestBeliefFilesAsPeopleTypeThem(t *testing.T) {
	want := []api.Belief{{From: "rain", To: "mud", Forward: 0.5, Reverse: 0.25, None: 0.25}}
	for _, text := range []string{
		"from,to,forward,reverse,none\nrain,mud,0.5,0.25,0.25\n",
		"\ufeffFrom;To;Forward;Reverse;None\r\nRain;MUD;0,5;0,25;0,25\r\n",
		"none, reverse, forward, to, from, why\n25%, 25 %, 50%, mud, rain, seen it\n",
		"from,to,prob\nrain,mud,0.5\n",
		"\"\",\"from\",\"to\",\"prob\"\n\"1\",\"rain\",\"mud\",0.5\n\"2\",\"mud\",\"rain\",0.25\n",
	} {
		if got := readBeliefs(t, text, "rain", "mud"); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
		if got, err := newEngine().Recognise(t.Context(), api.KnowledgeFile{File: file("any.csv", text)}); got.Kind != "beliefs" {
			t.Errorf("%q is identified as %q (%v)", text, got.Kind, err)
		}
	}
}

func TestArcProbabilitiesKeepTheirExperts(t *testing.T) {
	got := readBeliefs(t, "from,to,prob,expert\nrain,mud,0.5,Ann\nmud,rain,0.5,Bo\nrain,mud,0.125,Bo\n", "rain", "mud")
	want := []api.Belief{
		{From: "rain", To: "mud", Forward: 0.5, Reverse: 0.25, None: 0.25, Expert: "Ann"},
		{From: "mud", To: "rain", Forward: 0.5, Reverse: 0.125, None: 0.375, Expert: "Bo"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLikelyCycleIsLegalButRemarkedOn(t *testing.T) {
	result, err := newEngine().Check(t.Context(), api.CheckRequest{
		Variables: []string{"a", "b", "c"},
		Knowledge: api.Knowledge{Beliefs: []api.Belief{likely("a", "b"), likely("b", "c"), likely("c", "a")}},
	})
	testkit.OK(t, err)
	if r := result.Remarks; len(r) != 1 || len(r[0].Arcs) != 3 || !strings.Contains(r[0].Text, "cycle") {
		t.Errorf("got %v, want one remark on a cycle of three arcs", r)
	}
}

func FuzzTetrad(f *testing.F) {
	f.Add("/knowledge\r\naddtemporal\r\n1*- a b\r\n2 c\r\n3 d\r\n\r\nforbiddirect\r\nd c\r\nrequiredirect\r\nc d\r\n")
	f.Add("/knowledge\nforbiddengroup\na b\nc d\nrequiredgroup\nc\na\n")
	f.Fuzz(func(t *testing.T, text string) {
		k, err := newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("k.txt", text), Variables: []string{"a", "b", "c", "d"}})
		if err == nil && (k.Beliefs == nil || k.Tiers == nil) {
			t.Error("JSON would hold null for a list")
		}
	})
}
