package strength

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"credence/engine/internal/data/dataset"
)

// sample is some numbers in rising order, each with the weight of all up to it.
type sample struct{ values, cumulative []float64 }

// newSample passes over missing cells.
func newSample(data *dataset.Dataset, values []float64, rows []int) (s sample) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return math.IsNaN(values[row]) })
	slices.SortFunc(rows, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	total := 0.0
	for _, row := range rows {
		total += data.Weight(row)
		s.values, s.cumulative = append(s.values, values[row]), append(s.cumulative, total)
	}
	return s
}

func (s sample) quantile(share float64) float64 {
	return s.values[sort.SearchFloat64s(s.cumulative, share*s.cumulative[len(s.values)-1])]
}
