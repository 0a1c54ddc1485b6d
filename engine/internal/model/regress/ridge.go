package regress

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
	"credence/engine/internal/base/quick"
	"credence/engine/internal/data/dataset"
)

// Ridge regresses each feature of a child (its outputs) on those of its parents (the inputs), under a normal
// prior on the coefficients. The straight inputs come first, so one factorisation serves with the curves and without.
type Ridge struct {
	*Design
	inputs, outputs []int
	// Straight is how many of the inputs are not curves.
	Straight int
	// orthogonal is how many come first as the contrasts of one category of many states.
	orthogonal int
	// precisions are those of the inputs' coefficients beforehand, at a variance of 1.
	precisions []float64
	// gram holds the lower triangle of the inputs' products, and then each output's products with the inputs.
	// projections holds the latter as root leaves them.
	gram, projections, coefficients, spanned []float64
	// pulls are what the means of the prior add to the projections, in residual standard deviations.
	pulls    []float64
	variance float64
	root     matrix.Cholesky
}

// Set takes up a family.
func (r *Ridge) Set(child int, parents []int, curved bool) {
	r.listInputs(parents, curved)
	r.outputs, r.precisions, r.gram = r.linear[child], r.precisions[:0], r.gram[:0]
	for row, i := range r.inputs {
		r.precisions = append(r.precisions, r.sharers(child)*r.sharers(r.features[i].Variable))
		for _, j := range r.inputs[r.firstColumn(row) : row+1] {
			r.gram = append(r.gram, r.product(i, j))
		}
	}
	for _, i := range r.outputs {
		for _, j := range r.inputs {
			r.gram = append(r.gram, r.product(i, j))
		}
	}
}

func (r *Ridge) firstColumn(row int) int {
	if row < r.orthogonal {
		return row
	}
	return 0
}

func (r *Ridge) listInputs(parents []int, curved bool) {
	r.inputs = r.inputs[:0]
	widest := -1
	for _, p := range parents {
		if r.HasManyStates(p) && len(r.linear[p]) > len(r.inputs) {
			widest, r.inputs = p, append(r.inputs[:0], r.linear[p]...)
		}
	}
	r.orthogonal = len(r.inputs)
	for _, p := range parents {
		if p != widest {
			r.inputs = append(r.inputs, r.linear[p]...)
		}
	}
	r.Straight = len(r.inputs)
	for i := 0; curved && i < len(parents); i++ {
		r.inputs = append(r.inputs, r.curves[parents[i]]...)
	}
}

// Inputs counts the parents' features.
func (r *Ridge) Inputs() int { return len(r.inputs) }

// Outputs counts the child's features.
func (r *Ridge) Outputs() int { return len(r.outputs) }

// Input returns one of the parents' features.
func (r *Ridge) Input(i int) *Feature { return r.feature(r.inputs[i]) }

// Output returns one of the child's features.
func (r *Ridge) Output(i int) *Feature { return r.feature(r.outputs[i]) }

// Fit takes the prior variance of a coefficient, in units of the residual variance.
func (r *Ridge) Fit(variance float64) {
	r.root.Reset(len(r.inputs))
	r.variance, r.root.Orthogonal = variance, r.orthogonal
	rest := r.gram
	for i, precision := range r.precisions {
		row := r.root.Row(i)
		rest = rest[copy(row[r.firstColumn(i):], rest):]
		row[i] += precision / variance
	}
	r.root.Factorise()
	r.pulls = r.pulls[:0]
	r.projections = append(r.projections[:0], rest...)
	for output := range r.outputs {
		r.root.Forward(r.projection(output, len(r.inputs)))
	}
}

func (r *Ridge) projection(output, inputs int) []float64 {
	return r.projections[output*len(r.inputs):][:inputs]
}

// unexplained is the share of an output's variance that the first so many inputs leave.
func (r *Ridge) unexplained(output, inputs int) float64 {
	projection := r.projection(output, inputs)
	if share := 1 - (matrix.Dot(projection, projection)+r.byLevels(r.outputs[output]))/r.Observations; share > 1e-12 {
		return share
	}
	return 1e-12
}

// HasNumericChild reports whether the child is a number, and so has one output.
func (r *Ridge) HasNumericChild() bool {
	return len(r.outputs) == 1 && r.Data.Columns[r.features[r.outputs[0]].Variable].Scale == dataset.Numeric
}

// Unexplained is the share of a number's variance that the straight inputs leave.
func (r *Ridge) Unexplained() float64 { return r.unexplained(0, r.Straight) }

