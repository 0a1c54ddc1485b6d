package mixed

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
	"credence/engine/internal/model/regress"
)

// Regression is one family's regression with its coefficients drawn from the posterior, by which missing cells are drawn.
type Regression struct {
	child           int
	inputs, outputs []*regress.Feature
	// For each output:
	coefficients [][]float64
	precisions   []float64
	// For each state of a child that is not Numeric:
	logShares []float64
	scores    [][]float64 // of the outputs

	x, logs []float64
}

// DrawRegressions draws the form of each wanted family of a [View] with no missing cell.
// It leaves nil for those that come out as a table, or have no parents.
func DrawRegressions(data *dataset.Dataset, g *dag.Graph, wanted func(child int) bool, random *rand.Rand) []*Regression {
	regressions := make([]*Regression, data.Len())
	whole := newRater(data)
	for child, column := range data.Columns {
		if len(g.Parents(child)) == 0 || !wanted(child) {
			continue
		}
		if column.Set == nil {
			regressions[child] = whole.drawRegression(child, g.Parents(child), random)
		} else if unset := data.Unset(child); unset.Rows > 0 {
			regressions[child] = newRater(unset).drawRegression(child, g.Parents(child), random)
		}
	}
	return regressions
}

func (r *rater) drawRegression(child int, parents []int, random *rand.Rand) *Regression {
	r.family = append(r.family[:0], parents...)
	forms := r.weighForms(child, r.byTable(child))
	form := network.Draw(sharesOf(forms[:]), random.Float64())
	if form == tableForm {
		return nil
	}
	ridge, inputs := &r.ridge, r.ridge.Straight
	if form >= len(variances) {
		inputs = ridge.Inputs()
	}
	fitForm(ridge, form)
	drawn := &Regression{child: child}
	for i := range inputs {
		drawn.inputs = append(drawn.inputs, ridge.Input(i))
	}
	for output := range ridge.Outputs() {
		coefficients, variance := ridge.Draw(output, inputs, 1, random)
		drawn.outputs, drawn.coefficients, drawn.precisions = append(drawn.outputs, ridge.Output(output)), append(drawn.coefficients, coefficients), append(drawn.precisions, 1/variance)
	}
	if column := ridge.Data.Columns[child]; column.Scale != dataset.Numeric {
		drawn.logShares = lists.Map(ridge.Shares(child), math.Log)
		for state := range column.States {
			cell := float64(state)
			if column.Values != nil {
				cell = column.Values[max(0, slices.Index(column.Codes, uint8(state)))]
			}
			drawn.scores = append(drawn.scores, lists.Map(drawn.outputs, func(f *regress.Feature) float64 { return f.Of(cell) }))
		}
	}
	return drawn
}

// LogLikelihood is that of the child's cell in a row. For a number, it is taken against the number's own distribution.
// For states it follows the linear discriminant, which is the logit that the Gaussian form implies.
func (r *Regression) LogLikelihood(columns []*dataset.Column, row int) float64 {
	if r.logShares == nil {
		return r.logRatio(0, r.outputs[0].Of(regress.ScoreAt(columns[r.child], row)), floats.Dot(r.coefficients[0], r.inputsAt(columns, row)))
	}
	logs := r.stateLogs(columns, row)
	return max(logs[columns[r.child].Codes[row]]-floats.LogSumExp(logs), leastLog)
}

func (r *Regression) logRatio(output int, z, mean float64) float64 {
	return (z*z - r.precisions[output]*(z-mean)*(z-mean)) / 2
}

// inputsAt and stateLogs, the log weights of the child's states, are valid until the next call.
func (r *Regression) inputsAt(columns []*dataset.Column, row int) []float64 {
	r.x = r.x[:0]
	for _, f := range r.inputs {
		r.x = append(r.x, f.Of(regress.ScoreAt(columns[f.Variable], row)))
	}
	return r.x
}

func (r *Regression) stateLogs(columns []*dataset.Column, row int) []float64 {
	x := r.inputsAt(columns, row)
	r.logs = append(r.logs[:0], r.logShares...)
	for output, coefficients := range r.coefficients {
		mean := floats.Dot(coefficients, x)
		for state, scores := range r.scores {
			r.logs[state] += r.logRatio(output, scores[output], mean)
		}
	}
	return r.logs
}

// leastLog stands for the log of 0, so that some cell can always be drawn.
const leastLog = -700
