package search_test

import (
	"fmt"
	"slices"
	"testing"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/testkit"
)

const trials = 42

// trial is a random problem, with the means to judge an answer that trust
// neither the search's cache nor its reading of the constraints.
type trial struct {
	data    *dataset.Dataset
	kind    score.Kind
	beliefs []belief.Belief
	tiers   [][]int
	judge   search.Problem
}

func newTrial(t *testing.T, seed int) *trial { return newTrialOf(t, seed, 1+seed%13) }

// newTrialOf has n variables, except for the last two seeds.
func newTrialOf(t *testing.T, seed, n int) *trial {
	random := testkit.Seeded(seed)
	kinds := []score.Kind{score.BIC, score.BDeu(1), score.QNML, score.AIC, score.BDs(4), score.K2, score.LogLikelihood}
	maxParents := random.IntN(4)
	if seed >= trials-2 { // more than one word of a dag.Set
		n, maxParents = 65+random.IntN(8), 2
	}
	witness := random.DAG(n, 2)
	tr := &trial{data: random.Dataset(n, 20+random.IntN(300)), kind: kinds[seed%len(kinds)]}
	if seed%5 != 4 {
		tr.beliefs = random.Beliefs(witness, 2*n)
	}
	if random.IntN(2) == 0 {
		tr.tiers = random.Tiers(witness)
	}
	k, err := belief.New(testkit.Names(n), tr.beliefs, tr.tiers)
	testkit.OK(t, err)
	penalty := []prior.Penalty{prior.Entropy, prior.Linear}[random.IntN(2)]
	tr.judge = search.Problem{
		Rules:  search.Rules{Families: score.ShapeOf(tr.data), Knowledge: k, MaxParents: maxParents},
		Scorer: score.New(tr.data, tr.kind), Seed: uint64(seed),
		Prior: prior.Fused(k, prior.Fading(tr.data.Rows, prior.DefaultWeight, prior.DefaultDecay), penalty),
	}
	return tr
}

// problem returns the problem with an empty cache.
func (tr *trial) problem() *search.Problem {
	p := tr.judge
	p.Scorer = score.New(tr.data, tr.kind)
	return &p
}

// verify checks that a graph is legal and that its score equals a fresh one.
func (tr *trial) verify(t *testing.T, result search.Result) {
	t.Helper()
	testkit.OK(t, tr.fault(result.Graph))
	got, want := result.Score, tr.judge.Evaluate(result.Graph).Score
	if !testkit.Near(got.Data, want.Data, 1e-12) || !testkit.Near(got.Prior, want.Prior, 1e-9) {
		t.Fatalf("the kept score is %v, a fresh one %v", got, want)
	}
}

// fault returns the first rule that g breaks.
func (tr *trial) fault(g *dag.Graph) error {
	if cycle := g.Cycle(); cycle != nil {
		return fmt.Errorf("%v is a cycle", cycle)
	}
	demanded := dag.New(g.Len())
	for _, b := range tr.beliefs {
		if b.P[belief.StateIn(g, b.Pair)] == 0 {
			return fmt.Errorf("the pair %v is in a state that %v rules out", b.Pair, b.P)
		}
		if b.P[belief.None] == 0 {
			demanded.Add(b.Pair.From, b.Pair.To)
		}
	}
	tierOf := func(v int) int {
		return slices.IndexFunc(tr.tiers, func(members []int) bool { return slices.Contains(members, v) })
	}
	for _, a := range g.Arcs() {
		if tierOf(a.To) >= 0 && tierOf(a.From) > tierOf(a.To) {
			return fmt.Errorf("%v runs back to an earlier tier", a)
		}
		if tr.overLimit(g, a.To) && !demanded.Linked(a.From, a.To) {
			return fmt.Errorf("%d has the parents %v, more than %d", a.To, g.Parents(a.To), tr.judge.MaxParents)
		}
	}
	return nil
}

func (tr *trial) overLimit(g *dag.Graph, v int) bool {
	return tr.judge.MaxParents > 0 && len(g.Parents(v)) > tr.judge.MaxParents
}

// withinLimit reports whether every node that has more parents in g than before had room for them.
func (tr *trial) withinLimit(g, before *dag.Graph) bool {
	for v := range g.Len() {
		if len(g.Parents(v)) > len(before.Parents(v)) && tr.overLimit(g, v) {
			return false
		}
	}
	return true
}
