package posterior_test

import (
	"context"
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/mixed"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/testkit"
)

func modelOf(data *dataset.Dataset, k *belief.Knowledge, seed int) posterior.Model {
	scorer := score.New(data, score.Adaptive)
	return posterior.Model{
		Scoring: func(context.Context) search.Scorer { return scorer },
		Rows:    data.Rows, Trusting: true, Effort: 1, WeakShare: func(pair dag.Arc) float64 { return 0.1 * float64(pair.To%5) },
		Problem: &search.Problem{
			Rules:  search.Rules{Families: score.ShapeOf(data), Knowledge: k, MaxParents: 5},
			Scorer: scorer, Prior: prior.Flat(data.Len()), Seed: uint64(seed),
		},
	}
}

// randomModel cycles through no knowledge, beliefs, beliefs with tiers, and a fixed prior.
// The hard rules among them hold of the true graph in half the cases, and of an unrelated one in the rest.
func randomModel(t *testing.T, seed, n, rows int) posterior.Model {
	t.Helper()
	random := testkit.Seeded(seed)
	witness := random.DAG(n, 3)
	data := random.Network(witness).Sample(rows, random.Rand)
	if random.IntN(2) == 0 {
		witness = random.DAG(n, 2)
	}
	var beliefs []belief.Belief
	var tiers [][]int
	if seed%5 > 0 {
		beliefs = random.Beliefs(witness, 2*n)
	}
	if seed%5 == 2 || seed%5 == 3 {
		tiers = random.Tiers(witness)
	}
	if n > 5 { // each further expert costs the exact sums 25 times the work
		beliefs = slices.DeleteFunc(beliefs, func(b belief.Belief) bool { return b.Expert != "first" })
	}
	k, err := belief.New(testkit.Names(n), beliefs, tiers)
	testkit.OK(t, err)
	m := modelOf(data, k, seed)
	if seed%5 == 3 {
		m.Trusting, m.Prior = false, prior.Fused(k, -3, prior.Entropy)
	}
	if seed%10 == 5 {
		m.MaxParents = 2
	}
	return m
}

func run(ctx context.Context, m posterior.Model, see func(*dag.Graph)) *posterior.Posterior {
	var chains [posterior.Chains]*posterior.Checkpoint
	for due := m.Due(chains); len(due) > 0; due = m.Due(chains) {
		for _, index := range due {
			chains[index] = m.Advance(ctx, index, chains, func(_ float64, g *dag.Graph) { see(g) })
		}
		if ctx.Err() != nil {
			break
		}
	}
	return m.Combine(chains)
}

func ignore(*dag.Graph) {}

func answerOf(p *posterior.Posterior) answer {
	a := answer{map[dag.Arc]belief.Distribution{}, trusts{}}
	for _, pair := range allPairs(len(p.Model.Knowledge.Names)) {
		a.pairs[pair] = p.Pair(pair)
	}
	for _, expert := range p.Experts {
		a.trusts[expert.Name] = expert.Trust
	}
	return a
}

func TestTheTwoExactSumsAgree(t *testing.T) {
	for seed := range 5 {
		m := randomModel(t, seed, 4, []int{30, 3000}[seed%2])
		if pairs, trusts := exact(m, byEnumeration).distance(exact(m, bySinks)); !(max(pairs, trusts) < 1e-6) {
			t.Errorf("seed %d: they differ by %g on pairs and %g on trusts", seed, pairs, trusts)
		}
	}
}

// sampled adds a belief that changes nothing, but that no exact sum can take.
func sampled(m posterior.Model) posterior.Model {
	problem, k := *m.Problem, *m.Knowledge
	k.Paths = []belief.Belief{{Pair: dag.Arc{To: 1}, P: belief.Distribution{1, 1, 1}.Normalised(), Expert: "first", IsPath: true}}
	problem.Knowledge, m.Problem = &k, &problem
	return m
}

