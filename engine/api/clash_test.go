package api_test

import (
	"reflect"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestAClashNamesJustWhatStandsAgainstARule(t *testing.T) {
	certain := func(from, to, expert string) api.Belief {
		return api.Belief{From: from, To: to, Forward: 1, Expert: expert}
	}
	ab, bc, again := certain("a", "b", "Ben"), certain("b", "c", "Cy"), certain("a", "b", "Di")
	likely := api.Belief{From: "c", To: "d", Forward: 0.8, Reverse: 0.1, None: 0.1}
	known := api.Knowledge{Beliefs: []api.Belief{ab, bc, likely, certain("d", "e", "Ben"), again}, Tiers: [][]string{{"a"}, {"d"}}}
	for name, c := range map[string]struct {
		rule api.Belief
		want api.Clash
	}{
		"two experts":    {certain("b", "a", "Ana"), api.Clash{Rivals: []api.Belief{ab, again}}},
		"a cycle":        {certain("c", "a", "Ana"), api.Clash{Rivals: []api.Belief{ab, bc}}},
		"a denied path":  {api.Belief{From: "b", To: "c", None: 1, Kind: "path"}, api.Clash{Rivals: []api.Belief{bc}}},
		"the tiers":      {certain("d", "a", "Ana"), api.Clash{Tiers: true}},
		"a mere belief":  {certain("d", "c", "Ana"), api.Clash{}},
		"a changed mind": {certain("c", "b", "Cy"), api.Clash{}},
	} {
		about := api.CheckRequest{Variables: []string{"a", "b", "c", "d", "e"}, Knowledge: known}
		got, err := newEngine().Clashes(t.Context(), api.ClashRequest{CheckRequest: about, Beliefs: []api.Belief{c.rule}})
		testkit.OK(t, err)
		if !reflect.DeepEqual(got.Each, []api.Clash{c.want}) {
			t.Errorf("%s: got %+v", name, got.Each)
		}
	}
}

func TestOnlyAQuestionnaireIsReadAsAnswers(t *testing.T) {
	const header = "from,to,forward,reverse,none,expert,kind,sign,note\n"
	for text, want := range map[string]int{
		header + "a,b,1,0,0,Ana,direct,,\nb,c,1,0,0,Ana,direct,,\nc,a,1,0,0,Ana,path,,\n": 3,
		header + ",,old,,,,version,,\na,gone,1,0,0,Ana,path,,\n":                          1,
		header + "a,b,1,0,0,Ana,direct,,\nb,c,1,0,0,Ben,direct,,\n":                       0,
		header + "a,b,1,0,0,Ana,,raises,exported\n":                                       0,
		"from,to,prob,expert\na,b,0.8,Ana\n":                                              0,
	} {
		got, err := newEngine().ReadAnswers(t.Context(), api.KnowledgeFile{File: file("b.csv", text)})
		if testkit.OK(t, err); len(got.Beliefs) != want {
			t.Errorf("%q gave %+v", text, got)
		}
	}
}
