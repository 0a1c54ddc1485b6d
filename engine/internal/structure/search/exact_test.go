package search_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/score"
	"credence/engine/internal/peer"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/testkit"
)

func uninformed(data *dataset.Dataset, kind score.Kind) *search.Problem {
	return &search.Problem{
		Rules:  search.Rules{Families: score.ShapeOf(data), Knowledge: belief.Ignorance(testkit.Names(data.Len()))},
		Scorer: score.New(data, kind), Prior: prior.Flat(data.Len()),
	}
}

var unpruned = search.Exact(func(int, []int) float64 { return math.Inf(1) })

func pruned(data *dataset.Dataset, price float64) search.Search {
	return search.Exact(func(child int, parents []int) float64 {
		return score.Ceiling(price, data.States(child), data.Configurations(parents))
	})
}

func TestExactFindsTheReferenceOptima(t *testing.T) {
	reference := testkit.SharedJSON[struct {
		Samples map[string]struct {
			CSV    string
			Optima map[string]map[string]any `json:"global_optimum"`
		}
	}](t, "reference/search.json")
	compared := 0
	for id, sample := range reference.Samples {
		for name, optimum := range sample.Optima {
			data, err := peer.Read(strings.NewReader(testkit.SharedText(t, "reference/"+sample.CSV)))
			testkit.OK(t, err)
			kind, price := score.BDeu(1), 0.0
			if name == "bic" {
				kind, price = score.BIC, score.BICPrice(data.Rows)
			}
			got := pruned(data, price)(t.Context(), uninformed(data, kind)).Score.Data
			if compared++; !testkit.Near(got, optimum[name].(float64), 1e-9) {
				t.Errorf("%s, %s: got %.9f, want %.9f", id, name, got, optimum[name])
			}
		}
	}
	if compared == 0 {
		t.Fatal("search.json holds no optima")
	}
}

// allDAGs tries the three states of every pair.
func allDAGs(n int) []*dag.Graph {
	dags := []*dag.Graph{dag.New(n)}
	for a := range n {
		for b := range a {
			for _, g := range dags {
				for _, arc := range []dag.Arc{{From: a, To: b}, {From: b, To: a}} {
					if more := dag.New(n, append(g.Arcs(), arc)...); more.Cycle() == nil {
						dags = append(dags, more)
					}
				}
			}
		}
	}
	return dags
}

func TestExactEqualsBruteForce(t *testing.T) {
	dags, joined := allDAGs(5), 0
	for i := range 35 {
		tr := newTrialOf(t, i, 5)
		joined += len(tr.judge.Knowledge.Joined)
		prices := []float64{0}
		if i%2 == 0 {
			tr.kind, prices = score.BIC, append(prices, score.BICPrice(tr.data.Rows))
			tr.judge.Scorer = score.New(tr.data, tr.kind)
		}
		want := math.Inf(-1)
		for _, g := range dags {
			if total := tr.judge.Evaluate(g).Score.Total(); total > want && tr.fault(g) == nil {
				want = total
			}
		}
		for _, price := range prices {
			result := pruned(tr.data, price)(t.Context(), tr.problem())
			if tr.verify(t, result); !testkit.Near(result.Score.Total(), want, 1e-12) {
				t.Errorf("trial %d, price %g: got %.9f, want %.9f", i, price, result.Score.Total(), want)
			}
		}
	}
	if joined == 0 {
		t.Error("no trial had a link that may run either way")
	}
}

func TestK2KeepsToItsOrder(t *testing.T) {
	for seed := range trials {
		tr := newTrial(t, seed)
		p := tr.problem()
		order, err := p.CompleteOrder(t.Context(), nil)
		testkit.OK(t, err)
		result := search.K2(order)(t.Context(), p)
		for place, child := range order {
			for _, later := range order[place:] {
				if result.Graph.Has(later, child) {
					t.Fatalf("seed %d: %d → %d runs against the order", seed, later, child)
				}
			}
			for _, earlier := range order[:place] {
				g := result.Graph.Clone()
				if g.Add(earlier, child); tr.judge.Evaluate(g).Score.Total() > result.Score.Total()+1e-8 && tr.fault(g) == nil {
					t.Fatalf("seed %d: adding %d → %d gains", seed, earlier, child)
				}
			}
		}
	}
}

func TestOrderObeysTheConstraints(t *testing.T) {
	p, required := uninformed(testkit.Seeded(1).Dataset(5, 100), score.BIC), belief.Distribution{1, 0, 0}
	var err error
	p.Knowledge, err = belief.New(testkit.Names(5), []belief.Belief{
		{Pair: dag.Arc{From: 2, To: 1}, P: required}, {Pair: dag.Arc{From: 1, To: 0}, P: required},
	}, [][]int{{4}, {3}})
	testkit.OK(t, err)
	order, err := p.CompleteOrder(t.Context(), []int{0, 4})
	if testkit.OK(t, err); !slices.Equal(order, []int{2, 1, 0, 4, 3}) {
		t.Errorf("got the order %v", order)
	}
	_, err = p.CompleteOrder(t.Context(), []int{0, 2})
	testkit.Refused(t, err, "v2 → v1", "v1 → v0")
	_, err = p.CompleteOrder(t.Context(), []int{3, 0, 4})
	testkit.Refused(t, err, "“v3” (tier 2) before “v4” (tier 1)")
}

// BenchmarkExact sets the search with and without pruning against a climb, on 14 variables.
func BenchmarkExact(b *testing.B) {
	data := testkit.Seeded(1).Dataset(14, 1000)
	for name, solve := range map[string]search.Search{"climb": search.HillClimb, "pruned": pruned(data, score.BICPrice(data.Rows)), "unpruned": unpruned} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solve(b.Context(), uninformed(data, score.BIC))
			}
		})
	}
}
