package experiment_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/lab/example"
	"credence/engine/internal/lab/experiment"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/testkit"
)

func world(t *testing.T, name string) *experiment.World {
	net, err := example.Network(name)
	testkit.OK(t, err)
	return experiment.NewWorld(net)
}

func TestAnExpertErrsAsDescribed(t *testing.T) {
	w := world(t, "asia")
	// For each mistake: the pair's true state, and the state that a wrong belief favours.
	for mistake, want := range map[experiment.Mistake][2]belief.State{
		experiment.Reversed: {belief.Forward, belief.Reverse},
		experiment.Absent:   {belief.Forward, belief.None},
		experiment.Invented: {belief.None, belief.Forward},
	} {
		for number := range 20 {
			expert := experiment.Expert{Known: 0.75, Wrong: 1.0 / 3, Mistake: mistake, Strength: 0.8, WrongStrength: 0.9}
			beliefs, wrong := w.Beliefs(experiment.Repetition{Seed: 1, Number: number}, expert), 0
			for _, b := range beliefs {
				got := [2]belief.State{belief.StateIn(w.Graph, b.Pair), b.P.Likeliest()}
				if got == want && b.P[want[1]] == 0.9 {
					wrong++
				} else if got[0] != belief.Forward || b.P != (belief.Distribution{0.8, 0.1, 0.1}) {
					t.Fatalf("mistake %d: unexpected belief %v", mistake, b)
				}
			}
			if len(beliefs) != 6 || wrong != 2 {
				t.Fatalf("mistake %d: %d of %d beliefs are wrong, want 2 of 6", mistake, wrong, len(beliefs))
			}
		}
	}
}

func TestMeasuresOfTheEmptyGraphOnASampleThatLacksAState(t *testing.T) {
	const rows = 10
	w := world(t, "earthquake")
	sample := w.Sample(experiment.Repetition{Seed: 1}, rows)
	if sample.Data.States(slices.Index(w.Names, "Burglary")) != 1 {
		t.Fatal("the sample was meant to have no burglary")
	}
	bic := 0.0
	for _, column := range sample.Data.Columns {
		counts := map[uint8]float64{}
		for _, code := range column.Codes {
			counts[code]++
		}
		for _, n := range counts {
			bic += n * math.Log(n/rows)
		}
		bic -= float64(len(counts)-1) * math.Log(rows) / 2
	}
	m, err := sample.Measure(dag.New(len(w.Names)))
	testkit.OK(t, err)
	if !testkit.Near(m.BIC, bic, 1e-9) || m.Hamming != 4 || m.KL <= 0 || math.IsInf(m.KL, 0) {
		t.Errorf("got %+v, want BIC %g, Hamming 4 and a finite KL", m, bic)
	}
}

func TestTheTrueGraphApproachesTheTruth(t *testing.T) {
	for _, name := range []string{"asia", "cancer", "earthquake"} {
		w := world(t, name)
		m, err := w.Sample(experiment.Repetition{Seed: 1}, 50_000).Measure(w.Graph)
		testkit.OK(t, err)
		if m.Hamming != 0 || m.KL > 1e-3 {
			t.Errorf("%s: %+v", name, m)
		}
	}
}

func TestMeanMatchesATableOfStudentsT(t *testing.T) {
	const quantile = 2.776445 // 97.5%, on 4 degrees of freedom
	if got := experiment.Mean([]float64{1, 2, 3, 4, 5}); got.Mean != 3 || !testkit.Near(got.Margin, quantile*math.Sqrt(0.5), 1e-5) {
		t.Errorf("got %+v", got)
	}
}

func TestEqualsAreToldApartOnceInTwenty(t *testing.T) {
	const trials = 2000
	random, alarms := rand.New(rand.NewPCG(1, 0)), 0
	for range trials {
		differences := make([][]float64, 7)
		for x := range differences {
			for range experiment.FewestRepetitions {
				differences[x] = append(differences[x], random.NormFloat64())
			}
		}
		if slices.ContainsFunc(experiment.Leads(differences), func(e experiment.Estimate) bool { return e.Sign() != 0 }) {
			alarms++
		}
	}
	if rate := float64(alarms) / trials; rate < 0.035 || rate > 0.065 {
		t.Errorf("false alarms at a rate of %g, want about 0.05", rate)
	}
}
