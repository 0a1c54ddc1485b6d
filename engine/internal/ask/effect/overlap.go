package effect

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/model/regress"
)

// casesNear counts those with the cause at a setting or, for a number, within a quarter of the contrast or of the quartiles' distance.
func (a *analysis) casesNear(setting float64) (cases float64) {
	reach := 0.0
	if a.cause.IsNumber() {
		reach = max(math.Abs(a.to-a.from), a.cause.Quantile(0.75)-a.cause.Quantile(0.25)) / 4
	}
	for _, row := range a.completeRows() {
		if math.Abs(regress.CellAt(a.cause.Column, row)-setting) <= reach {
			cases += a.data.Weight(row)
		}
	}
	return cases
}

// sides says on which side of the contrast each row lies, if on either. For a number, that is the nearer.
func (a *analysis) sides() regress.Response {
	sides := regress.Response{Rows: regress.Rows{Data: a.fillings[0]}, Logistic: true}
	for _, row := range a.completeRows() {
		if cell := regress.CellAt(a.cause.Column, row); a.cause.IsNumber() || cell == a.from || cell == a.to {
			sides.Index, sides.Values = append(sides.Index, row), append(sides.Values, indicator(math.Abs(cell-a.to) < math.Abs(cell-a.from)))
		}
	}
	return sides
}

// comparable is the share of cases that could have been on either side, given their covariates. Each side must be
// at least a tenth as likely for them as it is in the whole table, by a logistic regression of the side (the propensity score).
func (a *analysis) comparable(set []int) float64 {
	const leastRatio = 0.1
	sides, everyone := a.sides(), allRows(a.fillings[0])
	chances := regress.Fit(sides, regress.MainBlocks(a.covariates(set)), exposureDraws, a.random()).Predict(everyone)
	usual := stat.Mean(sides.Values, sides.Weights())
	for row, chance := range chances {
		chances[row] = indicator(chance >= leastRatio*usual && 1-chance >= leastRatio*(1-usual))
	}
	return stat.Mean(chances, everyone.Weights())
}
