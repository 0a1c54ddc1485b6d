package api_test

import (
	"slices"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestIdentifyTellsNetworksFromTables(t *testing.T) {
	for f, want := range map[api.File]string{
		file("a.txt", "dag { a -> b }"): "network", file("a.XDSL", "damaged"): "network", file("a.txt", "/knowledge\r\naddtemporal\r\n"): "beliefs",
		file("a.csv", "network,dag\n{1},2\n"): "table", file("a.tsv", "variable\tnet\n{1}\t2\n"): "table",
	} {
		if got, err := newEngine().Recognise(t.Context(), api.KnowledgeFile{File: f}); got.Kind != want {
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
