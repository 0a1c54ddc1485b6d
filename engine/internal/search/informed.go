package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/dag"
)

// DefaultRounds is how often IS-HC applies the prior operator.
const DefaultRounds = 20

// Informed is the paper's IS-HC: climb, then again and again redraw the believed
// pairs of the best graph from the beliefs, and climb from there.
func Informed(rounds int) Search {
	return func(ctx context.Context, p *Problem) Result {
		best, random := p.Evaluate(HillClimb(ctx, p).Graph), p.random()
		for round := 1; round <= rounds && len(p.Knowledge.Beliefs) > 0 && ctx.Err() == nil; round++ {
			start := p.Repair(p.priorOperator(best.Graph, random))
			// Scored afresh, one graph cannot beat itself by rounding in the prior.
			result := p.Evaluate(climb(ctx, p, start, float64(round)/float64(rounds+1)).Graph)
			if result.Score.Above(best.Score) {
				best = result
			}
		}
		return best
	}
}

// priorOperator returns the arcs of g with every believed pair set to a state
// drawn from its belief. Drawn arcs come first, so Repair drops the others before them.
func (p *Problem) priorOperator(g *dag.Graph, random *rand.Rand) []dag.Arc {
	rest, believed := g.Clone(), dag.New(g.Len())
	var drawn []dag.Arc
	// Where several experts speak of one pair, the first in a random order is heard.
	for _, b := range shuffled(p.Knowledge.Beliefs, random) {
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
