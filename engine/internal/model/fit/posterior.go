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
	trends         [][]float64
	families       map[string]*family
	keptCells      int
}

// family is what all draws of one table share.
type family struct {
	states int
	counts []float64
	// pseudocount is that of each cell, or 0 if the table borrows from the lender.
	pseudocount float64
	lender      *lender
}

// NewPosterior takes a table before and after its missing cells were filled, and the pseudocount and leans of [Tables].
func NewPosterior(asRead, filled *dataset.Dataset, pseudocount float64, leans Leans) *Posterior {
	asRead, filled = asRead.Weighted(), filled.Weighted()
	return &Posterior{asRead: asRead, filled: filled, pseudocount: pseudocount, leans: leans, trends: trendsOf(filled), families: map[string]*family{}}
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
	f := &family{states: p.filled.States(v), counts: Counts(p.filled, v, parents)}
	observed := Counts(p.asRead, v, parents)
	for row := range len(observed) / f.states {
		// Filled cells move a probability, but make it no surer.
		floats.Scale((1+floats.Sum(f.row(observed, row)))/(1+floats.Sum(f.row(f.counts, row))), f.row(f.counts, row))
	}
	if p.pseudocount != 0 {
		f.pseudocount = p.pseudocount / float64(len(f.counts))
	} else if f.lender = newLender(p.filled, p.trends, v, parents, f.counts, p.leans); f.lender == nil {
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
	return table[row*f.states:][:f.states]
}

// DrawRows draws one table, each of whose rows is worked out when it is first asked for. The order of asking makes no difference.
func (p *Posterior) DrawRows(v int, parents []int, random *rand.Rand) func(row int) []float64 {
	f := p.family(v, parents)
	drawRow, seed, rows := f.rowDrawer(random), random.Uint64(), map[int][]float64{}
	return func(row int) []float64 {
		cells := rows[row]
		if cells == nil {
			cells = slices.Clone(f.row(f.counts, row))
			drawRow(row, cells, rand.New(rand.NewPCG(seed, uint64(row))))
			addToEachCell(cells, f.states, leastChance)
			rows[row] = cells
		}
		return cells
	}
}

func (f *family) draw(random *rand.Rand) []float64 {
	table, drawRow := slices.Clone(f.counts), f.rowDrawer(random)
	for row := range len(table) / f.states {
		drawRow(row, f.row(table, row), random)
	}
	addToEachCell(table, f.states, leastChance)
	return table
}

// rowDrawer draws what a table's rows share: a spread and a strength by their weights, and the regression.
// The function that it returns turns a row's counts into a draw from its Dirichlet, up to a factor.
func (f *family) rowDrawer(random *rand.Rand) func(row int, cells []float64, random *rand.Rand) {
	if f.pseudocount != 0 {
		return f.drawPlain
	}
	l := f.lender
	i := network.Draw(lists.Map(l.weights[:], func(row [len(strengths)]float64) float64 { return floats.Sum(row[:]) }), random.Float64())
	strength := strengths[network.Draw(l.weights[i][:], random.Float64()*floats.Sum(l.weights[i][:]))]
	regression, chances := l.regressions[i].Draw(1, random), make([]float64, f.states)
	return func(row int, cells []float64, random *rand.Rand) {
		regression.Chances(l.entriesOf(row), chances)
		for state, chance := range chances {
			cells[state] = gamma(cells[state]+strength*l.evened(chance), random)
		}
	}
}

// drawPlain works in logarithms, as Gamma(a) is Gamma(a + 1) · U^(1/a), since with a small pseudocount every cell of an empty row would underflow.
func (f *family) drawPlain(_ int, cells []float64, random *rand.Rand) {
	for state, count := range cells {
		shape := count + f.pseudocount
		cells[state] = math.Log(gamma(shape+1, random)) - random.ExpFloat64()/shape
	}
	top := floats.Max(cells)
	for state, log := range cells {
		cells[state] = math.Exp(log - top)
	}
}

func gamma(shape float64, random *rand.Rand) float64 {
	if shape == 0 {
		return 0
	}
	return distuv.Gamma{Alpha: shape, Beta: 1, Src: random}.Rand()
}
