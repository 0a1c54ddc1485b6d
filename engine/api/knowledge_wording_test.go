package api_test

import (
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func glossed(b api.Belief, kind, sign, note string) api.Belief {
	b.Kind, b.Sign, b.Note = kind, sign, note
	return b
}

func TestKindsSignsAndNotesSurviveTheirFile(t *testing.T) {
	for _, note := range []string{"=1+1", "a;=b", "two\nlines, \"quoted\"", "NA", "'", "# 雨", "Total"} {
		want := []api.Belief{glossed(likely("a", "b"), "path", "", ""), glossed(likely("c", "b"), "", "lowers", note)}
		written, err := newEngine().WriteBeliefs(t.Context(), api.Knowledge{Beliefs: want, Tiers: [][]string{{"a"}, {"b"}}})
		testkit.OK(t, err)
		if got := readBeliefs(t, written.Text, "a", "b", "c"); !slices.Equal(got, want) || strings.Contains(written.Text, ",=") {
			t.Errorf("%s is read as %v", written.Text, got)
		}
		if !strings.HasPrefix(written.Text, "from,to,forward,reverse,none,expert,kind,tier,sign,note\na,b,") {
			t.Errorf("got %s", written.Text)
		}
	}
	written, err := newEngine().WriteBeliefs(t.Context(), api.Knowledge{Beliefs: []api.Belief{glossed(likely("a", "b"), "", "", "seen")}})
	if err != nil || written.Text != "from,to,forward,reverse,none,note\na,b,0.8,0.1,0.1,seen\n" {
		t.Errorf("with only a note, got %q, %v", written.Text, err)
	}
}

func TestBeliefsInWords(t *testing.T) {
	want := []api.Belief{glossed(likely("a", "b"), "path", "raises", "seen"), {From: "b", To: "c", None: 1}}
	for _, text := range []string{
		"from,to,strength,kind,sign,note\na,b,likely,path,raises,seen\nb,c,never,direct,,\n",
		"Cause;Effect;Probability;Kind;Sign;Notes\na;b;LIKELY;Path;+;seen\nb;c;Never;NA;NA;\n",
		"from,to,forward,reverse,none,kind,sign,note\na,b,Likely,,,path,increases,seen\nb,c,never,never,certain,,,\n",
	} {
		if got := readBeliefs(t, text, "a", "b", "c"); !slices.Equal(got, want) {
			t.Errorf("%q: got %v", text, got)
		}
		if got, err := newEngine().Recognise(t.Context(), api.KnowledgeFile{File: file("any.csv", text)}); got.Kind != "beliefs" {
			t.Errorf("%q is identified as %q (%v)", text, got.Kind, err)
		}
	}
	got := readBeliefs(t, "from,to,prob,sign,note\na,b,0.25,raises,one\nb,a,possible,lowers,two\n", "a", "b")
	if want := (api.Belief{From: "a", To: "b", Forward: 0.25, Reverse: 0.5, None: 0.25, Sign: "lowers", Note: "one; two"}); got[0] != want {
		t.Errorf("two rows about a pair give %v", got)
	}
}

func TestSlipsInWordsAreRefused(t *testing.T) {
	for row, want := range map[string]string{
		"b,c,likley,,":       "very likely, likely",
		"b,c,0.8,paht,":      "direct or path",
		"b,c,0.8,,upwards":   "raises or lowers",
		"b,a,unlikely,path,": "already has a belief",
	} {
		text := "from,to,strength,kind,sign\na,b,likely,,\n" + row
		_, err := newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("b.csv", text), Variables: []string{"a", "b", "c"}})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "line 3") {
			t.Errorf("%s: got %v", row, err)
		}
	}
}

func TestColumnsOfTheUsersOwnAreStillIgnored(t *testing.T) {
	got := readBeliefs(t, "from,to,prob,kind,sign\na,b,0.8,literature,AB 2024\n", "a", "b")
	if len(got) != 1 || got[0].Kind+got[0].Sign != "" {
		t.Errorf("got %v", got)
	}
	slip := api.KnowledgeFile{File: file("b.csv", "from,to,prob,kind\na,b,0.8,paht\n"), Variables: []string{"a", "b"}}
	_, err := newEngine().ReadKnowledge(t.Context(), slip)
	testkit.Refused(t, err, "direct or path")
}

func TestAListKeepsItsPaths(t *testing.T) {
	list := file("list.csv", "from,to,kind,sign,note\nA,b,path,lowers,seen\n")
	got, err := newEngine().NetworkBeliefs(t.Context(), api.NetworkBeliefsRequest{Network: list, Variables: []string{"a", "b"}, Strength: 1})
	if want := (api.Belief{From: "a", To: "b", Forward: 1, Kind: "path", Sign: "lowers", Note: "seen"}); err != nil || got.Beliefs[0] != want {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := newEngine().ReadArcs(t.Context(), api.GraphFile{File: list}); err == nil || !strings.Contains(err.Error(), "listed as a path") {
		t.Errorf("as a network: %v", err)
	}
}
