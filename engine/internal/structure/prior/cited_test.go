package prior_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/testkit"
)

func TestCasteloMatchesBnlearn(t *testing.T) {
	reference := testkit.SharedJSON[struct {
		Samples map[string]struct {
			CSV     string
			DAGs    map[string]struct{ Arcs [][2]string }
			Castelo struct {
				Beliefs []struct {
					From, To string
					Prob     float64
				}
				Differences []struct {
					A, B  string
					Prior float64 `json:"prior_difference"`
				}
			} `json:"castelo_siebes"`
		}
	}](t, "reference/scores.json")
	compared := 0
	for id, sample := range reference.Samples {
		header, _, _ := strings.Cut(testkit.SharedText(t, "reference/"+sample.CSV), "\n")
		names, stated := strings.Split(header, ","), map[dag.Arc]float64{}
		for _, b := range sample.Castelo.Beliefs {
			stated[dag.Arc{From: slices.Index(names, b.From), To: slices.Index(names, b.To)}] = b.Prob
		}
		var beliefs []belief.Belief
		for arc, forward := range stated {
			reverse, both := stated[arc.Reversed()]
			if !both {
				reverse = (1 - forward) / 2
			}
			if !both || arc.From < arc.To {
				beliefs = append(beliefs, belief.Belief{Pair: arc, P: belief.Distribution{forward, reverse, 1 - forward - reverse}})
			}
		}
		w := prior.Castelo(know(t, len(names), beliefs...))
		for _, d := range sample.Castelo.Differences {
			got := w.Graph(testkit.Graph(names, sample.DAGs[d.A].Arcs)) - w.Graph(testkit.Graph(names, sample.DAGs[d.B].Arcs))
			if compared++; !testkit.Near(got, d.Prior, 1e-9) {
				t.Errorf("%s, %s less %s: got %g, want %g", id, d.A, d.B, got, d.Prior)
			}
		}
	}
	if compared == 0 {
		t.Fatal("scores.json holds no differences")
	}
}

func TestHeckermanCountsDifferingArcs(t *testing.T) {
	w := prior.Heckerman(know(t, 4, believe(0, 1, likely), believe(1, 2, likely), believe(2, 3, likely)), 0.25)
	// One arc is kept, one reversed (2), one missing (1) and one extra (1).
	g := dag.New(4, dag.Arc{From: 0, To: 1}, dag.Arc{From: 2, To: 1}, dag.Arc{From: 0, To: 3})
	if got, want := w.Graph(g), 4*math.Log(0.25); !testkit.Near(got, want, 1e-12) {
		t.Errorf("got %g, want %g", got, want)
	}
}

func TestCertainBeliefsLeaveScoresFinite(t *testing.T) {
	k := know(t, 4, believe(0, 1, belief.Distribution{1, 0, 0}), believe(0, 1, likely),
		believe(1, 2, belief.Distribution{0, 0, 1}), believe(2, 3, belief.Distribution{0.5, 0.5, 0}))
	joint, err := prior.Joint(k, 1)
	testkit.OK(t, err)
	for _, w := range []*prior.Weights{joint, prior.Castelo(k), prior.Heckerman(k, prior.DefaultKappa)} {
		for seed := range 20 {
			if got := w.Graph(testkit.Seeded(seed).DAG(4, 3)); math.IsNaN(got) || math.IsInf(got, 0) {
				t.Fatalf("seed %d: the prior is %g", seed, got)
			}
		}
	}
}