func TestRandomProblemsMatchExactSums(t *testing.T) {
	t.Parallel()
	problems := testkit.Sweep(24, 320)
	var worstPair, worstTrust float64
	held, summed := 0, 0
	for seed := range problems {
		n, rows := 3+seed%8, int(30*math.Pow(5000.0/30, float64(seed%7)/6))
		m := randomModel(t, seed, n, rows)
		want, p := exact(m, bySinks), run(t.Context(), sampled(m), ignore)
		pairs, trusts := want.distance(answerOf(p))
		if !(max(pairs, trusts) < 0.05) {
			t.Errorf("seed %d (%d variables, %d rows): off by %.3f on a pair and %.3f on a trust", seed, n, rows, pairs, trusts)
		}
		if worstPair, worstTrust = max(worstPair, pairs), max(worstTrust, trusts); pairs <= p.Error {
			held++
		}
		if p = run(t.Context(), m, ignore); p.Exact {
			summed++
			if pairs, trusts = want.distance(answerOf(p)); !(pairs < 0.001+1e-4 && trusts < 1e-4) {
				t.Errorf("seed %d: the sums are off by %g on a pair and %g on a trust", seed, pairs, trusts)
			}
		}
	}
	t.Logf("the sampler is off by at most %.3f on a pair and %.3f on a trust, and its stated error held in %d of %d; %d can be summed instead",
		worstPair, worstTrust, held, problems, summed)
	if held < problems*95/100 || summed == 0 {
		t.Fail()
	}
}

// linearTable draws numbers along a graph, with slopes that make some correlations nearly perfect.
func linearTable(random testkit.Random, g *dag.Graph, rows int) *dataset.Dataset {
	columns := make([]*dataset.Column, g.Len())
	for _, v := range g.Order() {
		column := &dataset.Column{Variable: dataset.Variable{States: []string{""}}, Scale: dataset.Numeric, Codes: make([]uint8, rows), Values: make([]float64, rows)}
		for row := range rows {
			column.Values[row] = random.NormFloat64()
		}
		for _, p := range g.Parents(v) {
			floats.AddScaled(column.Values, 1.5*random.NormFloat64(), columns[p].Values)
		}
		columns[v] = column
	}
	return mixed.View(dataset.New(columns))
}

func TestTablesOfNumbersMatchExactSums(t *testing.T) {
	t.Parallel()
	problems, held, worst := testkit.Sweep(8, 80), 0, 0.0
	for seed := range problems {
		random, n := testkit.Seeded(seed), 7+seed%4
		data := linearTable(random, random.DAG(n, 3), []int{50, 200, 1000}[seed%3])
		m, scorer := modelOf(data, belief.Ignorance(testkit.Names(n)), seed), score.Under(data, mixed.Model)
		m.Scorer, m.Scoring = scorer, func(context.Context) search.Scorer { return scorer }
		p := run(t.Context(), sampled(m), ignore)
		pairs, _ := exact(m, bySinks).distance(answerOf(p))
		if worst = max(worst, pairs); pairs <= p.Error {
			held++
		}
	}
	if t.Logf("off by at most %.3f, and the stated error held in %d of %d", worst, held, problems); worst > posterior.ToleratedError || held < problems*85/100 {
		t.Fail()
	}
}

// withPaths replaces a model's knowledge by one belief about an arc and some about paths. A third are rules, which an unrelated graph obeys.
func withPaths(t *testing.T, m posterior.Model, seed, count int) posterior.Model {
	t.Helper()
	random, n := testkit.Seeded(seed), len(m.Knowledge.Names)
	witness, pairs := dag.NewAncestry(random.DAG(n, 2)), allPairs(n)
	random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	beliefs := []belief.Belief{{Pair: pairs[count], P: belief.Distribution{0.8, 0.1, 0.1}, Expert: "first"}}
	for _, pair := range pairs[:count] {
		p := belief.Distribution{0.05, 0.05, 0.05}
		p[random.IntN(3)] = 0.9
		switch state := belief.PathStateIn(witness, pair); random.IntN(6) {
		case 0:
			p = belief.Distribution{}
			p[state] = 1
		case 1:
			p[(int(state)+1+random.IntN(2))%3] = 0
		}
		beliefs = append(beliefs, belief.Belief{Pair: pair, P: p.Normalised(), Expert: "first", IsPath: true})
	}
	k, err := belief.New(m.Knowledge.Names, beliefs, nil)
	testkit.OK(t, err)
	problem := *m.Problem
	problem.Knowledge, m.Problem = k, &problem
	return m
}

