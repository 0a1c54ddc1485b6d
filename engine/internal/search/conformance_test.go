package search_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"credence/engine/internal/dag"
	"credence/engine/internal/search"
	"credence/engine/internal/testkit"
)

// searches lists every search. A new one joins the suite with a line here.
var searches = map[string]search.Search{
	"hc":    search.HillClimb,
	"is-hc": search.Informed(search.DefaultRounds),
}

// promises are what every search keeps on every problem.
var promises = map[string]func(*testing.T, search.Search, *trial){
	"ends at a legal local optimum": endsAtLocalOptimum,
	"keeps its score at every step": keepsScore,
	"repeats itself for a seed":     repeatsItself,
	"stays legal when stopped":      stopsLegally,
}

func TestConformance(t *testing.T) {
	for name, solve := range searches {
		for promise, check := range promises {
			t.Run(name+"/"+promise, func(t *testing.T) {
				for seed := range trials {
					t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { check(t, solve, newTrial(t, seed)) })
				}
			})
		}
	}
}

func endsAtLocalOptimum(t *testing.T, solve search.Search, tr *trial) {
	result := solve(t.Context(), tr.problem())
	tr.verify(t, result)
	g := result.Graph.Clone()
	try := func(move string, from, to int) {
		gain := tr.judge.Evaluate(g).Score.Total() - result.Score.Total()
		if gain > 1e-8 && tr.fault(g) == nil && tr.withinLimit(g, result.Graph) {
			t.Fatalf("%s %d → %d gains %g", move, from, to, gain)
		}
	}
	for from := range g.Len() {
		for to := range g.Len() {
			if g.Has(from, to) {
				g.Remove(from, to)
				try("deleting", from, to)
				g.Add(to, from)
				try("reversing", from, to)
				g.Remove(to, from)
				g.Add(from, to)
			} else if from != to {
				g.Add(from, to)
				try("adding", from, to)
				g.Remove(from, to)
			}
		}
	}
}

func keepsScore(t *testing.T, solve search.Search, tr *trial) {
	p := tr.problem()
	p.Observe = func(step search.Step) { tr.verify(t, step.Result) }
	tr.verify(t, solve(t.Context(), p))
}

// The second run finds the first one's cache, which must change nothing.
func repeatsItself(t *testing.T, solve search.Search, tr *trial) {
	p := tr.problem()
	first, second := solve(t.Context(), p), solve(t.Context(), p)
	if first.Score != second.Score || !slices.Equal(first.Graph.Arcs(), second.Graph.Arcs()) {
		t.Errorf("found %v, and then %v", first.Graph.Arcs(), second.Graph.Arcs())
	}
}

func stopsLegally(t *testing.T, solve search.Search, tr *trial) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	p := tr.problem()
	p.Observe = func(search.Step) {
		if ctx.Err() != nil {
			t.Fatal("took a step after it was stopped")
		}
		stop()
	}
	tr.verify(t, solve(ctx, p))
	stop()
	tr.verify(t, solve(ctx, p)) // stopped before it starts
}

func TestInformedNeverEndsBelowClimbing(t *testing.T) {
	gains := 0
	for seed := range trials {
		p := newTrial(t, seed).problem()
		plain := p.Evaluate(search.HillClimb(t.Context(), p).Graph).Score
		informed := p.Evaluate(search.Informed(search.DefaultRounds)(t.Context(), p).Graph).Score
		if plain.Above(informed) {
			t.Errorf("seed %d: IS-HC ends at %v, below climbing at %v", seed, informed, plain)
		}
		if informed.Above(plain) {
			gains++
		}
	}
	if gains == 0 {
		t.Error("the prior operator never left a local optimum")
	}
}

func TestRepairMakesAnyWishLegal(t *testing.T) {
	for seed := range trials {
		tr, random := newTrial(t, seed), testkit.Seeded(seed)
		n := tr.data.Len()
		wanted := make([]dag.Arc, 3*n)
		for i := range wanted {
			wanted[i] = dag.Arc{From: random.IntN(n), To: random.IntN(n)}
		}
		if err := tr.fault(tr.problem().Repair(wanted)); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}
