package posterior

import (
	"math"
	"slices"

	"credence/engine/internal/dag"
	"credence/engine/internal/strength"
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
	table              Table
}

// Credibilities, as measured on real tables of known order and on simulated ones. A credibility of c is right (1 + c) / 2 of the time.
const (
	credibleIfSparse   = 0.95 // and after an experiment
	credibleIfStrong   = 0.9  // at a collider of two strong arcs
	credibleIfModerate = 0.7
	credibleOtherwise  = 0.1
)

// NewWitness reads the posterior of the data alone.
func NewWitness(alone *Posterior, table Table) *Witness {
	network := dag.New(alone.Model.variables(), alone.Consensus(0.5)...)
	w := &Witness{network: network, compelled: table.Compelled(network), strengths: map[dag.Arc]float64{}, table: table}
	for child := range network.Len() {
		parents := network.Parents(child)
		for i, measured := range table.Strengths(child, parents) {
			w.strengths[dag.Arc{From: parents[i], To: child}] = measured
		}
	}
	w.Sparse = w.chanceOfSparse(float64(alone.Model.Rows))
	return w
}

// chanceOfSparse starts from long odds. Hidden causes and misfit leave slight links and triangles behind, so a
// clear link in no triangle speaks for a sparse network: the more so, the more rows there were to show a triangle.
func (w *Witness) chanceOfSparse(rows float64) float64 {
	const beforehand, forSlight, forTriangle, rowsForHalf = -3, -0.7, -0.1, 100
	logOdds := float64(beforehand)
	for _, arc := range w.network.Arcs() {
		switch {
		case w.strengths[arc] < strength.LeastModerate:
			logOdds += forSlight
		case w.isInTriangle(arc):
			logOdds += forTriangle
		default:
			logOdds += rows / (rows + rowsForHalf)
		}
	}
	return 1 / (1 + math.Exp(-logOdds))
}

func (w *Witness) isInTriangle(link dag.Arc) bool {
	neighbours := slices.AppendSeq(slices.Clone(w.network.Parents(link.From)), w.network.Children(link.From).All())
	return slices.ContainsFunc(neighbours, func(v int) bool { return w.network.Linked(v, link.To) })
}

// Collider returns the other parent with which an arc of the data alone makes its clearest
// collider (a v-structure), and the strength of the weaker of the two arcs. That is 0 if there is none.
func (w *Witness) Collider(arc dag.Arc) (spouse int, weaker float64) {
	for _, parent := range w.network.Parents(arc.To) {
		both := min(w.strengths[arc], w.strengths[dag.Arc{From: parent, To: arc.To}])
		if parent != arc.From && !w.network.Linked(parent, arc.From) && both > weaker {
			spouse, weaker = parent, both
		}
	}
	return spouse, weaker
}

// credibility takes a link in either order.
func (w *Witness) credibility(link dag.Arc) float64 {
	if w.network.Has(link.To, link.From) {
		link = link.Reversed()
	}
	own := credibleOtherwise
	switch _, weaker := w.Collider(link); {
	case w.table.Tested(link):
		own = credibleIfSparse
	case weaker >= strength.LeastStrong:
		own = credibleIfStrong
	case weaker >= strength.LeastModerate:
		own = credibleIfModerate
	}
	return w.Sparse*credibleIfSparse + (1-w.Sparse)*own
}

// discount turns the chance of a direction under the scores' assumptions into its chance on this table.
func (w *Witness) discount(link dag.Arc, leaning float64) float64 {
	return 0.5 + w.credibility(link)*(leaning-0.5)
}
