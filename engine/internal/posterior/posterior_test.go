package posterior_test

import (
	"context"
	"reflect"
	"testing"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/posterior"
	"credence/engine/internal/prior"
	"credence/engine/internal/score"
	"credence/engine/internal/search"
	"credence/engine/internal/testkit"
)

// randomModel cycles through no knowledge, beliefs, beliefs with tiers, and a fixed prior.
func randomModel(t *testing.T, seed, n, rows int) posterior.Model {
	t.Helper()
	random := testkit.Seeded(seed)
	data, witness := random.Dataset(n, rows), random.DAG(n, 2)
	var beliefs []belief.Belief
	var tiers [][]int
	if seed%4 > 0 {
		beliefs = random.Beliefs(witness, 2*n)
	}
	if seed%4 == 2 {
		tiers = random.Tiers(witness)
	}
	k, err := belief.New(testkit.Names(n), beliefs, tiers)
	testkit.OK(t, err)
	m := posterior.Model{Rows: rows, Trusting: true, Effort: 1, Problem: &search.Problem{
		Rules:  search.Rules{Families: score.ShapeOf(data), Knowledge: k},
		Scorer: score.New(data, score.Adaptive), Prior: prior.Flat(n), Seed: uint64(seed),
	}}
	if seed%4 == 3 {
		m.Trusting, m.Prior = false, prior.Fused(k, -3, prior.Entropy)
	}
	if seed%8 == 4 {
		m.MaxParents = 2
	}
	return m
}

func run(ctx context.Context, m posterior.Model, see func(*dag.Graph)) *posterior.Posterior {
	var tallies []*posterior.Tally
	for index := range posterior.Chains {
		tallies = append(tallies, m.Run(ctx, index, func(_ float64, g *dag.Graph) { see(g) }))
	}
	return m.Combine(tallies)
}

func ignore(*dag.Graph) {}

func TestSamplerMatchesEnumeration(t *testing.T) {
	t.Parallel()
	const monteCarloError = 0.02
	for seed := range 12 {
		n := 4 + seed/8
		m := randomModel(t, seed, n, []int{15, 40, 100}[seed%3])
		m.Effort = 12
		p := run(t.Context(), m, ignore)
		sampled := exact{map[dag.Arc]belief.Distribution{}, map[string]posterior.Trust{}}
		for _, pair := range allPairs(n) {
			sampled.pairs[pair] = p.Pair(pair)
		}
		for _, expert := range p.Experts {
			sampled.trusts[expert.Name] = expert.Trust
		}
		pairs, trusts := enumerate(m, false).distance(sampled)
		t.Logf("seed %d: off by %.4f on pairs and %.4f on trusts", seed, pairs, trusts)
		if !(max(pairs, trusts) < monteCarloError) {
			t.Errorf("seed %d is too far off", seed)
		}
	}
}

// The sizes are those that docs/method.md gives.
func TestLeavingOutTheNormalisingConstantMattersLittle(t *testing.T) {
	t.Parallel()
	var worstPair, worstTrust float64
	for seed := 1; seed < 74; seed += 4 {
		m := randomModel(t, seed, 4+seed/70, 40)
		pairs, trusts := enumerate(m, false).distance(enumerate(m, true))
		worstPair, worstTrust = max(worstPair, pairs), max(worstTrust, trusts)
	}
	t.Logf("at most %.4f on a pair and %.4f on a trust", worstPair, worstTrust)
	if worstPair > 0.025 || worstTrust > 0.035 {
		t.Error("the approximation is larger than documented")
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
		p := run(t.Context(), m, check)
		check(dag.New(n, p.Consensus(0.05)...))
		check(dag.New(n, p.Consensus(0.5)...))
		for _, pair := range allPairs(n) {
			d, k := p.Pair(pair), m.Knowledge
			if d[belief.Forward] > 0 && !k.Allows(pair.From, pair.To) || d[belief.Reverse] > 0 && !k.Allows(pair.To, pair.From) ||
				d[belief.None] > 0 && k.MustLink(pair.From, pair.To) {
				t.Fatalf("seed %d: %v has %v, which breaks a constraint", seed, pair, d)
			}
		}
	}
}

func TestAStoppedRunStillGivesALegalGraph(t *testing.T) {
	m := randomModel(t, 2, 10, 100)
	ctx, stop := context.WithCancel(t.Context())
	stop()
	testkit.OK(t, m.Knowledge.Check(dag.New(10, run(ctx, m, ignore).Consensus(0.5)...)))
}

func TestAChainDoesNotDependOnTheCache(t *testing.T) {
	cold, warm := randomModel(t, 1, 12, 200), randomModel(t, 1, 12, 200)
	run(t.Context(), warm, ignore)
	quiet := func(float64, *dag.Graph) {}
	decoded, err := warm.ReadTally(warm.Run(t.Context(), 3, quiet).Bytes())
	testkit.OK(t, err)
	if !reflect.DeepEqual(cold.Run(t.Context(), 3, quiet), decoded) {
		t.Error("the same chain gave two tallies")
	}
}
