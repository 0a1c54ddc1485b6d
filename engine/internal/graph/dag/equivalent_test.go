package dag_test

import (
	"fmt"
	"math"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/testkit"
)

func TestEachEquivalentGraphIsDrawnAsOften(t *testing.T) {
	const draws = 4000
	chain := []dag.Arc{{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 3}}
	triangle := []dag.Arc{{From: 0, To: 1}, {From: 1, To: 2}, {From: 0, To: 2}}
	for _, c := range []struct {
		arcs, open []dag.Arc
		members    int
	}{{chain[:1], chain[:1], 2}, {chain, chain, 4}, {chain, chain[:2], 3}, {chain, nil, 1}, {triangle, triangle, 6}} {
		random, drawn := testkit.Seeded(1), map[string]float64{}
		for range draws {
			drawn[fmt.Sprint(dag.DrawEquivalent(dag.New(4, c.arcs...), c.open, random.Rand).Arcs())] += 1.0 / draws
		}
		for graph, share := range drawn {
			if len(drawn) != c.members || math.Abs(share-1/float64(c.members)) > 0.03 {
				t.Errorf("%v open: %s has the share %.3f among %d graphs, want %d alike", c.open, graph, share, len(drawn), c.members)
			}
		}
	}
}
