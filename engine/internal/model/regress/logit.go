package regress

import (
	"math/rand/v2"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

// Entry is the value of one term in a row. The terms that a row does not list are zero.
type Entry struct {
	Term  int
	Value float64
}

// logit is a binary logistic regression under a fixed normal prior, at its posterior mode. It may be reset and used again.
type logit struct {
	trials
	entries           []Entry // of all rows, each in rising order of term
	ends              []int   // of each row among the entries
	means, precisions []float64
	coefficients      []float64
	root              matrix.Cholesky // the Cholesky factor of the posterior precision
	fitted            []float64
	// levelShifts has a row for each group whose level ends the coefficients: how far it falls for a unit of each of the others.
	levelShifts [][]float64
}

func (l *logit) reset() {
	l.entries, l.ends, l.ones, l.cases, l.means, l.precisions = l.entries[:0], l.ends[:0], l.ones[:0], l.cases[:0], l.means[:0], l.precisions[:0]
}

// addTerm returns the place of a new coefficient.
func (l *logit) addTerm(mean, precision float64) int {
	l.means, l.precisions = append(l.means, mean), append(l.precisions, precision)
	return len(l.means) - 1
}

// endRow makes a row of the entries that were appended since the last.
func (l *logit) endRow(ones, cases float64) {
	l.ends, l.ones, l.cases = append(l.ends, len(l.entries)), append(l.ones, ones), append(l.cases, cases)
}

// fit starts from the coefficients as they stand.
func (l *logit) fit() {
	l.logOdds = append(l.logOdds[:0], l.predict()...)
	l.trials.fit(0.05, l.solve)
}

// solve is one weighted ridge regression.
func (l *logit) solve() []float64 {
	l.setEquations()
	l.solveEquations()
	return l.predict()
}

// setEquations puts the normal equations in root and coefficients.
func (l *logit) setEquations() {
	l.root.Reset(len(l.means))
	l.root.Clear()
	for term, precision := range l.precisions {
		l.root.Row(term)[term], l.coefficients[term] = precision, precision*l.means[term]
	}
	start := 0
	for row, end := range l.ends {
		entries, curvature := l.entries[start:end], l.curvatures[row]
		pull := curvature*l.logOdds[row] + l.residuals[row]
		for i, e := range entries {
			l.coefficients[e.Term] += pull * e.Value
			products := l.root.Row(e.Term)
			for _, other := range entries[:i+1] {
				products[other.Term] += curvature * e.Value * other.Value
			}
		}
		start = end
	}
}

func (l *logit) solveEquations() {
	l.root.Factorise()
	l.root.Forward(l.coefficients)
	l.root.Backward(l.coefficients)
}

func (l *logit) predict() []float64 {
	l.fitted = lists.Resized(l.fitted, len(l.ends))
	start := 0
	for row, end := range l.ends {
		l.fitted[row], start = sumOf(l.entries[start:end], l.coefficients), end
	}
	return l.fitted
}

func sumOf(entries []Entry, coefficients []float64) (sum float64) {
	for _, e := range entries {
		sum += e.Value * coefficients[e.Term]
	}
	return sum
}

// logPosterior leaves out the constants.
func (l *logit) logPosterior() (log float64) {
	for row, logOdds := range l.fitted {
		log += l.ones[row]*logOdds - l.cases[row]*softplus(logOdds)
	}
	for term, coefficient := range l.coefficients {
		log -= l.precisions[term] * (coefficient - l.means[term]) * (coefficient - l.means[term]) / 2
	}
	return log
}

// draw draws coefficients by Laplace's approximation.
func (l *logit) draw(widening float64, random *rand.Rand) []float64 {
	noise := lists.Map(l.coefficients[:len(l.coefficients)-len(l.levelShifts)], func(float64) float64 { return random.NormFloat64() })
	l.root.Backward(noise)
	drawn := slices.Clone(l.coefficients)
	matrix.AddScaled(drawn[:len(noise)], widening, noise)
	for group, shifts := range l.levelShifts {
		drawn[len(noise)+group] -= widening * matrix.Dot(shifts, noise)
	}
	return drawn
}
