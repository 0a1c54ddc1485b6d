package fit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
)

const (
	// fullRow is the most cases that one row of a table counts as in the regression. No row
	// follows a regression exactly, so the commonest must not decide it for the others.
	fullRow = 16
	// evenCases is how many imaginary cases pull a regression's predictions toward equal chances.
	evenCases = 2
	// iterations of L-BFGS. More gain little, and only on large tables with many cases.
	iterations = 12
)

// logit is a multinomial logistic regression of a child on its parents, without interactions.
// Its effects form a matrix with a column for each state of the child. The first row is
// the intercept, and one follows for each state of each parent, the last parent first.
type logit struct {
	child   axis
	parents []axis
	leans   []float64 // of each parent
}

func logitOf(axes []axis, child int, parents []int, leans Leans) logit {
	return logit{
		axes[child], lists.Map(parents, func(p int) axis { return axes[p] }),
		lists.Map(parents, func(p int) float64 { return leans[dag.Arc{From: p, To: child}] }),
	}
}

// tally is the counts in one row of a table.
type tally struct {
	terms  []int // see logit.terms
	counts []float64
}

// regression is a fitted logit.
type regression struct {
	effects []float64
	even    float64 // the share of each prediction that is spread over all states
}

// size returns the number of rows of effects.
func (l logit) size() int {
	size := 1
	for _, parent := range l.parents {
		size += parent.states
	}
	return size
}

// terms appends where each row of effects begins that acts on one row of the table.
func (l logit) terms(terms []int, row int) []int {
	terms = append(terms, 0)
	first := 1
	for _, parent := range slices.Backward(l.parents) {
		terms = append(terms, (first+row%parent.states)*l.child.states)
		first, row = first+parent.states, row/parent.states
	}
	return terms
}

// scale turns standard normal values into effects with the prior's covariance.
// The map is symmetric, so it also carries a gradient back.
func (l logit) scale(effects []float64, spread float64) {
	states := l.child.states
	slopes := effects[states:]
	floats.Scale(spread, slopes)
	for row := range slices.Chunk(slopes, states) {
		l.child.favourTrend(row, 1)
	}
	for _, parent := range slices.Backward(l.parents) {
		for state := range states {
			parent.favourTrend(slopes[state:], states)
		}
		slopes = slopes[parent.states*states:]
	}
}

// fit finds the likeliest effects under a normal prior with the given standard deviation.
func (l logit) fit(tallies []tally, spread float64) regression {
	return l.fitAround(tallies, spread, l.centre())
}

// fitAround is fit with the prior centred elsewhere, in its own standard deviations.
func (l logit) fitAround(tallies []tally, spread float64, centre []float64) regression {
	r := regression{effects: make([]float64, l.size()*l.child.states)}
	var at []float64 // where loss was last called
	gradient, away := make([]float64, len(r.effects)), make([]float64, len(r.effects))
	loss := func(x []float64) float64 {
		at = append(at[:0], x...)
		copy(r.effects, x)
		l.scale(r.effects, spread)
		misfit := r.misfit(tallies, gradient)
		l.scale(gradient, spread)
		floats.SubTo(away, x, centre)
		floats.Add(gradient, away)
		return misfit + floats.Dot(away, away)/2
	}
	problem := optimize.Problem{Func: loss, Grad: func(into, x []float64) {
		if !slices.Equal(x, at) {
			loss(x)
		}
		copy(into, gradient)
	}}
	settings := &optimize.Settings{GradientThreshold: 0.01, MajorIterations: iterations}
	// A line search that stalls is an error, but leaves the best point so far.
	best, _ := optimize.Minimize(problem, centre, settings, &optimize.LBFGS{Store: 5})
	l.scale(best.X, spread)

	cases := 0.0
	for _, t := range tallies {
		cases += floats.Sum(t.counts)
	}
	return regression{best.X, evenCases / (evenCases + cases)}
}

// misfit returns the negative log-likelihood, and sets its gradient in the effects.
func (r regression) misfit(tallies []tally, gradient []float64) (misfit float64) {
	clear(gradient)
	chances := make([]float64, len(tallies[0].counts))
	for _, t := range tallies {
		r.predict(chances, t.terms)
		cases := floats.Sum(t.counts)
		weight := fullRow / (fullRow + cases)
		for state, count := range t.counts {
			if count > 0 {
				misfit -= weight * count * math.Log(max(chances[state], math.SmallestNonzeroFloat64))
			}
			for _, term := range t.terms {
				gradient[term+state] += weight * (cases*chances[state] - count)
			}
		}
	}
	return misfit
}

// predict sets the chance of each state of the child.
func (r regression) predict(chances []float64, terms []int) {
	for state := range chances {
		sum := 0.0
		for _, term := range terms {
			sum += r.effects[term+state]
		}
		chances[state] = sum
	}
	top := floats.Max(chances)
	for state, x := range chances {
		chances[state] = math.Exp(x - top)
	}
	floats.Scale((1-r.even)/floats.Sum(chances), chances)
	floats.AddConst(r.even/float64(len(chances)), chances)
}
