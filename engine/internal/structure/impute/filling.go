package impute

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
	"credence/engine/internal/model/score"
)

// Filling is one way to fill a table's missing cells, which a sampler redraws as it goes. It scores the table so filled.
type Filling struct {
	*Incomplete
	data    *dataset.Dataset
	filled  *score.Scorer
	blanket *blanket
}

// Fill restores the Cells of a filling. If there are none, it fills each missing cell with one of its column's observed cells.
func (in *Incomplete) Fill(saved []byte, random *rand.Rand) *Filling {
	f := &Filling{Incomplete: in, data: in.asRead, blanket: &blanket{rows: in.asRead}}
	columns := slices.Clone(in.asRead.Columns)
	for _, v := range in.gapped {
		columns[v] = columns[v].Clone()
		for _, row := range in.gaps[v] {
			if len(saved) == 0 {
				in.donors[v].any(random).put(columns[v], row)
				continue
			}
			cell{saved[0], math.Float64frombits(binary.LittleEndian.Uint64(saved[1:]))}.put(columns[v], row)
			saved = saved[savedCell:]
		}
	}
	f.use(columns)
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

// Family scores a child given its parents.
func (f *Filling) Family(child int, parents []int) float64 {
	if f.hasGaps(child, parents) {
		return f.filled.Family(child, parents)
	}
	return f.complete.Family(child, parents)
}

// Extensions scores the family with each variable as one more parent.
func (f *Filling) Extensions(child int, parents []int) []float64 {
	if f.hasGaps(child, parents) || 2*len(f.gapped) > len(f.gaps) {
		return f.filled.Extensions(child, parents)
	}
	scores := slices.Clone(f.complete.Extensions(child, parents))
	for _, v := range f.gapped {
		scores[v] = f.filled.Family(child, append(slices.Clone(parents), v))
	}
	return scores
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
