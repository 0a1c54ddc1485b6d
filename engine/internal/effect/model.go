package effect

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/dataset"
	"credence/engine/internal/lists"
	"credence/engine/internal/network"
)

// form is one prior for a model: the standard deviation of the cause's main terms, in
// log odds, and the share of a main term's that detail and interactions get.
type form struct {
	cause, detail float64
	// The form's prior probability, in a graph in which the cause leads to the outcome and in one where it does not.
	ifLeads, ifNot float64
}

// forms run from wide to narrow. None is a spike at zero, so that no effect is surely zero for being weak.
var forms = []form{
	{cause: 5, detail: 0.7, ifLeads: 0.18, ifNot: 0.05},
	{cause: 5, detail: 0.3, ifLeads: 0.18, ifNot: 0.05},
	{cause: 1.5, detail: 0.7, ifLeads: 0.29, ifNot: 0.3},
	{cause: 1.5, detail: 0.3, ifLeads: 0.29, ifNot: 0.3},
	{cause: 0.6, detail: 0.3, ifLeads: 0.06, ifNot: 0.3},
}

const (
	interceptDeviation, covariateDeviation = 4, 3
	// logitDeviation is that of the logistic distribution. A number is scaled to it, so that one prior serves both kinds of outcome.
	logitDeviation = 1.8
	// mostInteractions is how many of the covariates' terms may change the cause's effect.
	mostInteractions = 24
	// mostAveraged is how many rows an effect is averaged over.
	mostAveraged = 400
)

// covariate is a variable to adjust for.
type covariate struct {
	*variable
	basis
}

// model is the posterior of a regression of the outcome on the cause and some covariates. Its terms
// are an intercept and the covariates', then the cause's, then the interactions of the two.
type model struct {
	contrast
	causeBasis basis
	// The cause's terms begin at causeAt. modifiers are the places of the terms that interact with it.
	causeAt   int
	modifiers []int
	walks     []*walk // one for each form
	averaged  []pattern
	// A mean's unit in the regression, and the degrees of freedom of its residuals.
	unit, freedom float64
}

// newModel regresses on some rows of a table, none of which lacks a cell that it needs.
func newModel(c contrast, covariates []covariate, data *dataset.Dataset, rows []int) *model {
	m := &model{contrast: c, causeBasis: basisOf(c.cause, c.from, c.to), causeAt: 1, unit: 1}
	for _, z := range covariates {
		for i := 0; i < z.main && len(m.modifiers) < mostInteractions; i++ {
			m.modifiers = append(m.modifiers, m.causeAt+i)
		}
		m.causeAt += z.width()
	}
	var centre float64
	r := regression{}
	if c.outcome.isMean() {
		centre, m.unit = c.outcome.meanAndDeviation()
		m.unit /= logitDeviation
		r.variance = 1
	}
	r.patterns = m.tabulate(covariates, data, rows, centre)
	if c.outcome.isMean() {
		r.variance, m.freedom = r.residualVariance(m.deviations(covariates, forms[1]))
	}
	start := make([]float64, m.width())
	for _, f := range forms {
		w := &walk{fitted: r.fit(start, m.deviations(covariates, f))}
		m.walks, start = append(m.walks, w), w.mode
	}
	m.averaged = thinned(r.patterns)
	return m
}

func (m *model) width() int { return m.causeAt + m.causeBasis.width() + len(m.modifiers) }

// lean is the cause's part in an interaction. It differs by 1 between the two sides of a contrast of states.
func (m *model) lean(c cell, terms []float64) float64 {
	if m.cause.isNumber() {
		return terms[0]
	}
	return (indicator(c == m.to) - indicator(c == m.from)) / 2
}

// tabulate gathers the rows that are alike.
func (m *model) tabulate(covariates []covariate, data *dataset.Dataset, rows []int, centre float64) (patterns []pattern) {
	columns := append(lists.Map(covariates, func(z covariate) *dataset.Column { return data.Columns[z.index] }), data.Columns[m.cause.index])
	places, cells := map[string]int{}, make([]cell, len(columns))
	var key []byte
	for _, row := range rows {
		key = key[:0]
		for i, column := range columns {
			cells[i] = cellAt(column, row)
			key = binary.AppendUvarint(append(key, cells[i].code), math.Float64bits(cells[i].value))
		}
		place, known := places[string(key)]
		if !known {
			place, places[string(key)] = len(patterns), len(patterns)
			patterns = append(patterns, pattern{terms: m.terms(covariates, cells)})
		}
		p, cases, y := &patterns[place], float64(data.CasesIn(row)), (m.outcome.at(data.Columns[m.outcome.index], row)-centre)/m.unit
		p.cases, p.sum, p.squares = p.cases+cases, p.sum+cases*y, p.squares+cases*y*y
	}
	return patterns
}

