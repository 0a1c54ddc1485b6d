package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// DefaultRounds is how often IS-HC applies the prior operator.
const DefaultRounds = 20

// Informed is the paper's IS-HC: climb, then again and again redraw the believed
// pairs of the best graph from the beliefs, and climb from there.
func Informed(rounds int) Search { return iterated(rounds, (*Problem).priorOperator) }

// Restarts is the control for IS-HC. It redraws as many pairs as often, but
// picks the pairs and their states at random.
func Restarts(rounds int) Search { return iterated(rounds, (*Problem).randomOperator) }

// operator disturbs a graph, and returns a wish list for Repair.
type operator func(p *Problem, g *dag.Graph, random *rand.Rand) []dag.Arc

func iterated(rounds int, disturb operator) Search {
	return func(ctx context.Context, p *Problem) Result {
		best, random := p.Evaluate(HillClimb(ctx, p).Graph), p.random()
		for round := 1; round <= rounds && len(p.Knowledge.All()) > 0 && ctx.Err() == nil; round++ {
			wanted, progress := disturb(p, best.Graph, random), float64(round)/float64(rounds+1)
			start := p.Repair(wanted)
			p.observe(Step{Kind: Drew, Drawn: wanted, Result: p.Evaluate(start), Progress: progress})
			// Scored afresh, one graph cannot beat itself by rounding in the prior.
			if result := p.Evaluate(climb(ctx, p, start, progress).Graph); result.Score.Above(best.Score) {
				best = result
			} else {
				p.observe(Step{Kind: Returned, Result: best, Progress: progress})
			}
		}
		return best
	}
}

// priorOperator returns the arcs of g with every believed pair set to a state
// drawn from its belief. Drawn arcs come first, so Repair drops the others before them.
func (p *Problem) priorOperator(g *dag.Graph, random *rand.Rand) []dag.Arc {
	return redrawnPaths(redrawn(g, p.Knowledge.Beliefs, random), g, p.Knowledge.Paths, random)
}

func (p *Problem) randomOperator(g *dag.Graph, random *rand.Rand) []dag.Arc {
	guesses := make([]belief.Belief, len(p.Knowledge.All()))
	for i := range guesses {
		two := random.Perm(g.Len())[:2]
		guesses[i] = belief.Belief{Pair: dag.Arc{From: slices.Min(two), To: slices.Max(two)}, P: belief.Distribution{1, 1, 1}}
	}
	return redrawn(g, guesses, random)
}

func redrawn(g *dag.Graph, beliefs []belief.Belief, random *rand.Rand) []dag.Arc {
	rest, believed := g.Clone(), dag.New(g.Len())
	var drawn []dag.Arc
	// Where several experts speak of one pair, the first in a random order is heard.
	for _, b := range shuffled(beliefs, random) {
		if believed.Has(b.Pair.From, b.Pair.To) {
			continue
		}
		believed.Add(b.Pair.From, b.Pair.To)
		rest.Remove(b.Pair.From, b.Pair.To)
		rest.Remove(b.Pair.To, b.Pair.From)
		if arc, linked := b.P.Draw(random).Arc(b.Pair); linked {
			drawn = append(drawn, arc)
		}
	}
	return append(drawn, shuffled(rest.Arcs(), random)...)
}

func shuffled[T any](items []T, random *rand.Rand) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
