package strength

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// term is a number for each level of one member of a family.
type term struct {
	member int
	of     []float64
}

// factor is a class for each level of one member of a family.
type factor struct {
	member int
	of     []int
}

// stratify numbers the combinations of the factors' classes that occur, and returns that of each pattern.
func stratify(patterns []pattern, factors []factor) (strata []int, count int) {
	strata, count = make([]int, len(patterns)), min(1, len(patterns))
	for _, f := range factors {
		classes := f.of[len(f.of)-1] + 1
		numbers := make([]int, count*classes) // from 1
		count = 0
		for i, p := range patterns {
			number := &numbers[strata[i]*classes+f.of[p.levels[f.member]]]
			if *number == 0 {
				count++
				*number = count
			}
			strata[i] = *number - 1
		}
	}
	return strata, count
}

// regression is weighted least squares on a mean for each stratum and on some terms, by Gram–Schmidt.
type regression struct {
	patterns []pattern
	strata   []int
	sizes    []float64   // the weight of each stratum
	basis    [][]float64 // orthonormal
}

func regress(patterns []pattern, factors []factor, terms []term) *regression {
	strata, count := stratify(patterns, factors)
	r := &regression{patterns: patterns, strata: strata, sizes: make([]float64, count)}
	for i, p := range patterns {
		r.sizes[strata[i]] += p.weight
	}
	for _, t := range terms {
		if rest := r.residuals(t); r.varies(rest) {
			floats.Scale(1/math.Sqrt(r.dot(rest, rest)), rest)
			r.basis = append(r.basis, rest)
		}
	}
	return r
}

// residuals is what the regression leaves of a term, in each pattern.
func (r *regression) residuals(t term) []float64 {
	rest, sums := make([]float64, len(r.patterns)), make([]float64, len(r.sizes))
	for i, p := range r.patterns {
		rest[i] = t.of[p.levels[t.member]]
		sums[r.strata[i]] += p.weight * rest[i]
	}
	floats.Div(sums, r.sizes)
	for i, stratum := range r.strata {
		rest[i] -= sums[stratum]
	}
	for _, b := range r.basis {
		floats.AddScaled(rest, -r.dot(rest, b), b)
	}
	return rest
}

func (r *regression) dot(a, b []float64) (sum float64) {
	for i := range r.patterns {
		sum += r.patterns[i].weight * a[i] * b[i]
	}
	return sum
}

// varies tells residuals from rounding errors.
func (r *regression) varies(residuals []float64) bool { return r.dot(residuals, residuals) > 1e-9 }

// freedom is the observations less the parameters.
func (r *regression) freedom() float64 {
	return floats.Sum(r.sizes) - float64(len(r.sizes)+len(r.basis))
}

// variance is the unbiased estimate of what is left of some terms, summed. It needs some freedom.
func (r *regression) variance(terms []term) (sum float64) {
	for _, t := range terms {
		if rest := r.residuals(t); r.varies(rest) {
			sum += r.dot(rest, rest)
		}
	}
	return sum / r.freedom()
}

// slope returns that of y on x with all else held, and how many standard errors it is from 0 by the score test.
func (r *regression) slope(x, y term) (slope, errors float64) {
	dx, dy := r.residuals(x), r.residuals(y)
	if !r.varies(dx) || !r.varies(dy) {
		return 0, 0
	}
	xx, xy := r.dot(dx, dx), r.dot(dx, dy)
	return xy / xx, xy * math.Sqrt(r.freedom()/(xx*r.dot(dy, dy)))
}