// terms takes the covariates' cells and then the cause's.
func (m *model) terms(covariates []covariate, cells []cell) []float64 {
	terms := make([]float64, m.width())
	terms[0] = 1
	rest, cause := terms[1:], cells[len(covariates)]
	for i, z := range covariates {
		z.write(rest, cells[i])
		rest = rest[z.width():]
	}
	m.causeBasis.write(rest, cause)
	for i, modifier := range m.modifiers {
		rest[m.causeBasis.width()+i] = m.lean(cause, rest) * terms[modifier]
	}
	return terms
}

func (m *model) deviations(covariates []covariate, f form) []float64 {
	deviations := []float64{interceptDeviation}
	add := func(b basis, deviation float64) {
		deviations = append(deviations, slices.Repeat([]float64{deviation}, b.main)...)
		deviations = append(deviations, slices.Repeat([]float64{f.detail * deviation}, b.detail)...)
	}
	for _, z := range covariates {
		add(z.basis, covariateDeviation)
	}
	add(m.causeBasis, f.cause)
	add(basis{detail: len(m.modifiers)}, f.cause)
	return deviations
}

// thinned is a systematic sample of the patterns, by their cases.
func thinned(patterns []pattern) (kept []pattern) {
	if len(patterns) <= mostAveraged {
		return patterns
	}
	total, passed := 0.0, 0.0
	for _, p := range patterns {
		total += p.cases
	}
	for _, p := range patterns {
		before := math.Round(passed)
		passed += p.cases / total * mostAveraged
		if p.cases = math.Round(passed) - before; p.cases > 0 {
			kept = append(kept, p)
		}
	}
	return kept
}

// draw returns, from the posterior, the change in the outcome as the cause goes from its first setting to each of the given ones.
// The change is averaged over the table's covariates, which is the g-formula (Robins, 1986).
func (m *model) draw(leads bool, settings []cell, random *rand.Rand) []float64 {
	coefficients := m.drawCoefficients(leads, random)
	ofCause, ofInteractions := coefficients[m.causeAt:][:m.causeBasis.width()], coefficients[m.causeAt+m.causeBasis.width():]
	settings = append([]cell{m.from}, settings...)
	shifts, leans, means := make([]float64, len(settings)), make([]float64, len(settings)), make([]float64, len(settings))
	for i, setting := range settings {
		terms := m.causeBasis.of(setting)
		shifts[i], leans[i] = floats.Dot(terms, ofCause), m.lean(setting, terms)
	}
	total := 0.0
	for _, p := range m.averaged {
		base, slope := floats.Dot(p.terms[:m.causeAt], coefficients[:m.causeAt]), 0.0
		for i, modifier := range m.modifiers {
			slope += ofInteractions[i] * p.terms[modifier]
		}
		for i := range means {
			expected := base + shifts[i] + leans[i]*slope
			if !m.outcome.isMean() {
				expected = logistic(expected)
			}
			means[i] += p.cases * expected
		}
		total += p.cases
	}
	floats.AddConst(-means[0], means)
	floats.Scale(m.unit/total, means)
	return means[1:]
}

// drawCoefficients first draws a form.
func (m *model) drawCoefficients(leads bool, random *rand.Rand) []float64 {
	logs := make([]float64, len(forms))
	for i, f := range forms {
		prior := f.ifNot
		if leads {
			prior = f.ifLeads
		}
		logs[i] = math.Log(prior) + m.walks[i].evidence
	}
	total := floats.LogSumExp(logs)
	w := m.walks[network.Draw(lists.Map(logs, func(log float64) float64 { return math.Exp(log - total) }), random.Float64())]
	drawn := w.draw(random)
	if m.outcome.isMean() { // doubt about the residuals' variance makes it Student's t
		floats.Sub(drawn, w.mode)
		floats.AddScaledTo(drawn, w.mode, math.Sqrt(m.freedom/distuv.ChiSquared{K: m.freedom, Src: random}.Rand()), drawn)
	}
	return drawn
}
