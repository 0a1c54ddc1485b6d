// Package impute accounts for missing cells by structural EM (Friedman, 1998),
// with the expectation taken by sampling. It assumes that cells are missing at random.
package impute

import (
	"context"
	"math"
	"math/rand/v2"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
)

const (
	sweeps       = 3 // of the Gibbs sampler in a round
	tableParents = 4 // the most that a table is given to draw cells from; a regression has no limit
	mostCopies   = 8
	stackedRows  = 8000 // more than this, and a further copy is not worth its time
)

// discounts divide the weight of the data in each round's search. Strong arcs
// thus come in first and sharpen the cells, before a blurred mediator can make
// an indirect effect look direct, which its own draws would then confirm.
var discounts = []int{8, 8, 6, 4, 4, 3, 2, 2, 1, 1}

// Complete returns copies of the data, stacked, in each of which the missing
// cells are drawn afresh from a network. Counts over the stack estimate the
// expected counts, so any score and any search can work on it.
//
// That network is learned in turns with the cells, beliefs included. The first
// draws are independent of everything, so an arc must earn its place on the
// cells that were observed. If ctx ends, the cells stay as they last were.
func (in *Incomplete) Complete(ctx context.Context, k *belief.Knowledge, seed uint64, report func()) *dataset.Dataset {
	random := rand.New(rand.NewPCG(seed, math.MaxUint64))
	f, g := in.Fill(nil, random), k.Required
	redraw := func() {
		for sweep := 0; sweep < sweeps && ctx.Err() == nil; sweep++ {
			f.Redraw(g, random)
		}
		report()
	}
	for i := 0; i < len(discounts) && ctx.Err() == nil; i++ {
		g = climb(ctx, f.data, discounts[i], in.model, k, seed)
		redraw()
	}
	stack := stackOf(f.data, copiesFor(f.data), random)
	for start := f.data.Rows; start < stack.Rows; start += f.data.Rows {
		redraw()
		for _, v := range in.gapped {
			for _, row := range in.gaps[v] {
				cellAt(f.data.Columns[v], row).put(stack.Columns[v], start+row)
			}
		}
	}
	return stack
}

// Restore turns a filled stack of a table's view into one of the table. A missing
// cell is taken from an observed row that the view shows with the cell that was drawn.
func Restore(data, view, filled *dataset.Dataset, seed uint64) *dataset.Dataset {
	random := rand.New(rand.NewPCG(seed, math.MaxUint64))
	stack := stackOf(data, filled.Copies, random)
	for v, column := range data.Columns {
		alike := map[cell][]int{}
		for _, row := range donorsOf(column).rows {
			shown := cellAt(view.Columns[v], row)
			alike[shown] = append(alike[shown], row)
		}
		for row := range stack.Rows {
			if rows := alike[cellAt(filled.Columns[v], row)]; column.Codes[row%data.Rows] == dataset.Missing && rows != nil {
				cellAt(column, rows[random.IntN(len(rows))]).put(stack.Columns[v], row)
			}
		}
	}
	return stack
}

func copiesFor(data *dataset.Dataset) int {
	return min(max(stackedRows/data.Observations(), 1), mostCopies)
}

// climb learns a graph from data whose weight is divided by the discount.
func climb(ctx context.Context, data *dataset.Dataset, discount int, model score.Model, k *belief.Knowledge, seed uint64) *dag.Graph {
	discounted := data.With(data.Columns)
	discounted.Copies *= discount
	shape := score.ShapeUnder(data, model)
	rules := search.Rules{Families: shape, Knowledge: k}
	if shape.Counts() {
		rules.MaxParents = tableParents
	}
	return search.HillClimb(ctx, &search.Problem{Rules: rules, Scorer: score.Under(discounted, model), Prior: prior.Sparse(k), Seed: seed}).Graph
}

// stackOf fills each missing cell with one of its column's observed cells.
func stackOf(data *dataset.Dataset, copies int, random *rand.Rand) *dataset.Dataset {
	rows := make([]int, copies*data.Rows)
	for i := range rows {
		rows[i] = i % data.Rows
	}
	stack := data.Pick(rows)
	stack.Copies = copies
	for v, column := range stack.Columns {
		donors := donorsOf(data.Columns[v])
		for row, code := range column.Codes {
			if code == dataset.Missing {
				donors.any(random).put(column, row)
			}
		}
	}
	return stack
}

// ByCounts readies a table to be filled under the adaptive score, on its states and bins. That serves
// every score of counts, some of which would overfit the network that the cells are drawn from.
func ByCounts(data *dataset.Dataset) *Incomplete {
	return NewIncomplete(data, score.Kind(score.Adaptive).Rater, false)
}
