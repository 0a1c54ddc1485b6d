package search_test

import (
	"math"
	"slices"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/testkit"
)

// likeness scores a family by how far its parents are those of a given graph. It has no dataset and no counts.
type likeness struct{ *dag.Graph }

func (likeness) Allows(int, []int) bool { return true }
func (likeness) Varies(int) bool        { return true }

func (l likeness) Family(child int, parents []int) (score float64) {
	for _, p := range parents {
		if score -= 10; l.Has(p, child) {
			score += 20
		}
	}
	return score
}

func (l likeness) Extensions(child int, parents []int) []float64 {
	scores := make([]float64, l.Len())
	for v := range scores {
		if scores[v] = l.Family(child, append([]int{v}, parents...)); v == child || slices.Contains(parents, v) {
			scores[v] = math.Inf(-1)
		}
	}
	return scores
}

func TestEverySearchRunsOnAScoreWithoutCounts(t *testing.T) {
	const n = 8
	truth := likeness{testkit.Seeded(3).DAG(n, 3)}
	for name, solve := range searches {
		found := solve(t.Context(), &search.Problem{
			Rules: search.Rules{Families: truth, Knowledge: belief.Ignorance(testkit.Names(n))}, Scorer: truth, Prior: prior.Flat(n),
		})
		if got, want := found.Graph.Arcs(), truth.Arcs(); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}
