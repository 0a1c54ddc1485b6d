package api_test

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestKnowledgeOrientsAChain(t *testing.T) {
	for want, knowledge := range map[string]api.File{
		"delay – mud, mud – rain":                       {},
		"mud → delay by beliefs, rain → mud by beliefs": testdata(t, "chain-soft.beliefs.csv"),
		"delay → mud by beliefs, mud → rain by beliefs": file("tiers.csv", "variable,tier\nmud,10\ndelay,9\n"),
	} {
		for _, name := range []string{"chain.csv", "chain-reordered.csv"} {
			e := newEngine()
			r, err := request(t, e, testdata(t, name), knowledge)
			testkit.OK(t, err)
			r.Settings.Search = "is-hc"
			result := learn(t, e, r)
			if got := spell(result.Arcs); got != want || !testkit.Near(result.Score.Data, -87.803787, 1e-8) {
				t.Errorf("%s: got %s at BIC %f, want %s at −87.803787", name, got, result.Score.Data, want)
			}
		}
	}
}

func TestRequiredArcIsLearned(t *testing.T) {
	e := newEngine()
	r, err := request(t, e, testdata(t, "chain.csv"), testdata(t, "chain-required.beliefs.csv"))
	testkit.OK(t, err)
	if got := spell(learn(t, e, r).Arcs); !strings.Contains(got, "delay → rain") {
		t.Errorf("got %s, want delay → rain among them", got)
	}
}

// At 400,000 rows exp(−s/φ) underflows, and long before that it is lost in the total.
func TestBeliefsBreakTiesOnLargeData(t *testing.T) {
	// An exact chain: each variable copies the one before it three times in four.
	rows := strings.Repeat("0,0,0\n1,1,1\n", 9) + strings.Repeat("0,0,1\n1,1,0\n0,1,1\n1,0,0\n", 3) + "0,1,0\n1,0,1\n"
	for _, size := range []int{32_000, 400_000} {
		e, data := newEngine(), api.Data{File: file("large.csv", "rain,mud,delay\n"+strings.Repeat(rows, size/32))}
		for want, beliefs := range map[string][]api.Belief{
			// One belief must turn the whole chain, which no single move does.
			"mud → delay by beliefs, rain → mud by beliefs": {likely("rain", "mud")},
			"delay → mud by beliefs, mud → rain by beliefs": {likely("delay", "mud")},
		} {
			for seed := range uint32(10) {
				r := api.LearnRequest{Data: data, Knowledge: api.Knowledge{Beliefs: beliefs}, Settings: api.Settings{Search: "is-hc", Seed: seed}}
				if got := spell(learn(t, e, r).Arcs); got != want {
					t.Errorf("%d rows, seed %d: got %s, want %s", size, seed, got, want)
				}
			}
		}
	}
}

func TestOrderOfColumnsAndBeliefsChangesNothing(t *testing.T) {
	t.Parallel()
	n := testkit.Sweep(7, 9)
	choices, err := newEngine().Choices(t.Context(), struct{}{})
	testkit.OK(t, err)
	for seed, score := range slices.Repeat(choices.Scores, testkit.Sweep(1, 3)) {
		random, names := testkit.Seeded(seed), testkit.Names(n)
		data := random.Dataset(n, 150)
		var beliefs []api.Belief
		for _, b := range random.Beliefs(random.DAG(n, 2), 8) {
			beliefs = append(beliefs, api.Belief{
				From: names[b.Pair.From], To: names[b.Pair.To], Forward: b.P[0], Reverse: b.P[1], None: b.P[2], Expert: b.Expert,
			})
		}
		for _, column := range data.Columns {
			if score.Name == "bge" {
				column.States = []string{"1", "2", "3", "5"}
			}
		}
		for _, search := range choices.Searches {
			learnShuffled := func() api.LearnResult {
				random.Shuffle(len(beliefs), reflect.Swapper(beliefs))
				return learn(t, newEngine(), api.LearnRequest{
					Data:      api.Data{File: file("random.csv", testkit.CSV(data, random.Perm(n)))},
					Knowledge: api.Knowledge{Beliefs: beliefs},
					Settings:  api.Settings{Search: search.Name, Score: score.Name, MaxParents: 3, Seed: uint32(seed)},
				})
			}
			if a, b := learnShuffled(), learnShuffled(); a.Score != b.Score || !slices.Equal(a.Arcs, b.Arcs) {
				t.Errorf("%s with %s, seed %d: got %v, and then %v", search.Name, score.Name, seed, a.Arcs, b.Arcs)
			}
		}
	}
}

