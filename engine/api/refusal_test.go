package api_test

import (
	"errors"
	"slices"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestBadFilesAreRefusedWithCauseAndPlace(t *testing.T) {
	chain, none := testdata(t, "chain.csv"), api.File{}
	data := func(text string) api.File { return file("data.csv", text) }
	beliefs := func(rows string) api.File { return file("beliefs.csv", "from,to,forward,reverse,none\n"+rows) }
	for _, c := range []struct {
		name            string
		data, knowledge api.File
		phrases         []string
		arcs            int // for the canvas to show
	}{
		{"empty file", data(""), none, []string{"data.csv", "empty"}, 0},
		{"header alone", data("a,b\n"), none, []string{"data.csv", "no rows"}, 0},
		{"long row", data("a,b\n\"x\ny\",z\n\nx,y,z\n"), none, []string{"data.csv", "line 5", "3 cells", "header has 2"}, 0},
		{"short row", data("a,b,c\nx,y\n"), none, []string{"data.csv", "line 2", "2 cells", "header has 3"}, 0},
		{"stray quote", data("a,b\nx,\"y\nx,y\n"), none, []string{"line 2", "quote"}, 0},
		{"not UTF-8", data("a,b\nx,caf\xe9\n"), none, []string{"line 2", "UTF-8"}, 0},
		{"unknown variable", chain, beliefs("rain,mud,1,0,0\nmud,dealy,1,0,0"), []string{"beliefs.csv", "line 3", "“dealy”", "“delay”"}, 0},
		{"bad sum", chain, beliefs("rain,mud,0.8,0.3,0.1"), []string{"beliefs.csv", "line 2", "sum to 1.2"}, 0},
		{"negative", chain, beliefs("rain,mud,0.6,-0.1,0.5"), []string{"line 2", "-0.1 is not a probability"}, 0},
		{"NaN", chain, beliefs("rain,mud,0.5,0.5,NaN"), []string{"line 2", "NaN is not a probability"}, 0},
		{"not a number", chain, beliefs("rain,mud,high,0,0"), []string{"line 2", "“high” under forward"}, 0},
		{"own cause", chain, beliefs("rain,rain,1,0,0"), []string{"line 2", "“rain” cannot cause itself"}, 0},
		{"pair twice", chain, beliefs("rain,mud,1,0,0\nmud,rain,0,1,0"), []string{"line 3", "already has a belief"}, 0},
		{"arc twice", chain, file("p.csv", "from,to,prob\nrain,mud,.5\nmud,rain,.1\nmud,rain,.2"), []string{"line 4", "mud → rain"}, 0},
		{"unknown header", chain, file("beliefs.csv", "a,b\n"), []string{"beliefs.csv", "from,to,forward,reverse,none"}, 0},
		{"required cycle", chain, testdata(t, "chain-cycle.beliefs.csv"), []string{"cycle", "rain → mud", "mud → delay", "delay → rain"}, 3},
	} {
		t.Run(c.name, func(t *testing.T) {
			e, work := newEngine(), api.LearnRequest{Data: api.Data{File: chain}}
			before := learn(t, e, work)
			r, err := request(t, e, c.data, c.knowledge)
			if err == nil {
				_, err = e.Learn(t.Context(), r)
			}
			testkit.Refused(t, err, c.phrases...)
			if refusal, ok := errors.AsType[*api.Error](err); !ok || len(refusal.Arcs) != c.arcs {
				t.Errorf("got %#v, want an *api.Error with %d arcs", err, c.arcs)
			}
			if after := learn(t, e, work); !slices.Equal(after.Arcs, before.Arcs) {
				t.Errorf("the open work changed from %v to %v", before.Arcs, after.Arcs)
			}
		})
	}
}

func TestBadRequestsAreRefusedWithCauseAndPlace(t *testing.T) {
	must := api.Belief{From: "rain", To: "mud", Forward: 1}
	know := func(tiers [][]string, beliefs ...api.Belief) (r api.ScoreRequest) {
		r.Knowledge = api.Knowledge{Beliefs: beliefs, Tiers: tiers}
		return r
	}
	set := func(s api.Settings) api.ScoreRequest {
		return api.ScoreRequest{LearnRequest: api.LearnRequest{Settings: s}}
	}
	for want, r := range map[string]api.ScoreRequest{
		"about rain and mdu, there is no variable “mdu”":        know(nil, likely("rain", "mdu")),
		"about rain and mud, forward, reverse and none sum to":  know(nil, api.Belief{From: "rain", To: "mud", Forward: 0.5}),
		"rain → mud runs from tier 2 back to tier 1":            know([][]string{{"mud"}, {"rain"}}, must),
		"“mud” is in the tiers twice":                           know([][]string{{"mud"}, {"mud"}}),
		"about mud and rain contradict each other":              know(nil, must, api.Belief{From: "rain", To: "mud", None: 1, Expert: "second"}),
		"does not link mud and rain":                            know(nil, must),
		"no score “bdue”. Choose from mixed, adaptive, bic":     set(api.Settings{Score: "bdue"}),
		"imaginary sample size must be from":                    set(api.Settings{ISS: -1}),
		"form a cycle":                                          {Arcs: []api.Arc{{From: "rain", To: "mud"}, {From: "mud", To: "rain"}}},
		"In the arc rain → flood, there is no variable “flood”": {Arcs: []api.Arc{{From: "rain", To: "flood"}}},
	} {
		r.Data.File = testdata(t, "chain.csv")
		_, err := newEngine().Score(t.Context(), r)
		testkit.Refused(t, err, want)
	}
}

func TestAFaultInAFileHasItsPlaceAsFields(t *testing.T) {
	ctx, e := t.Context(), newEngine()
	table := func(f api.File) error { _, err := e.Describe(ctx, api.Data{File: f}); return err }
	network := func(f api.File) error { _, err := e.ReadNetwork(ctx, api.GraphFile{File: f}); return err }
	knowledge := func(f api.File) error {
		_, err := e.ReadKnowledge(ctx, api.KnowledgeFile{File: f, Variables: []string{"a", "b"}})
		return err
	}
	for _, c := range []struct {
		read func(api.File) error
		text string
		line int
	}{
		{table, "a,b\nx,y\nx,y,z\n", 3},
		{table, "a,b\nx,\"y\nx,y\n", 2},
		{table, "a,b\nx,caf\xe9\n", 2},
		{network, "network n {}\n\nprobability (a) { table 1; }", 3},
		{knowledge, "from,to,forward,reverse,none\na,b,1,1,1\n", 2},
		{knowledge, "from,to,prob\na,b,high\n", 2},
		{knowledge, "from,to,prob\na,b,1\na,b,1\n", 3},
		{knowledge, "variable,tier\na,1\nc,2\n", 3},
		{knowledge, "/knowledge\nforbiddirect\n\na c\n", 4},
	} {
		err := c.read(file("input.txt", c.text))
		if refusal, ok := errors.AsType[*api.Error](err); !ok || refusal.File != "input.txt" || refusal.Line != c.line {
			t.Errorf("%q: got %#v, want line %d of input.txt", c.text, err, c.line)
		}
	}
}
