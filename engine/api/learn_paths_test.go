package api_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func affects(from, to string, p float64) api.Belief {
	return api.Belief{From: from, To: to, Forward: p, Reverse: (1 - p) / 2, None: (1 - p) / 2, Kind: "path"}
}

// roads is rain → mud → delay, and a coin that has no part in it.
func roads(beliefs ...api.Belief) api.LearnRequest {
	r := inTiers(tabulate("rain,mud,delay,coin", 600, func(_ int, random *rand.Rand) []any {
		rain := random.IntN(2)
		mud := rain ^ bit(random.Float64() < 0.15)
		return []any{rain, mud, mud ^ bit(random.Float64() < 0.15), random.IntN(2)}
	}))
	r.Knowledge.Beliefs = beliefs
	return r
}

func TestAPathBeliefOrientsAChainAndAddsNoShortcut(t *testing.T) {
	result := learn(t, newEngine(), roads(affects("rain", "delay", 0.95)))
	if got := spell(result.Arcs); got != "mud → delay by beliefs, rain → mud by beliefs" {
		t.Errorf("got %s", got)
	}
	path := result.Paths[0] // from delay to rain
	// To the data, mud may as well cause both.
	if path.Reverse < path.DataAlone.Reverse+0.1 || !slices.Equal(verdicts(result), []string{"undecided"}) {
		t.Errorf("got %+v and %+v", path, result.Beliefs)
	}
}

func TestPathVerdictsFollowTheTiers(t *testing.T) {
	r := roads(by("right", affects("rain", "delay", 0.8), affects("coin", "delay", 0.8))...)
	r.Knowledge.Beliefs = append(r.Knowledge.Beliefs, by("wrong", affects("delay", "rain", 0.8), affects("rain", "mud", 0.05))...)
	r.Knowledge.Beliefs[3].Reverse, r.Knowledge.Beliefs[3].None = 0.05, 0.9
	r.Knowledge.Tiers = [][]string{{"rain"}, {"mud"}, {"delay"}}
	result := learn(t, newEngine(), r)
	if got := verdicts(result); !slices.Equal(got, []string{"supported", "undecided", "contradicted", "contradicted"}) || result.Experts[1].Standing != "doubted" {
		t.Errorf("got %+v and %+v", result.Beliefs, result.Experts)
	}
}

func TestACertainPathIsInTheResultThoughNoArcOfItIsLikely(t *testing.T) {
	result := learn(t, newEngine(), roads(affects("coin", "delay", 1), api.Belief{From: "coin", To: "delay", None: 1, Expert: "other"}))
	reached := []string{"coin"}
	for range result.Arcs {
		for _, arc := range result.Arcs {
			if slices.Contains(reached, arc.From) {
				reached = append(reached, arc.To)
			}
			if arc.Arc == (api.Arc{From: "coin", To: "delay"}) {
				t.Fatal("it took the forbidden arc")
			}
		}
	}
	if !slices.Contains(reached, "delay") || result.Beliefs[0].Verdict != "undecided" {
		t.Errorf("got %s and %+v", spell(result.Arcs), result.Beliefs)
	}
}

func TestPathRulesThatNoGraphObeysAreRefused(t *testing.T) {
	never := api.Belief{From: "rain", To: "delay", None: 1, Kind: "path"}
	backward := roads(affects("delay", "rain", 1))
	backward.Knowledge.Tiers = [][]string{{"rain"}, {"delay"}}
	for _, r := range []api.LearnRequest{
		roads(affects("rain", "mud", 1), affects("mud", "delay", 1), affects("delay", "rain", 1)),
		roads(affects("rain", "mud", 1), affects("mud", "delay", 1), never),
		roads(api.Belief{From: "rain", To: "mud", Forward: 1}, api.Belief{From: "mud", To: "delay", Forward: 1}, never),
		backward,
	} {
		_, err := newEngine().Learn(t.Context(), r)
		testkit.Refused(t, err, "certain belief about a path between")
	}
}