// Gain is how far the first so many inputs, and any group levels, raise a Gaussian log-likelihood.
func (r *Ridge) Gain(inputs int) float64 { return r.gainApartFrom(nil, inputs) }

// GainWithout is the [Ridge.Gain] of all inputs but those of one parent, which it also counts. It needs no further fit,
// since the parent's rows of the inverse factor span just what it adds. It is slow for a parent of many states.
func (r *Ridge) GainWithout(parent int) (gain float64, dropped int) {
	width := len(r.inputs)
	r.spanned = r.spanned[:0]
	for i, input := range r.inputs {
		if r.features[input].Variable != parent {
			continue
		}
		earlier := r.spanned
		r.spanned = append(r.spanned, make([]float64, width)...)
		axis := r.spanned[len(earlier):]
		axis[i] = 1
		r.root.Forward(axis)
		for ; len(earlier) > 0; earlier = earlier[width:] {
			matrix.AddScaled(axis, -matrix.Dot(axis, earlier), earlier)
		}
		floats.Scale(1/math.Sqrt(matrix.Dot(axis, axis)), axis)
		dropped++
	}
	return r.gainApartFrom(r.spanned, width), dropped
}

// gainApartFrom leaves out what is explained along some orthonormal axes, which come one after another.
func (r *Ridge) gainApartFrom(axes []float64, inputs int) float64 {
	log, left := 0.0, 1.0
	for output := range r.outputs {
		share := r.unexplained(output, inputs)
		for rest := axes; len(rest) > 0; rest = rest[inputs:] {
			share += square(matrix.Dot(r.projection(output, inputs), rest)) / r.Observations
		}
		if left *= share; left < 1e-250 {
			log, left = log+quick.Log(left), 1
		}
	}
	return -(r.Observations-1)/2*(log+quick.Log(left)) - float64(len(r.outputs))*r.costOfLevels()
}

// Evidence is the log Bayes factor of the first so many inputs against none: their gain, less the Occam factor.
func (r *Ridge) Evidence(inputs int) float64 {
	log, product := 0.0, 1.0
	for i, precision := range r.precisions[:inputs] {
		if product *= r.root.Unexplained(i) * r.variance / precision; product > 1e250 {
			log, product = log+quick.Log(product), 1
		}
	}
	return r.Gain(inputs) - float64(len(r.outputs))*(log+quick.Log(product))/2
}

// Lean moves the prior mean of each coefficient by so many of its standard deviations, for the draws until the next fit.
func (r *Ridge) Lean(leans []float64) {
	r.pulls = r.pulls[:0]
	for i, lean := range leans {
		r.pulls = append(r.pulls, lean*math.Sqrt(r.precisions[i]/r.variance))
	}
	r.root.Forward(r.pulls)
}

// Draw draws an output's coefficients on the first so many inputs, and returns them with the residual variance.
// The widening multiplies their standard deviations.
func (r *Ridge) Draw(output, inputs int, widening float64, random *rand.Rand) (coefficients []float64, variance float64) {
	r.pulls = append(r.pulls, make([]float64, max(0, inputs-len(r.pulls)))...)
	coefficients, variance = slices.Clone(r.projection(output, inputs)), r.unexplained(output, inputs)
	for i := range coefficients {
		coefficients[i] += math.Sqrt(variance) * (widening*random.NormFloat64() + r.pulls[i])
	}
	r.root.Backward(coefficients)
	return coefficients, variance
}

// Predict writes an output's fitted value in each row to the buffer. It also returns the
// prior's precision on a factor that all its coefficients might be multiplied by.
func (r *Ridge) Predict(output int, buffer []float32) (fitted []float32, precision float64) {
	r.coefficients = append(r.coefficients[:0], r.projection(output, len(r.inputs))...)
	r.root.Backward(r.coefficients)
	fitted = lists.Resized(buffer, r.Data.Rows)
	clear(fitted)
	for i, coefficient := range r.coefficients {
		precision += r.precisions[i] * coefficient * coefficient / r.variance
		rest, x, b := fitted, r.Input(i).column, float32(coefficient)
		for ; len(rest) >= 4 && len(x) >= 4; rest, x = rest[4:], x[4:] { // unrolled, as most of a discrete child's score is spent here
			rest[0], rest[1], rest[2], rest[3] = rest[0]+b*x[0], rest[1]+b*x[1], rest[2]+b*x[2], rest[3]+b*x[3]
		}
		for row := range rest {
			rest[row] += b * x[row]
		}
	}
	return fitted, precision
}
