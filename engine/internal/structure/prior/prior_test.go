package prior_test

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/integrate/quad"

	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/testkit"
)

func TestEntropyMatchesTable(t *testing.T) {
	for p, want := range map[float64]float64{
		0: 1, 0.05: 0.938338, 0.1: 0.900133, 0.3: 0.857015, 1.0 / 3: 0.856903, 0.6: 0.803998, 0.8: 0.575613, 0.9: 0.347381, 1: 0,
	} {
		if got := prior.Entropy(p); !testkit.Near(got, want, 5e-7) {
			t.Errorf("ε(%g) = %.7f, want %.6f", p, got, want)
		}
	}
}

func TestEntropyMatchesQuadrature(t *testing.T) {
	known := func(p float64) float64 { return math.Log(3) + p*math.Log(p) + (1-p)*math.Log((1-p)/2) }
	above := func(p float64) float64 { return quad.Fixed(known, p, 1, 1000, nil, 0) }
	for percent := range 100 {
		p := float64(percent) / 100
		if got, want := prior.Entropy(p), above(p)/above(0); !testkit.Near(got, want, 1e-10) {
			t.Errorf("ε(%g) = %.12f, want %.12f", p, got, want)
		}
	}
}

func TestFading(t *testing.T) {
	if got := prior.Fading(1000, 10, 500); !testkit.Near(got, -10/(math.E*math.E), 1e-12) {
		t.Errorf("K(2φ) = %g, want −c/e²", got)
	}
	if got := prior.Fading(1000, 10, math.Inf(1)); got != -10 {
		t.Errorf("without decay K = %g, want −c", got)
	}
	if got := prior.Fading(1e9, 10, 500); got >= 0 {
		t.Errorf("on vast data K = %g, which breaks no ties", got)
	}
}

func TestArcWeightsSumToTheDefinition(t *testing.T) {
	const n, factor = 8, -3.5
	for seed := range 50 {
		random := testkit.Seeded(seed)
		beliefs, g := random.Beliefs(random.DAG(n, 3), 20), random.DAG(n, 4)
		k, err := belief.New(testkit.Names(n), beliefs, nil)
		testkit.OK(t, err)
		for _, penalty := range []prior.Penalty{prior.Entropy, prior.Linear} {
			var want float64
			for _, b := range beliefs {
				want += factor * penalty(b.P[belief.StateIn(g, b.Pair)])
			}
			if got := prior.Fused(k, factor, penalty).Graph(g); !testkit.Near(got, want, 1e-12) {
				t.Errorf("seed %d: got %g, want %g", seed, got, want)
			}
		}
	}
}

func ExampleEntropy() {
	// Near 1/3 the expert claims little, and the entropy penalty barely moves.
	for _, p := range []float64{0.25, 0.4, 0.9} {
		fmt.Printf("p = %.2f: entropy %.2f, linear %.2f\n", p, prior.Entropy(p), prior.Linear(p))
	}
	// Output:
	// p = 0.25: entropy 0.86, linear 0.75
	// p = 0.40: entropy 0.86, linear 0.60
	// p = 0.90: entropy 0.35, linear 0.10
}
