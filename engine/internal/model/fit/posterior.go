package fit

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
)

const (
	// maxKeptCells bounds the cache of families, which is emptied when it is full.
	maxKeptCells = 1 << 22
	// leastChance keeps every state possible in a drawn table, as it is in a fitted one.
	leastChance = 1e-12
)

// Posterior draws the tables whose means [Tables] fits, for any graph. It is not safe for concurrent use.
type Posterior struct {
	asRead, filled *dataset.Dataset
	pseudocount    float64
	leans          Leans
	axes           []axis
	families       map[string]*family
	keptCells      int
}

// family is what all draws of one table share.
type family struct {
	logit
	counts []float64
	// known is, for each row of the table, the share of its cases in which no cell was filled in.
	// It scales the row's concentration, so that filled cells move a probability and make it no surer.
	known []float64
	// pseudocount is that of each cell, or 0 if the table borrows from a regression under the weights.
	pseudocount float64
	weights     blend
}

// NewPosterior takes a table before and after its missing cells were filled, and the pseudocount and leans of [Tables].
func NewPosterior(asRead, filled *dataset.Dataset, pseudocount float64, leans Leans) *Posterior {
	return &Posterior{asRead: asRead, filled: filled, pseudocount: pseudocount, leans: leans, axes: axesOf(filled), families: map[string]*family{}}
}

// Draw returns a graph with tables drawn from their posterior. It fails if ctx ends.
func (p *Posterior) Draw(ctx context.Context, g *dag.Graph, random *rand.Rand) (*network.Network, error) {
	nodes := make([]network.Node, p.filled.Len())
	for v, column := range p.filled.Columns {
		parents := slices.Clone(g.Parents(v))
		if err := cmp.Or(ctx.Err(), checkSize(p.filled, v, parents)); err != nil {
			return nil, err
		}
		nodes[v] = network.Node{Variable: column.Variable, Parents: parents, Table: p.family(v, parents).draw(random)}
	}
	return &network.Network{Nodes: nodes}, nil
}

func (p *Posterior) family(v int, parents []int) *family {
	key := fmt.Sprint(v, parents)
	if f := p.families[key]; f != nil {
		return f
	}
	f := &family{logit: logitOf(p.axes, v, parents, p.leans), counts: Counts(p.filled, v, parents)}
	observed := Counts(p.asRead, v, parents)
	for row := range len(observed) / f.child.states {
		f.known = append(f.known, (1+floats.Sum(f.row(observed, row)))/(1+floats.Sum(f.row(f.counts, row))))
	}
	if p.pseudocount != 0 {
		f.pseudocount = p.pseudocount / float64(len(f.counts))
	} else if tallies := f.tallies(f.counts); f.regresses(tallies) {
		f.weights = f.weigh(tallies)
	} else {
		f.pseudocount = jeffreys
	}
	if p.keptCells += len(f.counts); p.keptCells > maxKeptCells {
		clear(p.families)
		p.keptCells = len(f.counts)
	}
	p.families[key] = f
	return f
}

func (f *family) row(table []float64, row int) []float64 {
	return table[row*f.child.states:][:f.child.states]
}

func (f *family) draw(random *rand.Rand) []float64 {
	table := slices.Clone(f.counts)
	if f.pseudocount == 0 {
		f.drawShrunk(table, random)
	} else {
		f.drawPlain(table, random)
	}
	addToEachCell(table, f.child.states, leastChance)
	return table
}

// drawPlain turns each row's counts into a Dirichlet draw. It works in logarithms, as Gamma(a) is
// Gamma(a + 1) · U^(1/a), since with a small pseudocount every cell of an empty row would underflow.
func (f *family) drawPlain(table []float64, random *rand.Rand) {
	for row, known := range f.known {
		cells := f.row(table, row)
		for state, count := range cells {
			shape := known * (count + f.pseudocount)
			cells[state] = math.Log(gamma(shape+1, random)) - random.ExpFloat64()/shape
		}
		top := floats.Max(cells)
		for state, log := range cells {
			cells[state] = math.Exp(log - top)
		}
	}
}

// drawShrunk picks a spread and a strength by their weights, and draws each row from its Dirichlet
// as the sum of two gamma variates: one for its own cases, and one for those that it borrows.
//
// The regression saw the same cases, and taking it as known would count them twice. So it is fitted again,
// to the first variates (the weighted likelihood bootstrap of Newton and Raftery, 1994) and around a draw from its prior.
func (f *family) drawShrunk(table []float64, random *rand.Rand) {
	i := network.Draw(lists.Map(f.weights[:], func(row [len(strengths)]float64) float64 { return floats.Sum(row[:]) }), random.Float64())
	strength := strengths[network.Draw(f.weights[i][:], random.Float64()*floats.Sum(f.weights[i][:]))]
	for cell, count := range table {
		known := f.known[cell/f.child.states]
		table[cell] = gamma(known*count, random) / known
	}
	centre := f.centre()
	for k := range centre {
		centre[k] += random.NormFloat64()
	}
	r := f.fitAround(f.tallies(table), spreads[i], centre)

	var terms []int
	chances := make([]float64, f.child.states)
	for row, known := range f.known {
		terms = f.terms(terms[:0], row)
		r.predict(chances, terms)
		for state, chance := range chances {
			f.row(table, row)[state] += gamma(known*strength*chance, random) / known
		}
	}
}

func gamma(shape float64, random *rand.Rand) float64 {
	if shape == 0 {
		return 0
	}
	return distuv.Gamma{Alpha: shape, Beta: 1, Src: random}.Rand()
}