func TestPathBeliefsMatchEnumeration(t *testing.T) {
	t.Parallel()
	problems, moved, worst := testkit.Sweep(21, 24), 0, 0.0
	for seed := range problems {
		n := 4 + seed/21 // five variables take fifty times as long to enumerate
		plain := randomModel(t, 5*seed, n, []int{30, 100, 2000}[seed%3])
		m := withPaths(t, plain, seed, 4)
		want := exact(m, byEnumeration)
		pairs, trusts := want.distance(answerOf(run(t.Context(), m, ignore)))
		if worst = max(worst, pairs, trusts); !(max(pairs, trusts) < 0.05) {
			t.Errorf("seed %d: off by %.3f on a pair and %.3f on a trust", seed, pairs, trusts)
		}
		if without, _ := want.distance(exact(m, bySinks)); without > 0.1 {
			moved++
		}
	}
	if t.Logf("off by at most %.3f; the paths moved a pair by 0.1 in %d problems", worst, moved); 2*moved < problems {
		t.Fail()
	}
}

func TestCertainPathsHoldInEverySampleAndConsensus(t *testing.T) {
	for seed := range 8 {
		m := withPaths(t, randomModel(t, 10*seed, 12, 100), seed, 40)
		p := m.Combine([posterior.Chains]*posterior.Checkpoint{m.Advance(t.Context(), 0, [posterior.Chains]*posterior.Checkpoint{}, func(float64, *dag.Graph) {})})
		for _, arcs := range append(p.Graphs, p.Consensus(0.05), p.Consensus(0.5)) {
			g := dag.New(12, arcs...)
			if broken := m.Knowledge.BrokenPath(dag.NewAncestry(g)); broken != nil || g.Cycle() != nil {
				t.Fatalf("seed %d: %v breaks the rule on %v", seed, arcs, broken)
			}
		}
	}
}

func TestEverySampleAndEveryConsensusIsLegal(t *testing.T) {
	for seed := range 12 {
		n := []int{6, 12, 70}[seed/5]
		m := randomModel(t, seed, n, 60)
		m.MaxParents = 3
		check := func(g *dag.Graph) {
			if cycle := g.Cycle(); cycle != nil {
				t.Fatalf("seed %d: cycle %v", seed, cycle)
			}
			testkit.OK(t, m.Knowledge.Check(g))
		}
		p := run(t.Context(), m, ignore)
		if len(p.Graphs) < 128 || len(p.Graphs) > 576 {
			t.Errorf("seed %d: it kept %d graphs", seed, len(p.Graphs))
		}
		for _, arcs := range append(p.Graphs, p.Consensus(0.05), p.Consensus(0.5)) {
			check(dag.New(n, arcs...))
		}
		for _, pair := range allPairs(n) {
			d, k := p.Pair(pair), m.Knowledge
			if d[belief.Forward] > 0 && !k.Allows(pair.From, pair.To) || d[belief.Reverse] > 0 && !k.Allows(pair.To, pair.From) ||
				d[belief.None] > 1e-6 && k.MustLink(pair.From, pair.To) {
				t.Fatalf("seed %d: %v has %v, which breaks a constraint", seed, pair, d)
			}
		}
	}
}

func TestAStopAtAnyMomentGivesALegalGraph(t *testing.T) {
	m := randomModel(t, 2, 14, 100)
	for looks := 1; looks < 100_000; looks *= 3 {
		ctx, stop := context.WithCancel(t.Context())
		left := looks
		p := run(ctx, m, func(*dag.Graph) {
			if left--; left == 0 {
				stop()
			}
		})
		stop()
		testkit.OK(t, m.Knowledge.Check(dag.New(14, p.Consensus(0.5)...)))
	}
}

func TestAChainDoesNotDependOnTheCacheOrTheEffort(t *testing.T) {
	cold, warm := randomModel(t, 1, 14, 200), randomModel(t, 1, 14, 200)
	run(t.Context(), warm, ignore)
	warm.Effort = 4
	twoLegs := func(m posterior.Model) *posterior.Checkpoint {
		quiet := func(float64, *dag.Graph) {}
		var chains [posterior.Chains]*posterior.Checkpoint
		for _, index := range []int{0, 1, 2, 3, 3} {
			chains[index] = m.Advance(t.Context(), index, chains, quiet)
		}
		return chains[3]
	}
	if !reflect.DeepEqual(twoLegs(cold), twoLegs(warm)) {
		t.Error("the same chain gave two checkpoints")
	}
}
