package score_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/score"
	"credence/engine/internal/peer"
	"credence/engine/internal/testkit"
)

// kinds are named as in scores.json.
var kinds = map[string]score.Kind{
	"loglik": score.LogLikelihood, "bic": score.BIC, "aic": score.AIC, "k2": score.K2, "qnml": score.QNML,
	"bdeu_1": score.BDeu(1), "bdeu_10": score.BDeu(10), "bds_1": score.BDs(1),
}

func TestScoresMatchBnlearn(t *testing.T) {
	reference := testkit.SharedJSON[struct {
		Samples map[string]struct {
			CSV  string
			DAGs map[string]struct {
				Arcs  [][2]string
				Total map[string]float64
				Nodes map[string]map[string]float64
			}
		}
	}](t, "reference/scores.json")
	compared := 0
	for id, sample := range reference.Samples {
		data, err := peer.Read(strings.NewReader(testkit.SharedText(t, "reference/"+sample.CSV)))
		testkit.OK(t, err)
		names := dataset.Names(data.Variables())
		for kind := range kinds {
			scorer := score.New(data, kinds[kind])
			for graph, want := range sample.DAGs {
				check := func(part string, got, want float64) {
					if compared++; !testkit.Near(got, want, 1e-9) {
						t.Errorf("%s, %s graph, %s of %s: got %.12f, want %.12f", id, graph, kind, part, got, want)
					}
				}
				g := testkit.Graph(names, want.Arcs)
				check("all nodes", scorer.Graph(g), want.Total[kind])
				for v, name := range names {
					check(name, scorer.Family(v, g.Parents(v)), want.Nodes[name][kind])
				}
			}
		}
	}
	if compared == 0 {
		t.Fatal("scores.json holds no scores")
	}
}

func TestExtensionsEqualFamiliesExactly(t *testing.T) {
	for name, kind := range kinds {
		for seed, rows := range []int{1, 63, 300, 2000} {
			random := testkit.Seeded(seed)
			data := random.Dataset(10, rows)
			together, singly := score.New(data, kind), score.New(data, kind)
			for size := range 7 {
				order := random.Perm(data.Len())
				child, parents := order[0], slices.Sorted(slices.Values(order[1:1+size]))
				for v, got := range together.Extensions(child, parents) {
					want := math.Inf(-1)
					if v != child && !slices.Contains(parents, v) {
						want = singly.Family(child, append([]int{v}, parents...))
					}
					if got != want {
						t.Fatalf("%s, %d rows: %d given %v and %d scores %v, want %v", name, rows, child, parents, v, got, want)
					}
				}
			}
		}
	}
}

// Reversing a covered arc gives an equivalent graph (Chickering, 1995).
func TestEquivalentGraphsTieExactly(t *testing.T) {
	for _, name := range []string{"loglik", "bic", "aic", "qnml", "bdeu_1", "bdeu_10"} {
		for seed := range 20 {
			random := testkit.Seeded(seed)
			scorer, g := score.New(random.Dataset(6, 500), kinds[name]), random.DAG(6, 5)
			want := scorer.Graph(g)
			for _, a := range g.Arcs() {
				if !slices.Equal(g.Parents(a.From), dag.Without(nil, g.Parents(a.To), a.From)) {
					continue
				}
				g.Remove(a.From, a.To)
				g.Add(a.To, a.From)
				if got := scorer.Graph(g); got != want {
					t.Errorf("%s, seed %d: reversing %v moves the score by %g", name, seed, a, got-want)
				}
			}
		}
	}
}

func TestOversizedFamilyIsImpossible(t *testing.T) {
	random := testkit.Seeded(1)
	order := random.Perm(70) // at least 2⁷⁰ cells, which overflows an int
	if got := score.New(random.Dataset(70, 10), score.BIC).Family(order[0], order[1:]); !math.IsInf(got, -1) {
		t.Errorf("got %g, want −∞", got)
	}
}
