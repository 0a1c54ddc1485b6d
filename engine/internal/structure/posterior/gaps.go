package posterior

import (
	"math/rand/v2"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/search"
)

// Gaps makes a table's missing cells part of what a chain draws.
type Gaps struct {
	// Fill restores a saved filling, or else makes a random one.
	Fill func(saved []byte, random *rand.Rand) Filling
	// Count is how many cells are missing, and Widest the most in any column.
	Count, Widest int
	// Hidden lists the pairs whose evidence lies mostly in the missing cells of To.
	Hidden []dag.Arc
}

// Filling scores the table with its missing cells filled in one way.
type Filling interface {
	search.Scorer
	// Redraw draws the missing cells again, given a graph.
	Redraw(g *dag.Graph, random *rand.Rand)
	// Afresh proposes other cells for v, to go with the graph after. It also gives the
	// log odds of proposing the present ones for the graph before, against these.
	Afresh(v int, before, after *dag.Graph, random *rand.Rand) (other Filling, logOdds float64)
	// Cells returns what Gaps.Fill needs to restore it.
	Cells() []byte
}

// sweepsPerFilling grows with the table, since a new filling has every family scored again.
// It also grows as the gaps shrink, since fillings then differ less.
func (c *chain) sweepsPerFilling() int {
	const fewest, cellsPerSweep = 4, 10_000
	return min(max(fewest+c.Rows*c.variables()/cellsPerSweep, c.Rows/c.Gaps.Widest), 2*sweepsPerRound)
}

func (c *chain) refill() {
	const attempts = 4
	c.filling.Redraw(c.graph, c.random)
	for i := 0; i < attempts && len(c.Gaps.Hidden) > 0; i++ {
		c.redrawHidden(c.Gaps.Hidden[c.random.IntN(len(c.Gaps.Hidden))])
	}
}

// settleCells lets the filling catch up with the graph, and the catalogue with the
// filling. A warm-up changes both too fast for the catalogue to lag behind.
func (c *chain) settleCells() {
	const passes = 3
	for pass := 0; c.filling != nil && pass < passes && c.proceed(); pass++ {
		c.filling.Redraw(c.graph, c.random)
	}
	c.rescoreCatalogue()
}

// redrawHidden proposes another state for a pair together with new cells. Apart,
// neither could change: the cells were drawn to fit the state, and so bear it out.
func (c *chain) redrawHidden(pair dag.Arc) {
	before := belief.StateIn(c.graph, pair)
	g, gain := c.graph.Clone(), 0.0
	if arc, linked := before.Arc(pair); linked {
		g.Remove(arc.From, arc.To)
		gain -= c.weights[arc.To][arc.From]
	}
	if arc, linked := ((before + 1 + belief.State(c.random.IntN(2))) % 3).Arc(pair); linked {
		if c.weights[arc.To][arc.From] == impossible || len(g.Parents(arc.To)) >= c.room[arc.To] || c.paths.Leads(g, arc.To, arc.From) {
			return
		}
		if g.Add(arc.From, arc.To); !c.Families.Allows(arc.To, g.Parents(arc.To)) {
			return
		}
		gain += c.weights[arc.To][arc.From]
	}
	other, logOdds := c.filling.Afresh(pair.To, c.graph, g, c.random)
	for v := range g.Len() {
		if v == pair.From || v == pair.To || g.Has(pair.To, v) {
			gain += other.Family(v, g.Parents(v)) - c.filling.Family(v, c.graph.Parents(v))
		}
	}
	if c.accepts(gain + logOdds + c.trust.paths.of(g) - c.trust.paths.ofPresent(c.graph)) {
		c.graph, c.filling, c.scorer = g, other, other
		c.trust.paths.changed()
	}
}
