package api_test

import (
	"slices"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func later(from, to string, lag int, forward, none float64) api.Belief {
	return api.Belief{From: from, To: to, Lag: lag, Forward: forward, None: none}
}

func TestLagsSurviveTheirFile(t *testing.T) {
	want := []api.Belief{likely("a", "b"), later("a", "b", 1, 1, 0), glossed(later("b", "a", 1, 1, 0), "", "lowers", "a loop"), later("a", "b", 2, 0.2, 0.8)}
	written, err := newEngine().WriteBeliefs(t.Context(), api.Knowledge{Beliefs: want})
	testkit.OK(t, err)
	if written.Text != "from,to,forward,reverse,none,lag,sign,note\na,b,0.8,0.1,0.1,,,\na,b,1,0,0,1,,\nb,a,1,0,0,1,lowers,a loop\na,b,0.2,0,0.8,2,,\n" {
		t.Errorf("got %s", written.Text)
	}
	if got := readBeliefs(t, written.Text, "a", "b"); !slices.Equal(got, want) {
		t.Errorf("it is read as %v", got)
	}
}

func TestEveryFormOfFileTakesALag(t *testing.T) {
	want := []api.Belief{later("a", "b", 1, 0.8, 0.2), later("b", "a", 1, 0.2, 0.8), later("a", "b", 2, 0.8, 0.2)}
	for _, text := range []string{
		"from,to,forward,reverse,none,lag\na,b,0.8,0.1,0.1,1\nb,a,0.2,,0.8,1\na,b,likely,,,2\n",
		"from,to,prob,lag\na,b,0.8,1\nb,a,0.2,1\na,b,0.8,2\n",
		"Cause,Effect,Lag,Strength\na,b,1,likely\nb,a,1,unlikely\na,b,2,likely\n",
	} {
		if got := readBeliefs(t, text, "a", "b"); !slices.Equal(got, want) {
			t.Errorf("%q: got %v", text, got)
		}
	}
	taken, err := newEngine().NetworkBeliefs(t.Context(), api.NetworkBeliefsRequest{
		Network: file("arcs.csv", "from,to,lag\na,b,1\nb,a,1\n"), Variables: []string{"a", "b"}, Strength: 0.8,
	})
	if want := []api.Belief{want[0], later("b", "a", 1, 0.8, 0.2)}; err != nil || !slices.Equal(taken.Beliefs, want) {
		t.Errorf("a list gives %v, %v", taken.Beliefs, err)
	}
}

func TestABadLagIsRefusedWithItsLine(t *testing.T) {
	for row, want := range map[string]string{
		"b,a,0.8,soon": "whole number", "b,a,0.8,1.5": "whole number", "b,a,0.8,-1": "whole number", "b,a,0.8,13": "from 0 to 12",
		"a,a,0.8,1": "its own past", "a,b,0.5,1": "already has",
	} {
		_, err := newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("b.csv", "from,to,prob,lag\na,b,0.8,1\n"+row+"\n"), Variables: []string{"a", "b"}})
		testkit.Refused(t, err, want)
		testkit.Refused(t, err, "ine 3")
	}
}
