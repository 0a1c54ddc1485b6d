package dag

import (
	"math/rand/v2"
	"slices"
)

// DrawEquivalent returns one of the graphs that are equivalent to g and differ from it in open arcs only, each about as likely.
// It reverses covered arcs at random, which reaches the whole class (Chickering, 1995).
func DrawEquivalent(g *Graph, open []Arc, random *rand.Rand) *Graph {
	const sweepsPerArc = 50
	g, open = g.Clone(), slices.Clone(open)
	for range sweepsPerArc * len(open) * len(open) {
		a := &open[random.IntN(len(open))]
		isCovered := slices.Equal(g.Parents(a.From), Without(nil, g.Parents(a.To), a.From))
		if isCovered && random.IntN(2) == 0 { // or a lone arc would always end as it began
			g.Remove(a.From, a.To)
			g.Add(a.To, a.From)
			*a = a.Reversed()
		}
	}
	return g
}
