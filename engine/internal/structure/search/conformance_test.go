package search_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/testkit"
)

// searches lists every search. A new one joins the suite with a line here.
var searches = map[string]search.Search{
	"hc":       search.HillClimb,
	"is-hc":    search.Informed(search.DefaultRounds),
	"restarts": search.Restarts(3),
	"tabu":     search.Tabu,
	"order":    search.Order(1),
	"genetic":  search.Genetic(4, 2),
	"swarm":    search.Swarm(4, 2),
	"exact":    unpruned,
	"average":  consensus,
	"k2": func(ctx context.Context, p *search.Problem) search.Result {
		order, _ := p.CompleteOrder(ctx, nil) // only a given order can conflict
		return search.K2(order)(ctx, p)
	},
}

// consensus is the default learner's network, from one chain's first segment. The observer sees the graphs that the chain visits.
func consensus(ctx context.Context, p *search.Problem) search.Result {
	m, visits := posterior.Model{Problem: p, Rows: 100, Effort: 1, Scoring: func(context.Context) search.Scorer { return p.Scorer }}, 0
	chain := m.Advance(ctx, 0, [posterior.Chains]*posterior.Checkpoint{}, func(_ float64, g *dag.Graph) {
		if visits++; p.Observe != nil && visits%1000 == 1 && ctx.Err() == nil {
			p.Observe(search.Step{Result: p.Evaluate(g)})
		}
	})
	return p.Evaluate(dag.New(len(p.Knowledge.Names), m.Combine([posterior.Chains]*posterior.Checkpoint{chain}).Consensus(0.5)...))
}

const localOptimum = "ends at a legal local optimum"

// promises are what every search keeps on every problem.
var promises = map[string]func(*testing.T, search.Search, *trial){
	localOptimum:                    endsAtLocalOptimum,
	"keeps its score at every step": keepsScore,
	"repeats itself for a seed":     repeatsItself,
	"stays legal when stopped":      stopsLegally,
	"never beats the exact search":  neverBeatsExact,
}

func TestConformance(t *testing.T) {
	for name, solve := range searches {
		for promise, check := range promises {
			if (name == "k2" || name == "average") && promise == localOptimum {
				continue // the one may only add arcs along its order, and the other seeks no optimum
			}
			t.Run(name+"/"+promise, func(t *testing.T) {
				t.Parallel()
				for seed := range trials {
					if tr := newTrial(t, seed); name != "exact" || tr.fitsExact() {
						t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { check(t, solve, tr) })
					}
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

// fitsExact reports whether the exact search is quick enough to run many times.
func (tr *trial) fitsExact() bool { return tr.data.Len() <= 10 }

func neverBeatsExact(t *testing.T, solve search.Search, tr *trial) {
	if !tr.fitsExact() {
		return
	}
	p := tr.problem()
	if got, best := solve(t.Context(), p).Score.Total(), unpruned(t.Context(), p).Score.Total(); got > best+1e-8 {
		t.Errorf("reaches %.9f, above the exact %.9f", got, best)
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
	mayReturn := true // once, so that a log ends at the answer
	p.Observe = func(step search.Step) {
		if ctx.Err() != nil {
			if !mayReturn || step.Kind != search.Returned {
				t.Fatal("took a step after it was stopped")
			}
			mayReturn = false
		}
		stop()
	}
	tr.verify(t, solve(ctx, p))
	stop()
	mayReturn = true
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
