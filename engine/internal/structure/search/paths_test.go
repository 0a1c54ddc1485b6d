package search_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/testkit"
)

// pathTrial is a problem with beliefs about paths and arcs, and its score written out naively.
type pathTrial struct {
	*search.Problem
	beliefs []belief.Belief
}

func naiveState(g *dag.Graph, b belief.Belief) belief.State {
	finder := dag.NewPathfinder(g.Len())
	switch {
	case !b.IsPath:
		return belief.StateIn(g, b.Pair)
	case finder.Leads(g, b.Pair.From, b.Pair.To):
		return belief.Forward
	case finder.Leads(g, b.Pair.To, b.Pair.From):
		return belief.Reverse
	}
	return belief.None
}

func newPathTrial(t *testing.T, seed, n int) pathTrial {
	random := testkit.Seeded(seed)
	witness, data := random.DAG(n, 2), random.Dataset(n, 20+random.IntN(100))
	var beliefs []belief.Belief
	for i := range n {
		ends := random.Perm(n)
		b := belief.Belief{Pair: dag.Arc{From: ends[0], To: ends[1]}, Expert: fmt.Sprint(i), IsPath: i != 1}
		for state := range b.P {
			if belief.State(state) == naiveState(witness, b) || i > 0 && random.IntN(4) > 0 {
				b.P[state] = math.Exp(-5 * random.Float64())
			}
		}
		b.P = b.P.Normalised()
		beliefs = append(beliefs, b)
	}
	k, err := belief.New(testkit.Names(n), beliefs, nil)
	testkit.OK(t, err)
	rules := search.Rules{Families: score.ShapeOf(data), Knowledge: k}
	return pathTrial{&search.Problem{Rules: rules, Scorer: score.New(data, score.BIC), Prior: prior.Castelo(k), Seed: uint64(seed)}, beliefs}
}

// total is −∞ for a graph that breaks a rule.
func (tr pathTrial) total(g *dag.Graph) (total float64) {
	if g.Cycle() != nil {
		return math.Inf(-1)
	}
	for v := range g.Len() {
		total += tr.Scorer.Family(v, g.Parents(v))
	}
	for _, b := range tr.beliefs {
		total += math.Log(b.P[naiveState(g, b)])
	}
	return total
}

var pathSearches = []string{"hc", "tabu", "is-hc", "restarts", "genetic", "swarm"}

func TestSearchesWithPathsKeepTheirScoreAndEndAtALocalOptimum(t *testing.T) {
	for seed := range 40 {
		for _, name := range pathSearches {
			tr := newPathTrial(t, seed, 3+seed%6)
			verify := func(step search.Step) {
				if want := tr.total(step.Graph); math.Abs(step.Score.Total()-want) > 1e-7 {
					t.Fatalf("%s, seed %d: %v is scored %g, want %g", name, seed, step.Graph.Arcs(), step.Score.Total(), want)
				}
			}
			tr.Observe, tr.RunnersUp = verify, 2
			result := searches[name](t.Context(), tr.Problem)
			verify(search.Step{Result: result})
			n := result.Graph.Len()
			for pair := range n * n {
				arc := dag.Arc{From: pair / n, To: pair % n}
				rest := slices.DeleteFunc(result.Graph.Arcs(), func(a dag.Arc) bool { return a == arc || a == arc.Reversed() })
				if gain := max(tr.total(dag.New(n, rest...)), tr.total(dag.New(n, append(rest, arc)...))) - result.Score.Total(); gain > 1e-7 {
					t.Fatalf("%s, seed %d: changing %v gains %g", name, seed, arc, gain)
				}
			}
		}
	}
}

func TestInformedSearchWithPathsMostlyFindsTheBestOfAllGraphs(t *testing.T) {
	const problems = 40
	dags, found := allDAGs(4), map[string]int{}
	for seed := range problems {
		tr, best := newPathTrial(t, seed, 4), math.Inf(-1)
		for _, g := range dags {
			best = max(best, tr.total(g))
		}
		for _, name := range []string{"hc", "is-hc", "tabu"} {
			if math.Abs(searches[name](t.Context(), tr.Problem).Score.Total()-best) < 1e-7 {
				found[name]++
			}
		}
	}
	t.Log(found)
	if found["is-hc"] <= found["hc"] || found["is-hc"] < problems*3/4 {
		t.Errorf("of %d optima, found %v", problems, found)
	}
}
