package regress

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

// Response is what is regressed: a value for each of some rows.
type Response struct {
	Rows
	Values []float64
	// Logistic says that the values are 0 or 1, and that the terms add up to log odds.
	Logistic bool
	// Grouped gives each group of the table a level of its own. It is for a linear regression.
	// Within leaves those levels free, so that only rows of the same group are compared.
	Grouped, Within bool
}

// logitDeviation is that of the logistic distribution. It stands for the residuals' in a logistic regression, so that one prior serves both kinds.
const logitDeviation = math.Pi / 1.7320508075688772

// working is a weighted linear regression: the response itself, standardised, or else
// the one that matches a logistic likelihood around some fit, as in Newton's method.
type working struct {
	Rows
	values, weights []float64
	// hasUnitVariance says that a row's variance is known to be 1 over its weight.
	hasUnitVariance bool
	// ratio is the variance of the groups' levels over that of the residuals.
	ratio float64
}

// trialsAt takes each row's predictor, in units of logitDeviation.
func (y Response) trialsAt(predictors []float64) *trials {
	t := &trials{cases: y.Weights(), logOdds: floats.ScaleTo(make([]float64, len(predictors)), logitDeviation, predictors)}
	t.ones = floats.MulTo(make([]float64, len(predictors)), t.cases, y.Values)
	t.residuals, t.curvatures = make([]float64, len(predictors)), make([]float64, len(predictors))
	return t
}

// linearised takes trials whose slopes and curvatures are worked out, and may raise the latter.
//
// Far from the usual log odds the likelihood is flat, so its curvature there makes the strongest effects look doubtful
// (Hauck and Donner, 1977). A row's curvature is therefore at least half its mean over the way back to the usual log odds.
func (y Response) linearised(t *trials) working {
	w := working{Rows: y.Rows, values: make([]float64, len(t.logOdds)), weights: make([]float64, len(t.logOdds)), hasUnitVariance: true}
	usual := y.logOdds()
	atUsual := softplus(usual)
	for i, logOdds := range t.logOdds {
		if way := usual - logOdds; math.Abs(way) > 0.1 {
			t.curvatures[i] = max(t.curvatures[i], t.cases[i]*(atUsual-softplus(logOdds)-logistic(logOdds)*way)/(way*way))
		}
		w.values[i], w.weights[i] = (logOdds+t.residuals[i]/t.curvatures[i])/logitDeviation, t.curvatures[i]*logitDeviation*logitDeviation
	}
	return w
}

// logOdds are those of a 1 in all the rows, with half a case added to each side.
func (y Response) logOdds() float64 {
	weights := y.Weights()
	ones := matrix.Dot(y.Values, weights)
	return math.Log((ones + 0.5) / (floats.Sum(weights) - ones + 0.5))
}

// moments are all that a linear regression needs of its rows.
type moments struct {
	// cross is XᵀWX, and withResponse XᵀWy.
	cross           [][]float64
	withResponse    []float64
	squares, cases  float64
	hasUnitVariance bool
}

func newMoments(width int) *moments {
	m := &moments{cross: make([][]float64, width), withResponse: make([]float64, width)}
	for i := range m.cross {
		m.cross[i] = make([]float64, width)
	}
	return m
}

// momentsOf reads the rows once, and returns the moments of each of several designs.
func (w working) momentsOf(designs ...[]Terms) []*moments {
	all := lists.Map(designs, func(design []Terms) *moments { return newMoments(widthOf(design)) })
	var s sheet
	var weighted []float64
	var groups groupTotals
	sums := make([][][]float64, len(all)) // by design, term and group
	if w.ratio > 0 {
		groups = w.groupTotals()
		for d, m := range all {
			sums[d] = lists.Map(m.cross, func([]float64) []float64 { return make([]float64, len(groups.sizes)) })
		}
	}
	for b := range w.batches() {
		weights, values := b.part(w.weights), b.part(w.values)
		weighted = lists.Resized(weighted, len(weights))
		for d, m := range all {
			terms := s.of(b, designs[d]...)
			for i, term := range terms {
				floats.MulTo(weighted, weights, term)
				m.withResponse[i] += matrix.Dot(weighted, values)
				for row := 0; w.ratio > 0 && row < len(weighted); row++ {
					sums[d][i][groups.of[b.start+row]] += weighted[row]
				}
				for j, other := range terms[:i+1] {
					m.cross[i][j] += matrix.Dot(weighted, other)
				}
			}
		}
	}
	squares, cases := matrix.Dot(floats.MulTo(make([]float64, len(w.values)), w.weights, w.values), w.values), floats.Sum(w.weights)
	for d, m := range all {
		if m.squares, m.cases, m.hasUnitVariance = squares, cases, w.hasUnitVariance; w.ratio > 0 {
			m.sumOutLevels(groups, sums[d], w.ratio)
		}
		for i, row := range m.cross {
			for j, product := range row[:i] {
				m.cross[j][i] = product
			}
		}
	}
	return all
}

func widthOf(design []Terms) (width int) {
	for _, terms := range design {
		width += terms.Width
	}
	return width
}
