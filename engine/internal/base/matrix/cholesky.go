// Package matrix holds the little linear algebra that regressions need.
package matrix

import (
	"math"

	"credence/engine/internal/base/lists"
)

// Cholesky is the lower triangular L for which LLᵀ is a positive definite matrix. The matrices here
// are small and many, so that gonum's checks and allocations would cost more than the arithmetic.
type Cholesky struct {
	size    int
	entries []float64 // the lower triangle, row by row
	// Orthogonal is how many of the first rows have nothing beside their diagonal. The rest of
	// those rows is neither written nor read, so a category of many states costs little.
	Orthogonal int
}

// Reset makes room for a matrix, whose rows the caller then fills.
func (c *Cholesky) Reset(size int) {
	c.size, c.entries, c.Orthogonal = size, lists.Resized(c.entries, size*(size+1)/2), 0
}

// Clear sets the matrix to zero, for a caller who adds to its rows.
func (c *Cholesky) Clear() { clear(c.entries) }

// Row returns a row up to the diagonal: the matrix's before Factorise, and L's after.
func (c *Cholesky) Row(i int) []float64 { return c.entries[i*(i+1)/2:][:i+1] }

// Unexplained is what the earlier terms leave of one term's sum of squares.
func (c *Cholesky) Unexplained(i int) float64 {
	pivot := c.entries[i*(i+3)/2]
	return pivot * pivot
}

// Factorise works in place, and reports whether the terms are independent. Where the earlier
// terms determine one, its pivot is held just above zero, so that it explains nothing.
func (c *Cholesky) Factorise() (independent bool) {
	const rounding, tiny = 1e-14, 1e-200
	independent = true
	for i := range c.size {
		row := c.Row(i)
		rest := row[i]
		if i >= c.Orthogonal {
			c.Forward(row[:i])
			rest -= Dot(row[:i], row)
		}
		if least := rounding*row[i] + tiny; rest < least {
			rest, independent = least, false
		}
		row[i] = math.Sqrt(rest)
	}
	return independent
}

// Forward turns x into L⁻¹x. A shorter x uses the factor of the matrix's leading part.
func (c *Cholesky) Forward(x []float64) {
	start := 0
	for i, rest := range x {
		row := c.entries[start : start+i+1]
		if i >= c.Orthogonal {
			for j, entry := range row[:i] {
				rest -= entry * x[j]
			}
		}
		x[i], start = rest/row[i], start+i+1
	}
}

// Backward turns x into L⁻ᵀx, likewise.
func (c *Cholesky) Backward(x []float64) {
	for i := len(x) - 1; i >= 0; i-- {
		row := c.Row(i)
		if x[i] /= row[i]; i >= c.Orthogonal {
			AddScaled(x[:i], -x[i], row)
		}
	}
}

// HalfLogDeterminant is the log of L's determinant.
func (c *Cholesky) HalfLogDeterminant() (log float64) {
	for i := range c.size {
		log += math.Log(c.Row(i)[i])
	}
	return log
}
