package regress

import (
	"math"

	"credence/engine/internal/base/quick"
)

// trials are what a logistic regression explains: in each row, so many ones among so many cases.
type trials struct {
	ones, cases []float64
	// logOdds are those of the present fit, and the others the log-likelihood's slope and curvature there.
	logOdds, residuals, curvatures []float64
}

// fit is the engine's one logistic fitter: Newton's method, as iteratively reweighted least squares. At each step solve reads
// the residuals and curvatures, and returns the log odds that a weighted linear regression fits to them.
// It ends when a step moves the fit by less than the tolerance, in squared standard errors.
func (t *trials) fit(tolerance float64, solve func() (logOdds []float64)) {
	const mostSteps, longestStep = 25, 2
	t.residuals, t.curvatures = append(t.residuals[:0], t.ones...), append(t.curvatures[:0], t.cases...)
	for range mostSteps {
		t.linearise()
		moved := 0.0
		for row, fitted := range solve() {
			move := fitted - t.logOdds[row]
			moved += t.curvatures[row] * move * move
			t.logOdds[row] += min(max(move, -longestStep), longestStep) // a full step can overshoot where the likelihood is flat
		}
		if moved < tolerance {
			return
		}
	}
}

func (t *trials) linearise() {
	for row, logOdds := range t.logOdds {
		chance := logistic(logOdds)
		t.residuals[row], t.curvatures[row] = t.ones[row]-t.cases[row]*chance, t.cases[row]*chance*(1-chance)
	}
}

func logistic(x float64) float64 {
	const neverQuite = 1e-30 // so that a chance has a log
	odds := quick.Exp(-math.Abs(x))
	if x < 0 {
		return (odds + neverQuite) / (1 + odds)
	}
	return 1 / (1 + odds)
}

func softplus(x float64) float64 { return (x+math.Abs(x))/2 + quick.Log(1+quick.Exp(-math.Abs(x))) }
