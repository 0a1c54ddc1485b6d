package search_test

import (
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/model/score"
	"credence/engine/internal/peer"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/testkit"
)

func TestOrderReachesThePeersBest(t *testing.T) {
	t.Parallel()
	reference := testkit.SharedJSON[struct {
		Samples map[string]struct {
			CSV  string
			Best float64 `json:"best_peer_bic"`
		}
	}](t, "reference/search.json")
	if len(reference.Samples) == 0 {
		t.Fatal("search.json holds no samples")
	}
	for id, sample := range reference.Samples {
		data, err := peer.Read(strings.NewReader(testkit.SharedText(t, "reference/"+sample.CSV)))
		testkit.OK(t, err)
		for seed := range uint64(3) {
			p := uninformed(data.Arranged(), score.BIC)
			p.Seed = seed
			lead := search.Order(1)(t.Context(), p).Score.Data - sample.Best
			if t.Logf("%s, seed %d: %+.1f", id, seed, lead); lead < -1e-6 || data.Len() > 25 && lead < 1 {
				t.Fail()
			}
		}
	}
}

func TestOrderFindsTheOptimumOfSmallProblems(t *testing.T) {
	t.Parallel()
	for i := range 30 {
		tr := newTrialOf(t, i, 9)
		got, want := search.Order(1)(t.Context(), tr.problem()), unpruned(t.Context(), tr.problem())
		if slices.ContainsFunc(want.Graph.Order(), func(v int) bool { return tr.overLimit(want.Graph, v) }) {
			continue // certain links crowd a node past the limit, which local searches avoid where they can
		}
		if !testkit.Near(got.Score.Total(), want.Score.Total(), 1e-9) {
			t.Errorf("trial %d with %d open links: got %f, want %f", i, len(tr.judge.Knowledge.Joined), got.Score.Total(), want.Score.Total())
		}
	}
}
