// Package information measures, in nats, what one variable tells about another.
package information

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Table has a weight for each pair of states: a row for each state of one variable, and a column for each of the other.
// The weights need not sum to 1.
type Table [][]float64

// NewTable returns a table of zeros.
func NewTable(rows, columns int) Table {
	t := make(Table, rows)
	for i := range t {
		t[i] = make([]float64, columns)
	}
	return t
}

// AddScaled adds a multiple of a table of the same shape.
func (t Table) AddScaled(multiple float64, other Table) {
	for i := range t {
		floats.AddScaled(t[i], multiple, other[i])
	}
}

// Entropy is that of the rows' variable.
func (t Table) Entropy() float64 {
	shares := make([]float64, len(t))
	for i, row := range t {
		shares[i] = floats.Sum(row)
	}
	total := floats.Sum(shares)
	for i := range shares {
		shares[i] /= total
	}
	return stat.Entropy(shares)
}

// Mutual is the mutual information of the two variables.
func (t Table) Mutual() (sum float64) {
	columns := make([]float64, len(t[0]))
	for _, row := range t {
		floats.Add(columns, row)
	}
	total := floats.Sum(columns)
	for _, row := range t {
		inRow := floats.Sum(row)
		for j, weight := range row {
			if weight > 0 {
				sum += weight * (math.Log(weight/inRow) - math.Log(columns[j]/total))
			}
		}
	}
	return sum / total
}
