package api_test

import (
	"reflect"
	"slices"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

const tetradKnowledge = "/knowledge\r\naddtemporal\r\n1*- a b\r\n2 c\r\n3 d\r\n\r\nforbiddirect\r\nd c\r\nrequiredirect\r\nc d\r\n"

func TestIdentifyTellsNetworksFromTables(t *testing.T) {
	for f, want := range map[api.File]string{
		file("a.txt", "dag { a -> b }"): "network", file("a.XDSL", "damaged"): "network", file("a.txt", tetradKnowledge): "beliefs",
		file("a.csv", "network,dag\n{1},2\n"): "table", file("a.tsv", "variable\tnet\n{1}\t2\n"): "table",
	} {
		if got, err := newEngine().Identify(t.Context(), f); got.Kind != want {
			t.Errorf("%v is a %s (%v), want %s", f, got.Kind, err, want)
		}
	}
}

func TestArcsBecomeBeliefs(t *testing.T) {
	request := api.NetworkBeliefsRequest{
		Network: file("farm.dag", "dag { wet_soil -> crop <- sun }"), Variables: []string{"Crop", "wet soil"}, Strength: 0.5, Expert: "farm",
	}
	got, err := newEngine().NetworkBeliefs(t.Context(), request)
	testkit.OK(t, err)
	want := api.Belief{From: "wet soil", To: "Crop", Forward: 0.5, Reverse: 0.25, None: 0.25, Expert: "farm"}
	if !slices.Equal(got.Beliefs, []api.Belief{want}) || !slices.Equal(got.Unmatched, []string{"sun"}) {
		t.Errorf("got %+v", got)
	}
	request.Strength = 80
	_, err = newEngine().NetworkBeliefs(t.Context(), request)
	testkit.Refused(t, err, "strength")
}

func TestTetradsOwnKnowledgeFile(t *testing.T) {
	const name = "tetrad/abalone.knowledge.txt"
	want := testkit.SharedJSON[struct {
		Files map[string]struct {
			Tiers     []struct{ Variables []string }
			Forbidden [][2]string
		}
	}](t, "formats/expected.json").Files[name]
	got, err := newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{
		File:      file(name, testkit.SharedText(t, "formats/"+name)),
		Variables: []string{"Sex", "Len", "Diam", "Hei", "WhW", "ShkW", "VisW", "ShlW", "Rings"},
	})
	testkit.OK(t, err)
	if len(got.Tiers) != len(want.Tiers) || len(got.Beliefs) != len(want.Forbidden) {
		t.Fatalf("got %+v", got)
	}
	for i, tier := range want.Tiers {
		if !slices.Equal(got.Tiers[i], tier.Variables) {
			t.Errorf("tier %d is %v", i+1, got.Tiers[i])
		}
	}
	for _, arc := range want.Forbidden {
		if !slices.Contains(got.Beliefs, api.Belief{From: arc[0], To: arc[1], Reverse: 0.5, None: 0.5}) {
			t.Errorf("%v is not forbidden", arc)
		}
	}
}

func readTetrad(t *testing.T, text string) (api.Knowledge, error) {
	return newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("k.txt", text), Variables: []string{"a", "b", "c", "d"}})
}

func TestTetradMarksBecomeConstraints(t *testing.T) {
	got, err := readTetrad(t, tetradKnowledge)
	testkit.OK(t, err)
	want := api.Knowledge{Tiers: [][]string{{"a", "b"}, {"c"}, {"d"}}, Beliefs: []api.Belief{
		{From: "c", To: "d", Forward: 1}, {From: "a", To: "b", None: 1},
		{From: "a", To: "d", Reverse: 0.5, None: 0.5}, {From: "b", To: "d", Reverse: 0.5, None: 0.5},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	_, err = readTetrad(t, tetradKnowledge+"a e")
	testkit.Refused(t, err, "line 11", "“e”")
	_, err = readTetrad(t, tetradKnowledge+"a b")
	testkit.Refused(t, err, "a → b is required, but also forbidden")
}

func FuzzTetrad(f *testing.F) {
	f.Add(tetradKnowledge)
	f.Add("/knowledge\nforbiddengroup\na b\nc d\nrequiredgroup\nc\na\n")
	f.Fuzz(func(t *testing.T, text string) {
		if k, err := readTetrad(t, text); err == nil && (k.Beliefs == nil || k.Tiers == nil) {
			t.Error("JSON would hold null for a list")
		}
	})
}
