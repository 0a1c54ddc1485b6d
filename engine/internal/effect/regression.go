package effect

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
)

// pattern stands for the rows that have the same terms.
type pattern struct {
	terms []float64
	// cases is their weight, and sum and squares are those of their outcomes.
	cases, sum, squares float64
}

// regression is linear if it has a variance, and else logistic. Each coefficient has a normal prior around 0.
type regression struct {
	patterns []pattern
	variance float64
}

// fitted is Laplace's approximation to a regression's posterior, which is exact for a linear one.
type fitted struct {
	regression
	// deviations are the prior's.
	deviations, mode []float64
	// root is the Cholesky factor of the precision.
	root blas64.Triangular
	// evidence is the log of the marginal likelihood, up to a constant.
	evidence float64
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// likelihood returns the log-likelihood of a pattern with the given predictor, its slope, and its curvature.
func (r regression) likelihood(p pattern, predictor float64) (log, slope, curvature float64) {
	if r.variance > 0 {
		log = -(p.squares - 2*predictor*p.sum + p.cases*predictor*predictor) / 2
		return log / r.variance, (p.sum - p.cases*predictor) / r.variance, p.cases / r.variance
	}
	chance := logistic(predictor)
	log = p.sum*predictor - p.cases*(max(predictor, 0)-math.Log(max(chance, 1-chance)))
	return log, p.sum - p.cases*chance, p.cases * chance * (1 - chance)
}

// logPosterior also gives the gradient, and each pattern's curvature.
func (r regression) logPosterior(coefficients, deviations, gradient, curvatures []float64) (total float64) {
	for i, c := range coefficients {
		gradient[i] = -c / (deviations[i] * deviations[i])
		total += gradient[i] * c / 2
	}
	for i, p := range r.patterns {
		log, slope, curvature := r.likelihood(p, floats.Dot(p.terms, coefficients))
		floats.AddScaled(gradient, slope, p.terms)
		total, curvatures[i] = total+log, curvature
	}
	return total
}

func (r regression) precisionRoot(deviations, curvatures []float64) blas64.Triangular {
	n := len(deviations)
	precision := blas64.Symmetric{N: n, Stride: n, Uplo: blas.Upper, Data: make([]float64, n*n)}
	for i, p := range r.patterns {
		blas64.Syr(curvatures[i], vector(p.terms), precision)
	}
	for i, deviation := range deviations {
		const rounding = 1e-12 // keeps the matrix definite, however many the cases
		precision.Data[i*n+i] += 1/(deviation*deviation) + rounding*precision.Data[i*n+i]
	}
	root, _ := lapack64.Potrf(precision)
	return root
}

// fit climbs by Newton's method from a start, under a prior with the given standard deviations.
func (r regression) fit(start, deviations []float64) fitted {
	const mostSteps, mostHalvings, negligibleGain = 50, 30, 0.01
	f := fitted{regression: r, deviations: deviations, mode: slices.Clone(start)}
	gradient, curvatures := make([]float64, len(start)), make([]float64, len(r.patterns))
	f.evidence = r.logPosterior(f.mode, deviations, gradient, curvatures)
	for range mostSteps {
		f.root = r.precisionRoot(deviations, curvatures)
		step := slices.Clone(gradient)
		blas64.Trsv(blas.Trans, f.root, vector(step))
		gain := floats.Dot(step, step) / 2
		blas64.Trsv(blas.NoTrans, f.root, vector(step))
		floats.Add(f.mode, step)
		if gain < negligibleGain || r.variance > 0 {
			f.evidence += gain
			break
		}
		before := f.evidence
		for range mostHalvings {
			if f.evidence = r.logPosterior(f.mode, deviations, gradient, curvatures); f.evidence >= before {
				break
			}
			floats.Scale(0.5, step)
			floats.Sub(f.mode, step)
		}
	}
	for i, deviation := range deviations {
		f.evidence -= math.Log(deviation * f.root.Data[i*f.root.Stride+i])
	}
	return f
}

// residualVariance is that of a linear regression, with its degrees of freedom. It is found by turns with the coefficients.
func (r regression) residualVariance(deviations []float64) (variance, freedom float64) {
	const turns, least = 3, 1e-8
	for range turns {
		f := r.fit(make([]float64, len(deviations)), deviations)
		misfit := 0.0
		freedom = -f.parameters()
		for _, p := range r.patterns {
			log, _, _ := r.likelihood(p, floats.Dot(p.terms, f.mode))
			misfit, freedom = misfit-2*log*r.variance, freedom+p.cases
		}
		freedom = max(freedom, 1)
		r.variance = max(misfit/freedom, least)
	}
	return r.variance, freedom
}

// parameters is the effective number of coefficients: those that the data settle count as one.
func (f fitted) parameters() (count float64) {
	inverse := f.root
	inverse.Data = slices.Clone(inverse.Data)
	covariance, _ := lapack64.Potri(inverse)
	for i, deviation := range f.deviations {
		count += 1 - covariance.Data[i*covariance.Stride+i]/(deviation*deviation)
	}
	return count
}

func vector(x []float64) blas64.Vector { return blas64.Vector{N: len(x), Inc: 1, Data: x} }
