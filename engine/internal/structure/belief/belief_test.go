package belief_test

import (
	"math"
	"slices"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/testkit"
)

func TestDrawFollowsTheDistribution(t *testing.T) {
	const draws = 20_000
	random := testkit.Seeded(1)
	for _, d := range []belief.Distribution{{0.8, 0.15, 0.05}, {0, 0.5, 0.5}, {0.3, 0.7, 0}, {1, 0, 0}} {
		var counts [3]float64
		for range draws {
			counts[d.Draw(random.Rand)]++
		}
		for state, p := range d {
			if math.Abs(counts[state]-draws*p) > 4*math.Sqrt(draws*p*(1-p)) {
				t.Errorf("%v: drew %v", d, counts)
			}
		}
	}
}

// On three variables all 27 graphs can be tried against the definition.
func TestConstraintsMatchEnumeration(t *testing.T) {
	pairs := []dag.Arc{{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 0}}
	choices := []belief.Distribution{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.5, 0.5, 0}, {0.5, 0, 0.5}, {0.8, 0.1, 0.1}}
	for seed := range 1000 {
		random := testkit.Seeded(seed)
		var beliefs []belief.Belief
		for i := range 3 + random.IntN(2) {
			beliefs = append(beliefs, belief.Belief{Pair: pairs[i%3], P: choices[random.IntN(len(choices))]})
		}
		order := random.Perm(3)
		k, err := belief.New(testkit.Names(3), beliefs, [][]int{order[:1], order[1:2]})
		possible := false
		for code := range 27 {
			g := dag.New(3)
			for i, state := range []int{code % 3, code / 3 % 3, code / 9} {
				if arc, linked := belief.State(state).Arc(pairs[i]); linked {
					g.Add(arc.From, arc.To)
				}
			}
			legal := !g.Has(order[1], order[0]) &&
				!slices.ContainsFunc(beliefs, func(b belief.Belief) bool { return b.P[belief.StateIn(g, b.Pair)] == 0 })
			possible = possible || legal && g.Cycle() == nil
			if err == nil && (k.Check(g) == nil) != legal {
				t.Fatalf("seed %d: Check(%v) = %v, but legal is %t", seed, g.Arcs(), k.Check(g), legal)
			}
		}
		if (err == nil) != possible {
			t.Fatalf("seed %d: the error is %v, but possible is %t", seed, err, possible)
		}
	}
}
