package strength

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// variable is a column in levels that owe nothing to its bins: its states, or narrow ranges of its numbers.
type variable struct {
	*dataset.Column
	levels []uint8 // of each row, or dataset.Missing
	// For each level: the share of the rows that lie below its middle, and its normal score.
	ranks, scores []float64
}

func newVariable(data *dataset.Dataset, column *dataset.Column) *variable {
	v, count := &variable{Column: column, levels: column.Codes}, len(column.States)
	if column.Scale == dataset.Numeric {
		v.levels, count = narrowRanges(data, column.Values)
	}
	var weights [dataset.Missing + 1]float64
	for row, level := range v.levels {
		weights[level] += data.Weight(row)
	}
	total, below := floats.Sum(weights[:count])+1, 0.5 // half a row at each end keeps the ranks inside 0 and 1
	for _, weight := range weights[:count] {
		v.ranks, below = append(v.ranks, (below+weight/2)/total), below+weight
	}
	v.scores = regress.NormalScores(weights[:count])
	return v
}

// narrowRanges codes numbers by as many ranges of like weight as a code can tell apart.
func narrowRanges(data *dataset.Dataset, values []float64) (levels []uint8, count int) {
	sample := newSample(data, values, spread(data.Rows, maxRows))
	var tops []float64
	for i := 1; i < dataset.MaxStates && len(sample.values) > 0; i++ {
		tops = append(tops, sample.quantile(float64(i)/dataset.MaxStates))
	}
	tops, levels = slices.Compact(tops), make([]uint8, len(values))
	for row, x := range values {
		if levels[row] = dataset.Missing; !math.IsNaN(x) {
			levels[row] = uint8(sort.SearchFloat64s(tops, x))
		}
	}
	return levels, len(tops) + 1
}

// spread picks one row at random from each of so many equal stretches, or every row if there are no more.
func spread(rows, most int) []int {
	picked, random := make([]int, min(rows, most)), rand.New(rand.NewPCG(0, 0))
	for i := range picked {
		start, end := i*rows/len(picked), (i+1)*rows/len(picked)
		picked[i] = start + random.IntN(end-start)
	}
	return picked
}

// graded reports whether it has an order with more than two steps, along which an effect may bend.
func (v *variable) graded() bool {
	return v.Scale == dataset.Numeric || v.Scale == dataset.Ordinal && len(v.States) > 2
}

func (v *variable) ordered() bool { return v.graded() || len(v.States) == 2 }

// classes returns the class of each level. A graded variable has at most so many, of like weight and in order.
func (v *variable) classes(most int) []int {
	classes := make([]int, len(v.ranks))
	for level := 1; level < len(classes); level++ {
		classes[level] = classes[level-1]
		if !v.graded() || len(classes) <= most || int(v.ranks[level]*float64(most)) > int(v.ranks[level-1]*float64(most)) {
			classes[level]++
		}
	}
	return classes
}