// One engine answers as a new one would, whatever it was asked before.
func TestCachesChangeNoByte(t *testing.T) {
	used := newEngine()
	example, err := call[api.Example](t.Context(), used, "example", api.ExampleRequest{Name: "asia"})
	testkit.OK(t, err)
	asia := api.Data{File: file("asia.csv", example.CSV)}
	for i, r := range []api.LearnRequest{
		{Data: asia},
		{Data: asia, Knowledge: example.Knowledge},
		{Data: asia, Settings: api.Settings{Score: "bdeu"}},
		{Data: asia, Settings: api.Settings{Score: "bdeu", ISS: 10}},
		{Data: api.Data{File: file("asia.csv", testdata(t, "chain.csv").ID)}, Settings: api.Settings{Score: "bdeu", ISS: 10}},
	} {
		encoded, err := json.Marshal(r)
		testkit.OK(t, err)
		got, refused := used.Call(t.Context(), "learn", encoded, nil)
		want, _ := newEngine().Call(t.Context(), "learn", encoded, nil)
		if refused != nil || string(got) != string(want) || strings.Contains(string(got), "null") {
			t.Errorf("request %d: got %s (%v), want %s with no null", i, got, refused, want)
		}
	}
}

func TestConstantColumnStaysUnlinked(t *testing.T) {
	result := learn(t, newEngine(), api.LearnRequest{
		Data: api.Data{File: testdata(t, "constant.csv")}, Knowledge: api.Knowledge{Beliefs: []api.Belief{likely("site", "crop")}},
	})
	if got := spell(result.Arcs); got != "crop – soil" || len(result.Variables) != 3 {
		t.Errorf("got %s over %v, want crop – soil over three variables", got, result.Variables)
	}
	if len(result.Notes) != 1 || !strings.Contains(result.Notes[0], "“site”") {
		t.Errorf("the notes are %q, want one about site", result.Notes)
	}
}

func TestEveryCellIsAnOrdinaryState(t *testing.T) {
	got, err := newEngine().Describe(t.Context(), api.Data{File: file("words.csv", "a\nNone\nTRUE\n0\nNone\n")})
	testkit.OK(t, err)
	if want := []api.Variable{{Name: "a", States: []string{"0", "None", "TRUE"}}}; got.Rows != 4 || !reflect.DeepEqual(got.Variables, want) {
		t.Errorf("got %v, want 4 rows of %v", got, want)
	}
}

func TestStoppedSearchSaysSo(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	result, err := newEngine().Learn(ctx, api.LearnRequest{Data: api.Data{File: testdata(t, "chain.csv")}})
	if err != nil || !result.Stopped {
		t.Errorf("got %+v and %v, want a stopped result", result, err)
	}
}

func TestSettingsReachTheScore(t *testing.T) {
	const rows, entropy, linear, faded = 10, 0.575613, 0.2, 0.980199 // ε(0.8) twice, and exp(−10/500)
	for settings, want := range map[*api.Settings][2]float64{
		{}:                                    {-15.13670, -10 * faded * entropy},
		{Score: "loglik", NoDecay: true}:      {-11.68282, -10 * entropy},
		{Score: "bdeu", Prior: "linear"}:      {-15.95587, -10 * faded * linear},
		{Score: "k2", Weight: 2, Decay: rows}: {-14.47840, -2 * 0.367879 * entropy},
	} {
		result, err := newEngine().Score(t.Context(), api.ScoreRequest{
			LearnRequest: api.LearnRequest{
				Data: api.Data{File: testdata(t, "score.csv")}, Settings: *settings,
				Knowledge: api.Knowledge{Beliefs: []api.Belief{likely("soil", "crop")}},
			},
			Arcs: []api.Arc{{From: "soil", To: "crop"}},
		})
		testkit.OK(t, err)
		if s := result.Score; !testkit.Near(s.Data, want[0], 1e-5) || !testkit.Near(s.Prior, want[1], 1e-5) || s.Total != s.Data+s.Prior {
			t.Errorf("%+v: got %+v, want %v", settings, s, want)
		}
	}
}
