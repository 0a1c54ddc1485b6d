package api_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/testkit"
)

func inBrief(arcs []api.Arc) string {
	return strings.Join(lists.Map(arcs, func(a api.Arc) string { return a.From + a.To }), " ")
}

func TestLatentVariablesComeInAndGoOutAsConfoundedPairs(t *testing.T) {
	for text, want := range map[string][2]string{ // arcs, pairs
		"U [latent] U -> x U -> y x [exposure] y [outcome]": {"", "xy"},
		"x <-> y y <-> x x -> y":                            {"xy", "xy"},
		"x <-> {y z}":                                       {"", "xy xz"},
		"U -> x U -> V -> {y z} U [latent] V [unobserved]":  {"", "xy xz yz"},
		"a -> U -> {x y} U [latent]":                        {"ax ay", "xy"},
		"a <-> U U -> x U [latent]":                         {"", "ax"},
		"x <-> U U <-> y U [latent]":                        {"", ""},
		"x -> U <- y U [latent]":                            {"", ""},
		"U -> x -> y U [latent]":                            {"xy", ""},
	} {
		graph := file("g.dagitty", "dag { "+text+" }")
		written, err := newEngine().WriteNetwork(t.Context(), api.WriteNetworkRequest{Model: api.Model{Network: &graph}, Format: "dagitty"})
		testkit.OK(t, err)
		for _, f := range []api.File{graph, file("again.dagitty", written.Text)} {
			net, err := newEngine().ReadNetwork(t.Context(), api.GraphFile{File: f})
			testkit.OK(t, err)
			if got := [2]string{inBrief(net.Arcs), inBrief(net.Confounded)}; got != want || strings.Contains(written.Text, "U") {
				t.Errorf("%s: got %q, want %q", f.ID, got, want)
			}
		}
	}
	_, err := newEngine().ReadNetwork(t.Context(), api.GraphFile{File: file("g.dagitty", "dag { U [latent] }")})
	testkit.Refused(t, err, "every variable is latent")
}

func TestACommonCauseThatTheTableLacksIsUnmeasured(t *testing.T) {
	found, err := newEngine().NetworkBeliefs(t.Context(), api.NetworkBeliefsRequest{
		Network: file("g.dagitty", "dag { genes -> {x y} y <-> z }"), Variables: []string{"X", "Y", "Z"}, Strength: 0.8,
	})
	testkit.OK(t, err)
	if got := inBrief(found.Confounded); got != "XY YZ" || len(found.Beliefs) > 0 {
		t.Errorf("got %v", found)
	}
}

func TestConfoundedPairsInFilesOfBeliefs(t *testing.T) {
	read := func(text string) (api.Knowledge, error) {
		return newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("b.csv", text), Variables: []string{"a", "b"}})
	}
	want := api.Knowledge{
		Beliefs:    []api.Belief{{From: "a", To: "b", Forward: 0.5, Reverse: 0.25, None: 0.25}},
		Tiers:      [][]string{},
		Confounded: []api.Arc{{From: "a", To: "b"}},
	}
	written, err := newEngine().WriteBeliefs(t.Context(), want)
	testkit.OK(t, err)
	for _, text := range []string{
		written.Text,
		"from,to,prob,Kind\na,b,0.5,direct\nB,A,,Confounded\na,b,,confounded\n",
		"from,to,prob,kind\na,b,0.5,confounded\n",
	} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	_, err = read("from,to,prob,kind\na,a,,confounded\n")
	testkit.Refused(t, err, "line 2: “a” is named twice")
}

func TestConfoundedPairsChangeExportsButNotLearning(t *testing.T) {
	e := newEngine()
	r := api.LearnRequest{Data: api.Data{File: file("t.csv", "a,b\n"+strings.Repeat("0,0\n1,1\n0,0\n1,1\n0,1\n", 9))}}
	plain := learn(t, e, r)
	r.Knowledge.Confounded = []api.Arc{{From: "b", To: "a"}, {From: "a", To: "b"}}
	if got := learn(t, newEngine(), r); !reflect.DeepEqual(got.Arcs, plain.Arcs) || len(got.Arcs) != 1 {
		t.Errorf("learned %v, and without the pair %v", got.Arcs, plain.Arcs)
	}
	for format, edge := range map[string]string{"dagitty": `"a" <-> "b"`, "dot": `"a" -> "b" [dir=both, style=dashed`, "bif": ""} {
		written, err := e.WriteNetwork(t.Context(), api.WriteNetworkRequest{Model: api.Model{Fitted: &api.Fitted{LearnRequest: r}}, Format: format})
		testkit.OK(t, err)
		isNoted := slices.ContainsFunc(written.Notes, func(note string) bool { return strings.Contains(note, "unmeasured cause") })
		if isNoted != (edge == "") || !isNoted && strings.Count(written.Text, edge) != 1 {
			t.Errorf("%s gives %s with the notes %q", format, written.Text, written.Notes)
		}
	}
	r.Knowledge.Confounded = []api.Arc{{From: "a", To: "c"}}
	_, err := e.Learn(t.Context(), r)
	testkit.Refused(t, err, "no variable “c”")
}
