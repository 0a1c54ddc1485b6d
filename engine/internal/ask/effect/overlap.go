package effect

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// casesNear counts those with the cause at a setting or, for a number, within a quarter of the contrast or of the quartiles' distance.
func (a *analysis) casesNear(setting float64, rows regress.Rows) (cases float64) {
	reach := 0.0
	if a.cause.IsNumber() {
		reach = max(math.Abs(a.to-a.from), a.cause.Quantile(0.75)-a.cause.Quantile(0.25)) / 4
	}
	for _, row := range rows.Index {
		if math.Abs(regress.CellAt(a.cause.Column, row)-setting) <= reach {
			cases += float64(a.data.CasesIn(row))
		}
	}
	return cases
}

// sides says on which side of the contrast each row lies, if on either. For a number, that is the nearer.
func (a *analysis) sides(rows regress.Rows) regress.Response {
	rows = a.onEitherSide(observing(rows, a.cause, a.outcome.variable))
	return regress.Response{Rows: rows, Logistic: true, Values: cellsOf(rows, a.cause, a.side)}
}

func (c contrast) side(cell float64) float64 {
	return indicator(math.Abs(cell-c.to) < math.Abs(cell-c.from))
}

// A propensity score is hardly shrunk, or its weights would leave part of each imbalance.
var propensityPrior = &regress.Prior{Weights: [...]float64{0, 0, 0, 1, 0.2, 0, 0}}

// propensities are each row's chance of being on the side of to, by a logistic regression on what is adjusted for.
func (a *analysis) propensities() []float64 {
	if a.chances == nil {
		rows := allRows(a.fillings[0])
		blocks := lists.Map(a.mainTerms(a.likeliest), func(terms regress.Terms) regress.Block { return regress.Block{Terms: terms, Prior: propensityPrior} })
		a.chances = regress.Fit(a.sides(rows), blocks, allDraws, a.random()).Predict(rows)
	}
	return a.chances
}

// comparable says which rows could have been on a side that they are not on. Their covariates must leave it a tenth as likely as it is in the whole table.
func (a *analysis) comparable(rows regress.Rows) []float64 {
	const leastRatio = 0.1
	sides := a.sides(allRows(rows.Data))
	usual, are := stat.Mean(sides.Values, sides.Weights()), make([]float64, len(rows.Index))
	for i, row := range rows.Index {
		cell, chance := regress.CellAt(rows.Data.Columns[a.cause.Index], row), a.propensities()[row]
		are[i] = indicator((cell == a.to || chance >= leastRatio*usual) && (cell == a.from || 1-chance >= leastRatio*(1-usual)))
	}
	return are
}

// fewCases on one side of a contrast are too few to compare.
const fewCases = 5

// subgroupCautions names the subgroups, other than any that is asked about, which are too thin on a side.
func (a *analysis) subgroupCautions() []Caution {
	var thin []string
	complete := regress.Rows{Data: a.data, Index: a.completeRows()}
	for _, state := range a.subgroups() {
		if rows := a.within(complete, state); a.isSplit() && state != a.subgroup && min(a.casesNear(a.from, rows), a.casesNear(a.to, rows)) < fewCases {
			thin = append(thin, "“"+a.among.States[state]+"”")
		}
	}
	if thin == nil {
		return nil
	}
	return []Caution{{"overlap", fmt.Sprintf("Where %s is %s, fewer than %d rows have one of the two values of %s. The effect there rests more on the model than on a comparison.",
		a.among.Name, briefly(thin), fewCases, a.cause.Name), []string{a.among.Name}}}
}

func (a *analysis) overlapCautions() (cautions []Caution) {
	const leastComparable = 0.7
	whom := ""
	if a.isSplit() {
		whom = a.whom()
	}
	for _, setting := range []float64{a.from, a.to} {
		if cases := a.casesNear(setting, a.compared(regress.Rows{Data: a.data, Index: a.completeRows()})); cases < fewCases {
			relation := "at"
			if a.cause.IsNumber() {
				relation = "near"
			}
			cautions = append(cautions, Caution{"overlap", fmt.Sprintf("The table has %s with %s %s %s%s, so the effect rests more on the model than on a comparison.",
				words.Counted(int(cases), "row"), a.cause.Name, relation, a.quote(setting), whom), []string{a.cause.Name}})
		}
	}
	if cautions != nil || len(a.likeliest) == 0 {
		return cautions
	}
	rows := a.asked(a.fillings[0])
	are := a.comparable(rows)
	share := stat.Mean(are, rows.Weights())
	if share >= leastComparable {
		return nil
	}
	text := fmt.Sprintf("%s of the rows have next to no comparable row with the other value of %s, given what is adjusted for. For them the effect is extrapolated.",
		percent(1-share), a.cause.Name)
	if share > 0 {
		text += fmt.Sprintf(" It can speak for the other %s, %s.", percent(share), a.mark(rows, are))
	}
	for _, side := range []float64{a.to, a.from} {
		had := population{among: a.cause}.within(rows, int(side))
		if !a.cause.IsNumber() && a.among == nil && stat.Mean(a.comparable(had), had.Weights()) >= leastComparable {
			text += fmt.Sprintf(" Those whose %s is %s can be compared: ask for the effect among them.", a.cause.Name, a.quote(side))
		}
	}
	return []Caution{{"overlap", text, []string{a.cause.Name}}}
}

// mark names the state, or the bin, that most sets the comparable rows apart from the rest.
func (a *analysis) mark(rows regress.Rows, areComparable []float64) (text string) {
	weights, widest := rows.Weights(), math.Inf(-1)
	for _, v := range a.likeliest {
		var cases [2][dataset.MaxStates]float64
		column := rows.Data.Columns[v]
		for i, row := range rows.Index {
			cases[int(areComparable[i])][column.Codes[row]] += weights[i]
		}
		rest, inside := floats.Sum(cases[0][:]), floats.Sum(cases[1][:])
		for state, name := range column.States {
			if gap := cases[1][state]/inside - cases[0][state]/rest; gap > widest {
				widest, text = gap, fmt.Sprintf("of whom %s have %s “%s”, against %s of the rest", percent(cases[1][state]/inside), column.Name, name, percent(cases[0][state]/rest))
			}
		}
	}
	return text
}
