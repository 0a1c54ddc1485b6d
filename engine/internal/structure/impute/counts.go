package impute

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
)

// imaginaryRows is the prior of each table, as in BDs.
const imaginaryRows = 4

// blanket holds the counts of the families that one variable is in, while its cells change.
type blanket struct {
	rows    *dataset.Dataset // says how many cases each stands for
	tables  []countTable
	weights []float64
}

// count counts the families of the given children, but for those too large to have a table. It must be followed by clear.
func (b *blanket) count(columns []*dataset.Column, g *dag.Graph, v int, children []int) {
	children = slices.DeleteFunc(children, func(child int) bool { return b.rows.Cells(child, g.Parents(child)) > dataset.MaxCells })
	b.tables, b.weights = lists.Resized(b.tables, len(children)), lists.Resized(b.weights, len(columns[v].States))
	for i, child := range children {
		b.tables[i].count(b.rows, columns, child, g.Parents(child), v)
	}
}

func (b *blanket) takeOut(row int, state uint8) {
	for i := range b.tables {
		b.tables[i].move(row, state, -1)
	}
}

func (b *blanket) putBack(row int, state uint8) {
	for i := range b.tables {
		b.tables[i].move(row, state, 1)
	}
}

// weigh returns the probability of each state of a row that is out, valid until the next call.
func (b *blanket) weigh(row int) []float64 {
	for state := range b.weights {
		b.weights[state] = 1 / float64(len(b.weights))
	}
	for i := range b.tables {
		b.tables[i].weigh(row, b.weights)
		floats.Scale(1/floats.Sum(b.weights), b.weights)
	}
	return b.weights
}

func (b *blanket) clear() {
	for _, t := range b.tables {
		for row, cell := range t.cellOf {
			t.cells[cell], t.totals[t.configurationOf[row]] = 0, 0
		}
	}
}

// countTable holds a family's counts while the cells of one member change.
type countTable struct {
	// child says in which rows it was set. Those are not counted.
	child *dataset.Column
	// cells and totals count the rows in each cell and in each configuration. They are all zero between uses.
	cells, totals []int32
	// cellOf and configurationOf say where each row is counted.
	cellOf, configurationOf []int32
	// The strides are how far those move with each state of the member.
	cellStride, configurationStride int32
	states, seen                    float64
}

func (t *countTable) count(data *dataset.Dataset, columns []*dataset.Column, child int, parents []int, member int) {
	t.child = columns[child]
	rows, states := len(columns[child].Codes), int32(len(columns[child].States))
	t.cellOf, t.configurationOf = lists.Resized(t.cellOf, rows), lists.Resized(t.configurationOf, rows)
	clear(t.configurationOf)
	t.cellStride, t.configurationStride, t.states, t.seen = 1, 0, float64(states), 0
	configurations := int32(1)
	for _, p := range parents {
		for row, code := range columns[p].Codes {
			t.configurationOf[row] += configurations * int32(code)
		}
		if p == member {
			t.cellStride, t.configurationStride = configurations*states, configurations
		}
		configurations *= int32(len(columns[p].States))
	}
	if len(t.cells) < int(configurations*states) {
		t.cells, t.totals = make([]int32, configurations*states), make([]int32, configurations*states)
	}
	for row, code := range columns[child].Codes {
		configuration := t.configurationOf[row]
		t.cellOf[row] = configuration*states + int32(code)
		if t.child.WasSet(row) {
			continue
		}
		if t.totals[configuration] == 0 {
			t.seen++
		}
		t.cells[t.cellOf[row]] += data.CasesIn(row)
		t.totals[configuration] += data.CasesIn(row)
	}
}

// move counts a row in or out, with the given state of the member. While it is out, it stands at state 0.
func (t *countTable) move(row int, state uint8, change int32) {
	if t.child.WasSet(row) {
		return
	}
	if change > 0 {
		t.cellOf[row] += int32(state) * t.cellStride
		t.configurationOf[row] += int32(state) * t.configurationStride
	}
	total := &t.totals[t.configurationOf[row]]
	if *total == 0 || *total+change == 0 {
		t.seen += float64(change)
	}
	*total += change
	t.cells[t.cellOf[row]] += change
	if change < 0 {
		t.cellOf[row] -= int32(state) * t.cellStride
		t.configurationOf[row] -= int32(state) * t.configurationStride
	}
}

// weigh multiplies the weight of each state of the member by the probability that the counted rows give a row that is out.
func (t *countTable) weigh(row int, weights []float64) {
	if t.child.WasSet(row) {
		return
	}
	cell, configuration, prior := t.cellOf[row], t.configurationOf[row], imaginaryRows/max(1, t.seen)
	for state := range weights {
		weights[state] *= (float64(t.cells[cell]) + prior/t.states) / (float64(t.totals[configuration]) + prior)
		cell, configuration = cell+t.cellStride, configuration+t.configurationStride
	}
}
