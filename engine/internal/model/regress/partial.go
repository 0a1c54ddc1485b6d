package regress

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

// Partial is least squares with no prior, for what is left of a response once some terms are held.
// Unlike [LeastSquares] it keeps only their cross-products, so it suits a whole table.
type Partial struct {
	working
	design []Terms
	root   matrix.Cholesky
	// Freedom is the observations less the parameters.
	Freedom float64
}

// NewPartial holds an intercept and some sets of terms and, within groups, a free level for each. It returns nil if that leaves no freedom.
func NewPartial(rows Rows, within bool, held []Terms) *Partial {
	const ridge, rounding = 1e-9, 1e-6 // the ridge lets a term repeat others, as a category's last state does
	p := &Partial{working: working{Rows: rows, values: make([]float64, len(rows.Index)), weights: rows.Weights()}, design: append([]Terms{intercept}, held...)}
	cases := p.Cases()
	if float64(widthOf(held)-len(held)) >= cases {
		return nil
	}
	if within {
		p.ratio = freeLevels
	}
	m := p.momentsOf(p.design)[0]
	p.root.Reset(len(m.cross))
	for i, row := range m.cross {
		copy(p.root.Row(i), row)
		p.root.Row(i)[i] += ridge * cases
	}
	p.root.Factorise()
	p.Freedom = m.cases
	for i := range m.cross {
		if p.root.Unexplained(i) > rounding*cases {
			p.Freedom--
		}
	}
	if p.Freedom < 1 {
		return nil
	}
	return p
}

// Leftover is what some terms leave of a response.
type Leftover struct {
	Residuals []float64
	Squares   float64

	partial      *Partial
	coefficients []float64
}

// Leftover regresses a value for each row on the first so many sets of terms.
func (p *Partial) Leftover(values []float64, sets int) Leftover {
	design := p.design[:1+sets]
	l := Leftover{Residuals: p.centred(slices.Clone(values)), partial: p, coefficients: make([]float64, widthOf(design))}
	weighted := floats.MulTo(make([]float64, len(values)), p.weights, l.Residuals)
	var s sheet
	for b := range p.batches() {
		for i, term := range s.of(b, design...) {
			l.coefficients[i] += matrix.Dot(term, b.part(weighted))
		}
	}
	p.root.Forward(l.coefficients)
	p.root.Backward(l.coefficients)
	floats.Sub(l.Residuals, p.centred(combine(p.Rows, design, l.coefficients)))
	l.Squares = p.Product(l.Residuals, l.Residuals)
	return l
}

// Cases is the sum of the rows' weights.
func (p *Partial) Cases() float64 { return floats.Sum(p.weights) }

// Product sums the weighted products of two values for each row.
func (p *Partial) Product(x, y []float64) (sum float64) {
	for i, weight := range p.weights {
		sum += weight * x[i] * y[i]
	}
	return sum
}

// centred takes any groups' means from some values, in place.
func (p *Partial) centred(values []float64) []float64 {
	if p.ratio > 0 {
		t := working{Rows: p.Rows, values: values, weights: p.weights}.groupTotals()
		for i, group := range t.of {
			values[i] -= t.values[group] / max(t.sizes[group], 1e-300)
		}
	}
	return values
}

// Share is the partial R² of one set of terms: how much it explains of what the others leave.
func (l Leftover) Share(set int) float64 {
	start, width := widthOf(l.partial.design[:1+set]), l.partial.design[1+set].Width
	own := slices.Clone(l.coefficients[start:][:width])
	columns := lists.Map(own, func(float64) []float64 { return make([]float64, len(l.coefficients)) })
	var covariance matrix.Cholesky
	covariance.Reset(width)
	for i, column := range columns {
		column[start+i] = 1
		l.partial.root.Forward(column)
		for j := range i + 1 {
			covariance.Row(i)[j] = matrix.Dot(column, columns[j])
		}
	}
	covariance.Factorise()
	covariance.Forward(own)
	gain := matrix.Dot(own, own)
	return gain / max(gain+l.Squares, 1e-300)
}
