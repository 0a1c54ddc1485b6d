package api_test

import (
	"math"
	"slices"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestEverySearchRunsWithItsPriorsWhateverTheColumnOrder(t *testing.T) {
	e := newEngine()
	choices, err := e.Choices(t.Context(), struct{}{})
	testkit.OK(t, err)
	for _, search := range choices.Searches {
		for _, prior := range search.Priors {
			var scores []api.Score
			for _, table := range []string{"chain.csv", "chain-reordered.csv"} {
				r, err := request(t, e, testdata(t, table), testdata(t, "chain-required.beliefs.csv"))
				testkit.OK(t, err)
				r.Settings = api.Settings{Search: search.Name, Prior: prior}
				scores = append(scores, learn(t, e, r).Score)
			}
			if scores[0] != scores[1] || math.IsInf(scores[0].Total, 0) {
				t.Errorf("%s with %s scores %v", search.Name, prior, scores)
			}
		}
	}
}

func TestOrderIsCompletedOrRefused(t *testing.T) {
	e := newEngine()
	r, err := request(t, e, testdata(t, "chain.csv"), api.File{})
	testkit.OK(t, err)
	r.Settings.Search = "k2"
	order := learn(t, e, r).Settings.Order
	slices.Reverse(order)
	r.Settings.Order = order
	if got := learn(t, e, r).Settings.Order; len(got) < 3 || !slices.Equal(got, order) {
		t.Errorf("given %v, used %v", order, got)
	}
	for phrase, bad := range map[string][]string{"twice": {order[0], order[0]}, "no variable “nobody”": {"nobody"}} {
		r.Settings.Order = bad
		_, err = e.Learn(t.Context(), r)
		testkit.Refused(t, err, phrase)
	}
}

func TestJointRefusesALikelyCycle(t *testing.T) {
	e := newEngine()
	r, err := request(t, e, file("abc.csv", "a,b,c\nx,x,y\ny,y,x\nx,y,x\ny,x,y\n"),
		file("cycle.csv", "from,to,forward,reverse,none\na,b,.8,.1,.1\nb,c,.8,.1,.1\nc,a,.8,.1,.1\n"))
	testkit.OK(t, err)
	r.Settings = api.Settings{Search: "hc", Prior: "joint"}
	_, err = e.Learn(t.Context(), r)
	testkit.Refused(t, err, "no distribution", "c → a")
}
