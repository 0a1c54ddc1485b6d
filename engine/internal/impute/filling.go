package impute

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/lists"
	"credence/engine/internal/network"
	"credence/engine/internal/score"
)

// Filling is one way to fill a table's missing cells, which a sampler redraws as it goes. It scores the table so filled.
type Filling struct {
	// Regresses says that the table is a [mixed.View], whose families may be regressions.
	Regresses bool

	donors   []donors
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
	f.donors = lists.Map(data.Columns, donorsOf)
	columns := stackOf(data, 1, random).Columns
	for v, column := range data.Columns {
		f.gaps[v] = gapsOf(column)
		for _, row := range f.gaps[v] {
			if len(saved) > 0 {
				cell{saved[0], math.Float64frombits(binary.LittleEndian.Uint64(saved[1:]))}.put(columns[v], row)
				saved = saved[savedCell:]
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

// savedCell is the bytes of a state and a number.
const savedCell = 1 + 8

// Cells returns the values of the missing cells.
func (f *Filling) Cells() (cells []byte) {
	for v, rows := range f.gaps {
		for _, row := range rows {
			c := cellAt(f.data.Columns[v], row)
			cells = binary.LittleEndian.AppendUint64(append(cells, c.code), math.Float64bits(c.value))
		}
	}
	return cells
}

func (f *Filling) hasGaps(child int, parents []int) bool {
	return len(f.gaps[child]) > 0 || slices.ContainsFunc(parents, func(p int) bool { return len(f.gaps[p]) > 0 })
}

// Family scores a child given its parents.
func (f *Filling) Family(child int, parents []int) float64 {
	if f.hasGaps(child, parents) {
		return f.filled.Family(child, parents)
	}
	return f.complete.Family(child, parents)
}

// Extensions scores the family with each variable as one more parent.
func (f *Filling) Extensions(child int, parents []int) []float64 {
	return f.filled.Extensions(child, parents)
}

// Afresh returns another filling, in which v's cells are drawn from scratch under the graph after.
// It also gives the log odds of so drawing the present cells under the graph before, against that draw.
func (f *Filling) Afresh(v int, before, after *dag.Graph, random *rand.Rand) (other *Filling, logOdds float64) {
	columns := slices.Clone(f.data.Columns)
	columns[v] = columns[v].Clone()
	logOdds = f.fillInTurn(columns, before, v, func(row int, _ []float64) uint8 { return columns[v].Codes[row] })
	logOdds -= f.fillInTurn(columns, after, v, func(_ int, weights []float64) uint8 { return uint8(network.Draw(weights, random.Float64())) })
	for _, row := range f.gaps[v] {
		f.donors[v].inState(columns[v].Codes[row], random).put(columns[v], row)
	}
	other = new(*f)
	other.use(columns)
	return other, logOdds
}

// fillInTurn empties v's gaps and fills them one by one, each given those before. It returns the log probability of the choices.
func (f *Filling) fillInTurn(columns []*dataset.Column, g *dag.Graph, v int, choose func(row int, weights []float64) uint8) (log float64) {
	codes := columns[v].Codes
	f.blanket.count(columns, g, v, familiesOf(g, v))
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
