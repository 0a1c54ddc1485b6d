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
	// Chained has the cells drawn by chained equations, as in multiple imputation. Cells drawn from
	// the present graph are exact, but bear it out, and can hold a chain in one mode for too long.
	Chained bool
	// Hidden lists the pairs whose evidence lies mostly in the missing cells of To.
	Hidden []dag.Arc
}

// Filling scores the table with its missing cells filled in one way.
type Filling interface {
	search.Scorer
	// Redraw draws the missing cells again, given a graph.
	Redraw(g *dag.Graph, random *rand.Rand)
	// Impute draws each missing cell given the parents that its variable has in a graph, which may have cycles.
	Impute(predictors *dag.Graph, random *rand.Rand)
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
	c.redrawCells()
	for i := 0; i < attempts && c.Gaps.Chained; i++ { // the new cells may favour another mode
		c.redrawBlock(c.largestBlockSize())
	}
	for i := 0; i < attempts && len(c.Gaps.Hidden) > 0; i++ {
		c.redrawHidden(c.Gaps.Hidden[c.random.IntN(len(c.Gaps.Hidden))])
	}
}

func (c *chain) redrawCells() {
	if c.Gaps.Chained {
		c.filling.Impute(c.predictors(), c.random)
	} else {
		c.filling.Redraw(c.graph, c.random)
	}
}

// predictors gives each variable its neighbours as parents, and up to a dozen in all with its spouses and candidate pairs.
func (c *chain) predictors() *dag.Graph {
	const leastCandidate, dozen = 0.03, 12
	g := dag.New(c.variables())
	link := func(a, b, most int) {
		for _, arc := range [2]dag.Arc{{From: a, To: b}, {From: b, To: a}} {
			c.buffer = append(append(c.buffer[:0], g.Parents(arc.To)...), arc.From)
			if a != b && len(c.buffer) <= most && c.Families.Allows(arc.To, c.buffer) {
				g.Add(arc.From, arc.To)
			}
		}
	}
	arcs := c.graph.Arcs()
	for _, arc := range arcs {
		link(arc.From, arc.To, g.Len())
	}
	for _, arc := range arcs {
		for _, spouse := range c.graph.Parents(arc.To) {
			link(arc.From, spouse, dozen)
		}
	}
	for _, p := range c.proposal.pairs {
		if p.Link >= leastCandidate {
			link(p.Pair.From, p.Pair.To, dozen)
		}
	}
	return g
}

// settleCells lets the filling catch up with the graph, and the catalogue with the
// filling. A warm-up changes both too fast for the catalogue to lag behind.
func (c *chain) settleCells() {
	const passes = 3
	for pass := 0; c.filling != nil && pass < passes && c.proceed(); pass++ {
		c.redrawCells()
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
	if c.accepts(gain + logOdds + c.trust.paths.of(g) - c.trust.paths.of(c.graph)) {
		c.graph, c.filling, c.scorer = g, other, other
		c.trust.paths.changed()
	}
}
