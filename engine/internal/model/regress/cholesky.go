package regress

import (
	"math"

	"credence/engine/internal/base/lists"
)

// Cholesky is the lower triangular L for which LLᵀ is a positive definite matrix. The matrices here
// are small and many, so that gonum's checks and allocations would cost more than the arithmetic.
type Cholesky struct {
	size    int
	entries []float64 // the lower triangle, row by row
}

// Reset makes room for a matrix, whose rows the caller then fills.
func (c *Cholesky) Reset(size int) {
	c.size, c.entries = size, lists.Resized(c.entries, size*(size+1)/2)
}

// Row returns a row up to the diagonal: the matrix's before Factorise, and L's after.
func (c *Cholesky) Row(i int) []float64 { return c.entries[i*(i+1)/2:][:i+1] }

// Factorise works in place. A pivot that rounding has eaten is held just above zero.
func (c *Cholesky) Factorise() {
	const rounding = 1e-14
	for i := range c.size {
		row := c.Row(i)
		c.Forward(row[:i])
		row[i] = math.Sqrt(max(row[i]-dot(row[:i], row), rounding*row[i]))
	}
}

// Forward turns x into L⁻¹x. A shorter x uses the factor of the matrix's leading part.
func (c *Cholesky) Forward(x []float64) {
	start := 0
	for i := range x {
		row := c.entries[start : start+i+1]
		x[i] = (x[i] - dot(row[:i], x)) / row[i]
		start += i + 1
	}
}

// Backward turns x into L⁻ᵀx, likewise.
func (c *Cholesky) Backward(x []float64) {
	for i := len(x) - 1; i >= 0; i-- {
		row := c.Row(i)
		x[i] /= row[i]
		addScaled(x[:i], -x[i], row)
	}
}

// HalfLogDeterminant is the log of L's determinant.
func (c *Cholesky) HalfLogDeterminant() (log float64) {
	for i := range c.size {
		log += math.Log(c.Row(i)[i])
	}
	return log
}

// dot multiplies x by as much of y as it is long.
func dot(x, y []float64) float64 {
	y = y[:len(x)]
	var a, b, c, d float64 // four sums, so that no addition waits for the one before
	for len(x) >= 4 && len(y) >= 4 {
		a, b, c, d = a+x[0]*y[0], b+x[1]*y[1], c+x[2]*y[2], d+x[3]*y[3]
		x, y = x[4:], y[4:]
	}
	for i, value := range x {
		a += value * y[i]
	}
	return a + b + c + d
}

// addScaled adds a multiple of y to x.
func addScaled(x []float64, multiple float64, y []float64) {
	y = y[:len(x)]
	for len(x) >= 4 && len(y) >= 4 {
		x[0], x[1], x[2], x[3] = x[0]+multiple*y[0], x[1]+multiple*y[1], x[2]+multiple*y[2], x[3]+multiple*y[3]
		x, y = x[4:], y[4:]
	}
	for i := range x {
		x[i] += multiple * y[i]
	}
}
