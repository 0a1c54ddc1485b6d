package prior_test

import (
	"math"
	"math/bits"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/testkit"
)

var likely = belief.Distribution{0.8, 0.1, 0.1}

func believe(from, to int, p belief.Distribution) belief.Belief {
	return belief.Belief{Pair: dag.Arc{From: from, To: to}, P: p}
}

func path(from, to int, p belief.Distribution) belief.Belief {
	return belief.Belief{Pair: dag.Arc{From: from, To: to}, P: p, IsPath: true}
}

func know(tb testing.TB, n int, beliefs ...belief.Belief) *belief.Knowledge {
	k, err := belief.New(testkit.Names(n), beliefs, nil)
	testkit.OK(tb, err)
	return k
}

// asia has a likely arc for each arc of that network.
func asia(tb testing.TB, n int) *belief.Knowledge {
	var beliefs []belief.Belief
	for _, arc := range [][2]int{{0, 1}, {2, 3}, {2, 4}, {1, 5}, {3, 5}, {5, 6}, {5, 7}, {4, 7}} {
		beliefs = append(beliefs, believe(arc[0], arc[1], likely))
	}
	return know(tb, n, beliefs...)
}

func TestJointMarginalsByEnumeration(t *testing.T) {
	var dags []*dag.Graph
	for code := range 1 << 16 {
		g := dag.New(4)
		for bit := range (dag.Set{uint64(code)}).All() {
			g.Add(bit/4, bit%4)
		}
		if g.Cycle() == nil {
			dags = append(dags, g)
		}
	}
	for name, k := range map[string]*belief.Knowledge{
		"chain":       know(t, 4, believe(0, 1, likely), believe(1, 2, likely), believe(2, 3, likely)),
		"paths":       know(t, 4, path(0, 1, likely), path(1, 2, likely), path(3, 0, belief.Distribution{0.2, 0.2, 0.6})),
		"both kinds":  know(t, 4, path(0, 2, likely), believe(0, 2, belief.Distribution{0.1, 0.05, 0.85}), believe(1, 3, likely)),
		"path rules":  know(t, 4, path(2, 0, belief.Distribution{1, 0, 0}), path(1, 3, belief.Distribution{0, 0.4, 0.6}), believe(2, 0, belief.Distribution{0.3, 0, 0.7})),
		"mild cycle":  know(t, 4, believe(0, 1, likely), believe(1, 2, likely), believe(2, 0, belief.Distribution{0.3, 0.3, 0.4})),
		"constraints": know(t, 4, believe(1, 0, belief.Distribution{1, 0, 0}), believe(1, 2, belief.Distribution{0.3, 0.7, 0}), believe(2, 3, belief.Distribution{0, 0.6, 0.4})),
	} {
		w, err := prior.Joint(k, 1)
		testkit.OK(t, err)
		for _, b := range k.All() {
			var mass belief.Distribution
			for _, g := range dags {
				ancestry, state := dag.NewAncestry(g), belief.StateIn(g, b.Pair)
				if b.IsPath {
					state = belief.PathStateIn(ancestry, b.Pair)
				}
				if k.Check(g) == nil && k.BrokenPath(ancestry) == nil {
					mass[state] += math.Exp(w.Graph(g))
				}
			}
			for state, want := range b.P {
				if got := mass[state] / (mass[0] + mass[1] + mass[2]); !testkit.Near(got, want, 0.015) {
					t.Errorf("%s: state %d of %v has probability %.3f, want %g", name, state, b.Pair, got, want)
				}
			}
		}
	}
}

// massOfDAGs sums exp(weights) over all DAGs that lack an arc, by inclusion and
// exclusion over their sinks (Robinson, 1973).
func massOfDAGs(n int, w *prior.Weights, without dag.Arc) float64 {
	mass := make([]float64, 1<<n)
	mass[0] = 1
	for rest := range uint64(len(mass)) {
		others := uint64(len(mass)-1) &^ rest
		choices := make([]float64, n)
		for to := range (dag.Set{others}).All() {
			choices[to] = 1
			for from := range (dag.Set{rest}).All() {
				if (dag.Arc{From: from, To: to}) != without {
					choices[to] *= 1 + math.Exp(w.Arc(from, to))
				}
			}
		}
		for sinks := others; sinks > 0; sinks = (sinks - 1) & others {
			term := mass[rest] * float64(bits.OnesCount64(sinks)%2*2-1)
			for to := range (dag.Set{sinks}).All() {
				term *= choices[to]
			}
			mass[rest|sinks] += term
		}
	}
	return mass[len(mass)-1]
}

func TestJointMeetsManyBeliefsAtOnce(t *testing.T) {
	for _, n := range []int{8, 12} {
		k, worst := asia(t, n), 0.0
		for seed := range uint64(3) {
			w, err := prior.Joint(k, seed)
			testkit.OK(t, err)
			all := massOfDAGs(n, w, dag.Arc{})
			for _, b := range k.Beliefs {
				for state, arc := range []dag.Arc{b.Pair, b.Pair.Reversed()} {
					worst = max(worst, math.Abs(1-massOfDAGs(n, w, arc)/all-b.P[state]))
				}
			}
		}
		if t.Logf("%d nodes: marginals are off by at most %.4f", n, worst); worst > 0.02 {
			t.Fail()
		}
	}
}

func TestJointAcceptsCoherentBeliefsUpToItsLimit(t *testing.T) {
	var beliefs []belief.Belief
	for _, arc := range testkit.Seeded(1).DAG(prior.MaxJointVariables, 3).Arcs() {
		beliefs = append(beliefs, believe(arc.From, arc.To, likely))
	}
	_, err := prior.Joint(know(t, prior.MaxJointVariables, beliefs[:min(len(beliefs), prior.MaxJointPairs)]...), 1)
	testkit.OK(t, err)
	_, err = prior.Joint(asia(t, prior.MaxJointVariables+1), 1)
	testkit.Refused(t, err, "at most 40 variables")
}

// A cycle of three holds at most two of its arcs, and 3 × 0.8 > 2.
func TestJointReportsBeliefsThatNothingMeets(t *testing.T) {
	_, err := prior.Joint(know(t, 5, believe(0, 1, likely), believe(1, 2, likely), believe(2, 0, likely), believe(3, 4, likely)), 1)
	testkit.Refused(t, err, "in v0 → v1, v2 → v0 and v1 → v2,")
}

func BenchmarkJoint(b *testing.B) {
	k := asia(b, 8)
	for b.Loop() {
		_, err := prior.Joint(k, 1)
		testkit.OK(b, err)
	}
}
