package learn

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
)

// weakShare is the share of real links between a pair that are too weak for the table to show.
// It falls slowly with the rows that could show one, and rises with the parameters that it takes.
func (t *Table) weakShare(pair dag.Arc) float64 {
	c, freedom := crossCount(t.scored, pair), 1.0
	for _, v := range []int{pair.From, pair.To} {
		if column := t.scored.Columns[v]; !t.regresses || column.Scale == dataset.Nominal {
			freedom *= float64(max(1, len(column.States)-1))
		}
	}
	odds := math.Cbrt(2 * math.Sqrt(freedom) / (c.uncommon() + 1))
	return odds / (1 + odds)
}

// CouldShow reports whether the table is large and varied enough that seeing no link is evidence of none.
// At 400 rows, a test finds a correlation of 0.14 four times in five.
func (t *Table) CouldShow(pair dag.Arc) bool {
	const fewestRows, rowsPerCell, fewestUncommon = 400, 10, 20
	c := crossCount(t.scored, pair)
	return floats.Sum(c.from) >= float64(max(fewestRows, rowsPerCell*len(c.both))) && c.uncommon() >= fewestUncommon
}

// AreNearCopies reports whether each of a pair explains most of the other's entropy.
func (t *Table) AreNearCopies(pair dag.Arc) bool {
	const explained = 0.65 // two even binary variables that differ in 6% of the rows
	entropy := func(counts []float64) float64 {
		floats.Scale(1/floats.Sum(counts), counts)
		return stat.Entropy(counts)
	}
	c := crossCount(t.scored, pair)
	from, to := entropy(c.from), entropy(c.to)
	return from+to-entropy(c.both) > explained*max(from, to)
}

// uncommon counts the rows in which the less varied of the two is not in its commonest state.
func (c crossCounts) uncommon() float64 {
	return floats.Sum(c.from) - max(slices.Max(c.from), slices.Max(c.to))
}

// crossCounts counts the rows that have both cells of a pair: by the states of each, and of the two together.
type crossCounts struct{ from, to, both []float64 }

func crossCount(data *dataset.Dataset, pair dag.Arc) crossCounts {
	from, to := data.Columns[pair.From], data.Columns[pair.To]
	c := crossCounts{make([]float64, len(from.States)), make([]float64, len(to.States)), make([]float64, len(from.States)*len(to.States))}
	for row, a := range from.Codes {
		if b := to.Codes[row]; a != dataset.Missing && b != dataset.Missing {
			weight := data.Weight(row)
			c.from[a] += weight
			c.to[b] += weight
			c.both[int(a)*len(c.to)+int(b)] += weight
		}
	}
	return c
}
