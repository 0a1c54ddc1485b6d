package mixed

import (
	"math"
	"slices"

	"credence/engine/internal/base/lists"
)

// ridge regresses each feature of a child on those of its parents, under a normal prior on
// the coefficients. The linear features come first, so one factorisation serves with the curves and without.
type ridge struct {
	*design
	inputs, outputs []int
	// straight is how many of the inputs are not curves.
	straight int
	// orthogonal is how many come first as the contrasts of one category of many states. Their block of
	// the matrices is diagonal, and the rest of it is neither written nor read, so the work is linear in the states.
	orthogonal int
	// precisions are those of the inputs' coefficients beforehand, at a variance of 1.
	precisions []float64
	// gram has a row for each input and then for each output, with a column for each input.
	// factor is its Cholesky factor, with the prior's precision added.
	gram, factor []float64
}

// set takes up a family.
func (r *ridge) set(child int, parents []int, curved bool) {
	r.listInputs(parents, curved)
	r.outputs, r.precisions = r.linear[child], r.precisions[:0]
	width := len(r.inputs)
	r.gram = lists.Resized(r.gram, width*(width+len(r.outputs)))
	for row, i := range r.inputs {
		r.precisions = append(r.precisions, r.sharers(child)*r.sharers(r.features[i].variable))
		first := 0
		if row < r.orthogonal {
			first = row
		}
		for column := first; column <= row; column++ {
			r.gram[row*width+column] = r.product(i, r.inputs[column])
		}
	}
	for row, i := range r.outputs {
		for column, j := range r.inputs {
			r.gram[(width+row)*width+column] = r.product(i, j)
		}
	}
}

func (r *ridge) listInputs(parents []int, curved bool) {
	r.inputs = r.inputs[:0]
	widest := -1
	for _, p := range parents {
		if r.hasManyStates(p) && len(r.linear[p]) > len(r.inputs) {
			widest, r.inputs = p, append(r.inputs[:0], r.linear[p]...)
		}
	}
	r.orthogonal = len(r.inputs)
	for _, p := range parents {
		if p != widest {
			r.inputs = append(r.inputs, r.linear[p]...)
		}
	}
	r.straight = len(r.inputs)
	for i := 0; curved && i < len(parents); i++ {
		r.inputs = append(r.inputs, r.curves[parents[i]]...)
	}
}

// factorise takes the prior variance of a coefficient, in units of the residual variance.
func (r *ridge) factorise(variance float64) {
	width := len(r.inputs)
	r.factor = lists.Resized(r.factor, len(r.gram))
	for i := range r.orthogonal {
		r.factor[i*width+i] = math.Sqrt(r.gram[i*width+i] + r.precisions[i]/variance)
	}
	for i := r.orthogonal; i < width+len(r.outputs); i++ {
		row, products := r.factor[i*width:(i+1)*width], r.gram[i*width:(i+1)*width]
		for j := range r.orthogonal {
			row[j] = products[j] / r.factor[j*width+j]
		}
		for j := r.orthogonal; j < min(i+1, width); j++ {
			pivot, x := r.factor[j*width:j*width+j+1], products[j]
			for k, above := range pivot[:j] {
				x -= row[k] * above
			}
			if i == j { // x may round to below 0 where the earlier inputs determine this one
				row[j] = math.Sqrt(max(x, 0) + r.precisions[j]/variance)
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
	log, left := 0.0, 1.0
	for output := range r.outputs {
		if left *= r.unexplained(output, inputs); left < 1e-250 {
			log, left = log+math.Log(left), 1
		}
	}
	return -(r.observations - 1) / 2 * (log + math.Log(left))
}

// occam is what those inputs cost in the marginal likelihood.
func (r *ridge) occam(inputs int, variance float64) float64 {
	log, product := 0.0, 1.0
	for i, precision := range r.precisions[:inputs] {
		pivot := r.factor[i*len(r.inputs)+i]
		if product *= pivot * pivot * variance / precision; product > 1e250 {
			log, product = log+math.Log(product), 1
		}
	}
	return float64(len(r.outputs)) * (log + math.Log(product)) / 2
}

// solve turns a projection into coefficients, in place.
func (r *ridge) solve(x []float64) []float64 {
	for i := range slices.Backward(x) {
		for j := max(i+1, r.orthogonal); j < len(x); j++ {
			x[i] -= r.factor[j*len(r.inputs)+i] * x[j]
		}
		x[i] /= r.factor[i*len(r.inputs)+i]
	}
	return x
}
