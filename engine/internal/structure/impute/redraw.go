package impute

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/mixed"
	"credence/engine/internal/model/network"
)

// Redraw draws each missing cell in turn, given the graph and all other cells. A family's
// regression is drawn first. A family's table is summed out, so it needs only its counts.
func (f *Filling) Redraw(g *dag.Graph, random *rand.Rand) {
	columns, regressions := slices.Clone(f.data.Columns), make([]*mixed.Regression, g.Len())
	if f.regresses {
		regressions = mixed.DrawRegressions(f.data, g, func(child int) bool { return f.hasGaps(child, g.Parents(child)) }, random)
	}
	for _, v := range f.gapped {
		columns[v] = columns[v].Clone()
		isRegressed := func(child int) bool { return regressions[child] != nil }
		r := redrawing{v: v, columns: columns, donors: f.donors[v], regressions: regressions, random: random}
		r.regressed = slices.DeleteFunc(familiesOf(g, v), func(child int) bool { return !isRegressed(child) })
		f.blanket.count(columns, g, v, slices.DeleteFunc(familiesOf(g, v), isRegressed))
		for _, row := range f.gaps[v] {
			f.blanket.takeOut(row, columns[v].Codes[row])
			r.draw(row, f.blanket.weigh(row)).put(columns[v], row)
			f.blanket.putBack(row, columns[v].Codes[row])
		}
		f.blanket.clear()
	}
	f.use(columns)
}

// familiesOf lists the children of the families that v is in.
func familiesOf(g *dag.Graph, v int) []int { return append(slices.Collect(g.Children(v).All()), v) }

// redrawing is the work on one variable's cells.
type redrawing struct {
	v           int
	columns     []*dataset.Column
	donors      donors
	regressions []*mixed.Regression
	regressed   []int // the families of v that have one
	random      *rand.Rand

	candidates []cell
	logs       []float64
}

// draw takes what the tables say of each state, and returns the row's new cell.
func (r *redrawing) draw(row int, byTables []float64) cell {
	if len(r.regressed) == 0 {
		return r.donors.inState(uint8(network.Draw(byTables, r.random.Float64())), r.random)
	}
	r.propose(row, byTables)
	for i, candidate := range r.candidates {
		candidate.put(r.columns[r.v], row)
		for _, child := range r.regressed {
			if !r.columns[child].WasSet(row) {
				r.logs[i] += r.regressions[child].LogLikelihood(r.columns, row)
			}
		}
	}
	total := floats.LogSumExp(r.logs)
	for i, log := range r.logs {
		r.logs[i] = math.Exp(log - total)
	}
	return r.candidates[network.Draw(r.logs, r.random.Float64())]
}

// propose lists each state. For a number it lists the present cell and a few
// observed ones, a choice among which leaves the posterior as it is.
func (r *redrawing) propose(row int, byTables []float64) {
	const rivals = 8
	column := r.columns[r.v]
	r.candidates, r.logs = r.candidates[:0], r.logs[:0]
	if column.Scale != dataset.Numeric {
		for state, weight := range byTables {
			r.candidates, r.logs = append(r.candidates, r.donors.inState(uint8(state), r.random)), append(r.logs, math.Log(weight))
		}
		return
	}
	for candidate := cellAt(column, row); len(r.candidates) <= rivals; candidate = r.donors.any(r.random) {
		weight := byTables[candidate.code]
		if r.regressions[r.v] == nil && !column.WasSet(row) { // both its own table and the donors stand for how common a state is
			weight /= r.donors.share(candidate.code)
		}
		r.candidates, r.logs = append(r.candidates, candidate), append(r.logs, math.Log(weight))
	}
}
