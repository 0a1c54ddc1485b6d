package posterior

import (
	"math"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/strength"
)

// Table is what judging a posterior takes to know of its table.
type Table interface {
	// Strengths measures each of a child's parents, given the others.
	Strengths(child int, parents []int) []float64
	// Tested reports whether an experiment set one end of a link in rows where the other was free.
	Tested(link dag.Arc) bool
	// Compelled is [dag.Compelled], with whatever the experiments add.
	Compelled(g *dag.Graph, known ...dag.Arc) *dag.Graph
	// CouldShow reports whether the table is large and varied enough that seeing no link is evidence of none.
	CouldShow(pair dag.Arc) bool
}

// Witness is the table as a fallible witness on directions. The scores assume a sparse network with no hidden cause and
// no selection of rows. Where that fails, as in most real tables, they still find links, but favour directions at random.
// The credibility of a link is the chance that the direction which they favour means anything.
type Witness struct {
	// Sparse is the chance that the table comes from a sparse network, seen whole.
	Sparse float64
	// network is that of the data alone, and compelled has the arcs that all its equivalents share.
	network, compelled *dag.Graph
	strengths          map[dag.Arc]float64
	colliders          map[dag.Arc]collider
	table              Table
	rows               float64
}

// Credibilities, as measured on real tables of known order and on simulated ones. A credibility of c is right (1 + c) / 2 of the time.
const (
	credibleIfSparse   = 0.95 // and after an experiment
	credibleIfStrong   = 0.9  // at a collider of two strong arcs
	credibleIfModerate = 0.7
	credibleOtherwise  = 0.1
)

const (
	// sureCollider is the share of the drawn graphs that must have a collider for it to count.
	sureCollider = 0.75
	// Two parents with a parent in common look unrelated only after adjusting, which rests on more of the model. Their arcs count as weaker by forCommonParent.
	forCommonParent = 0.15
)

// NewWitness reads the posterior of the data alone.
func NewWitness(alone *Posterior, table Table) *Witness {
	network := dag.New(alone.Model.variables(), alone.Consensus(0.5)...)
	w := &Witness{network: network, compelled: table.Compelled(network), strengths: map[dag.Arc]float64{}, table: table, rows: float64(alone.Model.Rows)}
	for child := range network.Len() {
		parents := network.Parents(child)
		for i, measured := range table.Strengths(child, parents) {
			w.strengths[dag.Arc{From: parents[i], To: child}] = measured
		}
	}
	w.findColliders(alone.graphs())
	w.Sparse = w.chanceOfSparse()
	return w
}

// chanceOfSparse starts from long odds. Hidden causes and misfit leave slight links and triangles behind, so a
// clear link in no triangle speaks for a sparse network: the more so, the more rows there were to show a triangle.
func (w *Witness) chanceOfSparse() float64 {
	const beforehand, forSlight, forTriangle, rowsForHalf = -3, -0.7, -0.1, 100
	logOdds := float64(beforehand)
	for _, arc := range w.network.Arcs() {
		switch {
		case w.strengths[arc] < strength.LeastModerate:
			logOdds += forSlight
		case w.isInTriangle(arc):
			logOdds += forTriangle
		default:
			logOdds += w.rows / (w.rows + rowsForHalf)
		}
	}
	return 1 / (1 + math.Exp(-logOdds))
}

func (w *Witness) isInTriangle(link dag.Arc) bool {
	neighbours := slices.AppendSeq(slices.Clone(w.network.Parents(link.From)), w.network.Children(link.From).All())
	return slices.ContainsFunc(neighbours, func(v int) bool { return w.network.Linked(v, link.To) })
}

// collider is the other parent with which an arc makes a v-structure, and the strength of the weaker of the two arcs.
type collider struct {
	spouse int
	weaker float64
}

// findColliders notes each arc's clearest collider, among those that most of the drawn graphs have.
func (w *Witness) findColliders(graphs []*dag.Graph) {
	w.colliders = map[dag.Arc]collider{}
	for _, arc := range w.network.Arcs() {
		for _, spouse := range w.network.Parents(arc.To) {
			weaker, holding := min(w.strengths[arc], w.strengths[dag.Arc{From: spouse, To: arc.To}]), 0
			if slices.ContainsFunc(w.network.Parents(spouse), func(v int) bool { return w.network.Has(v, arc.From) }) {
				weaker -= forCommonParent
			}
			if spouse == arc.From || w.network.Linked(spouse, arc.From) || weaker <= w.colliders[arc].weaker {
				continue
			}
			for _, g := range graphs {
				if g.Has(arc.From, arc.To) && g.Has(spouse, arc.To) && !g.Linked(spouse, arc.From) {
					holding++
				}
			}
			if float64(holding) >= sureCollider*float64(len(graphs)) {
				w.colliders[arc] = collider{spouse, weaker}
			}
		}
	}
}

// Spouse returns the other parent of an arc's clearest collider, if it has one.
func (w *Witness) Spouse(arc dag.Arc) (spouse int, found bool) {
	c, found := w.colliders[arc]
	return c.spouse, found
}

// strength takes a link in either order, and is 0 for one that the data alone do not show.
func (w *Witness) strength(link dag.Arc) float64 {
	return max(w.strengths[link], w.strengths[link.Reversed()])
}

// credibleBy is the credibility of a pattern of two links, given the strength of the weaker.
func credibleBy(weaker float64) float64 {
	if weaker < strength.LeastModerate {
		return credibleOtherwise
	}
	way := min(1, (weaker-strength.LeastModerate)/(strength.LeastStrong-strength.LeastModerate))
	return credibleIfModerate + way*(credibleIfStrong-credibleIfModerate)
}

// following gives a credibility to the arcs of a network whose direction follows from some that are known: because the other
// way would close a cycle, or make a collider where the data show a chain. Hidden causes imitate neither.
func (w *Witness) following(network *dag.Graph, known []dag.Arc) map[dag.Arc]float64 {
	credible, settled := map[dag.Arc]float64{}, dag.New(network.Len(), known...)
	ancestry := dag.NewAncestry(settled)
	for _, to := range network.Order() { // so that the arcs behind each are settled first
		for _, from := range network.Parents(to) {
			link := dag.Arc{From: from, To: to}
			if settled.Has(from, to) {
				continue
			}
			for _, behind := range settled.Parents(from) {
				if weaker := min(w.strength(link), w.strength(dag.Arc{From: behind, To: from})); !network.Linked(behind, to) {
					credible[link] = max(credible[link], credibleBy(weaker))
				}
			}
			if ancestry.Leads(from, to) {
				credible[link] = credibleIfSparse
			}
			if credible[link] > credibleOtherwise {
				settled.Add(from, to)
				ancestry.Add(from, to)
			}
		}
	}
	return credible
}

// credibility takes a link in either order, and those that follow from known arcs.
func (w *Witness) credibility(link dag.Arc, following map[dag.Arc]float64) float64 {
	own := max(credibleBy(max(w.colliders[link].weaker, w.colliders[link.Reversed()].weaker)), following[link], following[link.Reversed()])
	if w.table.Tested(link) {
		own = credibleIfSparse
	}
	return w.Sparse*credibleIfSparse + (1-w.Sparse)*own
}
