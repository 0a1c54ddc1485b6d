package impute

import (
	"math"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/network"
	"credence/engine/internal/score"
)

// Filling is one way to fill a table's missing cells, which a sampler redraws as it goes. It scores the table so filled.
type Filling struct {
	gaps     [][]int // each column's rows that have no value
	data     *dataset.Dataset
	model    score.Model
	filled   *score.Scorer
	complete *score.Scorer // for the families that have no gap, which no filling changes
	blanket  *blanket
}

// NewFilling restores the Cells of a filling of the same table. If there are none,
// it fills each missing cell with one of its column's observed cells.
func NewFilling(data *dataset.Dataset, model score.Model, saved []byte, random *rand.Rand) *Filling {
	f := &Filling{gaps: make([][]int, data.Len()), data: data, model: model, blanket: &blanket{rows: data}}
	columns := stackOf(data, 1, random).Columns
	for v, column := range data.Columns {
		f.gaps[v] = gapsOf(column)
		for _, row := range f.gaps[v] {
			if len(saved) > 0 {
				columns[v].Codes[row], saved = saved[0], saved[1:]
			}
		}
	}
	f.use(columns)
	f.complete = score.Under(f.data, model)
	return f
}

func (f *Filling) use(columns []*dataset.Column) {
	f.data = f.data.With(columns)
	f.filled = score.Under(f.data, f.model)
}

// Cells returns the values of the missing cells.
func (f *Filling) Cells() (cells []byte) {
	for v, rows := range f.gaps {
		for _, row := range rows {
			cells = append(cells, f.data.Columns[v].Codes[row])
		}
	}
	return cells
}

// Family scores a child given its parents.
func (f *Filling) Family(child int, parents []int) float64 {
	hasGaps := func(v int) bool { return len(f.gaps[v]) > 0 }
	if hasGaps(child) || slices.ContainsFunc(parents, hasGaps) {
		return f.filled.Family(child, parents)
	}
	return f.complete.Family(child, parents)
}

// Extensions scores the family with each variable as one more parent.
func (f *Filling) Extensions(child int, parents []int) []float64 {
	return f.filled.Extensions(child, parents)
}

// Redraw draws each missing cell in turn, given the graph and all other cells.
// The probability tables are summed out, so it needs only their counts.
func (f *Filling) Redraw(g *dag.Graph, random *rand.Rand) {
	columns := slices.Clone(f.data.Columns)
	for v, rows := range f.gaps {
		if len(rows) == 0 {
			continue
		}
		columns[v] = columns[v].Clone()
		codes := columns[v].Codes
		f.blanket.count(columns, g, v)
		for _, row := range rows {
			f.blanket.takeOut(row, codes[row])
			codes[row] = uint8(network.Draw(f.blanket.weigh(row), random.Float64()))
			f.blanket.putBack(row, codes[row])
		}
		f.blanket.clear()
	}
	f.use(columns)
}

// Afresh returns another filling, in which v's cells are drawn from scratch under the graph after.
// It also gives the log odds of so drawing the present cells under the graph before, against that draw.
func (f *Filling) Afresh(v int, before, after *dag.Graph, random *rand.Rand) (other *Filling, logOdds float64) {
	columns := slices.Clone(f.data.Columns)
	columns[v] = columns[v].Clone()
	logOdds = f.fillInTurn(columns, before, v, func(row int, _ []float64) uint8 { return columns[v].Codes[row] })
	logOdds -= f.fillInTurn(columns, after, v, func(_ int, weights []float64) uint8 { return uint8(network.Draw(weights, random.Float64())) })
	other = new(*f)
	other.use(columns)
	return other, logOdds
}

// fillInTurn empties v's gaps and fills them one by one, each given those before. It returns the log probability of the choices.
func (f *Filling) fillInTurn(columns []*dataset.Column, g *dag.Graph, v int, choose func(row int, weights []float64) uint8) (log float64) {
	codes := columns[v].Codes
	f.blanket.count(columns, g, v)
	defer f.blanket.clear()
	for _, row := range f.gaps[v] {
		f.blanket.takeOut(row, codes[row])
	}
	for _, row := range f.gaps[v] {
		weights := f.blanket.weigh(row)
		codes[row] = choose(row, weights)
		log += math.Log(weights[codes[row]])
		f.blanket.putBack(row, codes[row])
	}
	return log
}

// Hidden lists the pairs in which To is missing from most of the rows that have
// some state of From, as when one answer of a survey skips the next question.
func Hidden(data *dataset.Dataset) (pairs []dag.Arc) {
	const fewestRows, mostly = 10, 0.6
	sizes := make([][dataset.Missing + 1]int, data.Len())
	for v, column := range data.Columns {
		for row, code := range column.Codes {
			sizes[v][code] += int(data.CasesIn(row))
		}
	}
	for to, column := range data.Columns {
		gaps := gapsOf(column)
		for from := 0; from < data.Len() && len(gaps) >= fewestRows; from++ {
			var missing [dataset.Missing + 1]int
			for _, row := range gaps {
				missing[data.Columns[from].Codes[row]]++
			}
			for state, count := range missing[:data.States(from)] {
				if count >= fewestRows && float64(count) > mostly*float64(sizes[from][state]) {
					pairs = append(pairs, dag.Arc{From: from, To: to})
					break
				}
			}
		}
	}
	return pairs
}

func gapsOf(column *dataset.Column) (rows []int) {
	for row, code := range column.Codes {
		if code == dataset.Missing {
			rows = append(rows, row)
		}
	}
	return rows
}
