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
	// Orthogonal is how many of the first rows have nothing beside their diagonal. The rest of
	// those rows is neither written nor read, so a category of many states costs little.
	Orthogonal int
}

// Reset makes room for a matrix, whose rows the caller then fills.
func (c *Cholesky) Reset(size int) {
	c.size, c.entries, c.Orthogonal = size, lists.Resized(c.entries, size*(size+1)/2), 0
}

// Row returns a row up to the diagonal: the matrix's before Factorise, and L's after.
func (c *Cholesky) Row(i int) []float64 { return c.entries[i*(i+1)/2:][:i+1] }

// Unexplained is what the earlier terms leave of one term's sum of squares.
func (c *Cholesky) Unexplained(i int) float64 {
	pivot := c.entries[i*(i+3)/2]
	return pivot * pivot
}

// Factorise works in place. Where the earlier terms determine one, its pivot is held just above zero, so that it explains nothing.
func (c *Cholesky) Factorise() {
	const rounding, tiny = 1e-14, 1e-200
	for i := range c.size {
		row := c.Row(i)
		rest := row[i]
		if i >= c.Orthogonal {
			c.Forward(row[:i])
			rest -= dot(row[:i], row)
		}
		if least := rounding*row[i] + tiny; rest < least {
			rest = least
		}
		row[i] = math.Sqrt(rest)
	}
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
			addScaled(x[:i], -x[i], row)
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
