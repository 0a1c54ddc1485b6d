package score

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/matrix"
	"credence/engine/internal/data/dataset"
)

// moments holds the weighted sums of products of columns about their means, each worked out on first use.
type moments struct {
	data     *dataset.Dataset
	weights  []float64
	rows     float64   // the sum of the weights
	means    []float64 // NaN until known, as are the products
	products []float64
	root     matrix.Cholesky
}

func newMoments(data *dataset.Dataset) *moments {
	unknown, n := []float64{math.NaN()}, data.Len()
	m := &moments{data: data, weights: make([]float64, data.Rows), means: slices.Repeat(unknown, n), products: slices.Repeat(unknown, n*n)}
	for row := range m.weights {
		m.weights[row] = data.Weight(row)
	}
	m.rows = floats.Sum(m.weights)
	return m
}

func (m *moments) mean(v int) float64 {
	if math.IsNaN(m.means[v]) {
		m.means[v] = floats.Dot(m.weights, m.data.Columns[v].Values) / m.rows
	}
	return m.means[v]
}

func (m *moments) product(a, b int) float64 {
	sum := &m.products[a*len(m.means)+b]
	if math.IsNaN(*sum) {
		x, y, meanX, meanY, total := m.data.Columns[a].Values, m.data.Columns[b].Values, m.mean(a), m.mean(b), 0.0
		for row, weight := range m.weights {
			total += weight * (x[row] - meanX) * (y[row] - meanY)
		}
		*sum = total
	}
	return *sum
}

// logDeterminant is that of the columns' products with a ridge on the diagonal.
func (m *moments) logDeterminant(columns []int, ridge float64) float64 {
	m.root.Reset(len(columns))
	for i, a := range columns {
		row := m.root.Row(i)
		for j := range row {
			row[j] = m.product(a, columns[j])
		}
		row[i] += ridge
	}
	m.root.Factorise()
	return 2 * m.root.HalfLogDeterminant()
}
