package mixed

import (
	"math"
	"slices"

	"credence/engine/internal/lists"
)

// ridge regresses each feature of a child on those of its parents, under a normal prior on
// the coefficients. The linear features come first, so one factorisation serves with the curves and without.
type ridge struct {
	*design
	inputs, outputs []int
	// straight is how many of the inputs are not curves.
	straight int
	// gram has a row for each input and then for each output, with a column for each input.
	// factor is its Cholesky factor, with the prior's precision added.
	gram, factor []float64
}

// set reports whether every member of the family has features.
func (r *ridge) set(child int, parents []int, curved bool) bool {
	r.inputs, r.outputs = r.inputs[:0], r.linear[child]
	for _, p := range parents {
		if len(r.linear[p]) == 0 {
			return false
		}
		r.inputs = append(r.inputs, r.linear[p]...)
	}
	r.straight = len(r.inputs)
	for i := 0; curved && i < len(parents); i++ {
		r.inputs = append(r.inputs, r.curves[parents[i]]...)
	}
	width := len(r.inputs)
	r.gram = lists.Resized(r.gram, width*(width+len(r.outputs)))
	for row, i := range r.inputs {
		for column, j := range r.inputs[:row+1] {
			r.gram[row*width+column] = r.product(i, j)
		}
	}
	for row, i := range r.outputs {
		for column, j := range r.inputs {
			r.gram[(width+row)*width+column] = r.product(i, j)
		}
	}
	return len(r.outputs) > 0
}

// factorise takes the prior variance of a coefficient, in units of the residual variance.
func (r *ridge) factorise(variance float64) {
	width := len(r.inputs)
	r.factor = append(r.factor[:0], r.gram...)
	for i := range width + len(r.outputs) {
		row := r.factor[i*width : (i+1)*width]
		for j := range min(i+1, width) {
			pivot, x := r.factor[j*width:j*width+j+1], row[j]
			for k, above := range pivot[:j] {
				x -= row[k] * above
			}
			if i == j {
				row[j] = math.Sqrt(x + 1/variance)
			} else {
				row[j] = x / pivot[j]
			}
		}
	}
}

// unexplained is the share of an output's variance that the first so many inputs leave.
func (r *ridge) unexplained(output, inputs int) float64 {
	explained := 0.0
	for _, x := range r.projection(output)[:inputs] {
		explained += x * x
	}
	return max(1-explained/r.observations, 1e-12)
}

func (r *ridge) projection(output int) []float64 {
	return r.factor[(len(r.inputs)+output)*len(r.inputs):]
}

// gain is how far the first so many inputs raise a Gaussian log-likelihood.
func (r *ridge) gain(inputs int) float64 {
	left := 1.0
	for output := range r.outputs {
		left *= r.unexplained(output, inputs)
	}
	return -(r.observations - 1) / 2 * math.Log(left)
}

// occam is what those inputs cost in the marginal likelihood.
func (r *ridge) occam(inputs int, variance float64) float64 {
	log, product, deviation := 0.0, 1.0, math.Sqrt(variance)
	for i := range inputs {
		if product *= r.factor[i*len(r.inputs)+i] * deviation; product > 1e250 {
			log, product = log+math.Log(product), 1
		}
	}
	return float64(len(r.outputs)) * (log + math.Log(product))
}

// solve turns a projection into coefficients, in place.
func (r *ridge) solve(x []float64) []float64 {
	for i := range slices.Backward(x) {
		for j := i + 1; j < len(x); j++ {
			x[i] -= r.factor[j*len(r.inputs)+i] * x[j]
		}
		x[i] /= r.factor[i*len(r.inputs)+i]
	}
	return x
}
