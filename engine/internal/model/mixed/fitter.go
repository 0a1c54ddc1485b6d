package mixed

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
	"credence/engine/internal/model/regress"
)

// Fitter draws fitted models of the families that the score rates. It is not safe for concurrent use.
type Fitter struct {
	// Scales has an entry for each variable.
	Scales []*Scale
	// Filled holds the rows that the models are fitted to, with their weights.
	Filled *dataset.Dataset

	asRead, view *dataset.Dataset
	leans        fit.Leans
	tables       *fit.Posterior
	// raters has an entry for each child, on the rows in which no experiment set it. It is nil if there is no such row.
	// judges weigh the forms, without survey weights where a table of counts is among them, as the score does.
	raters, judges []*rater
	families       map[uint64]*family
	// ofGroups fits the variables that belong to the group, from one row for each.
	ofGroups  *Fitter
	means     groupMeans
	asInGroup []*Conditional
}

// family is what all draws of one child given its parents share.
type family struct {
	child   int
	parents []int
	// weights are the posterior probabilities of the score's forms.
	weights []float64
	// ratios are those of the [regress.GroupRatios]. It is nil unless the child has a level for each group.
	ratios []float64
	// context holds the group means of the parents, and contextColumns their places in the raters' table.
	context        fit.Context
	contextColumns []int
	// widening multiplies the doubt about each coefficient, so that filled cells make nothing surer.
	widening float64
	coding   regress.Coding
	logits   [tableForm]*regress.States // by form, once needed
}

// NewFitter takes an arranged table, before and after its missing cells were filled.
func NewFitter(asRead, filled *dataset.Dataset, leans fit.Leans) *Fitter {
	asRead, filled = withoutWeightless(asRead).Weighted(), withoutWeightless(filled)
	weighted := filled.Weighted()
	view := View(weighted)
	scales, observed := make([]*Scale, view.Len()), make([]*dataset.Column, view.Len())
	for v, column := range view.Columns {
		scales[v] = newScale(weighted, view, v)
		observed[v] = &dataset.Column{Variable: column.Variable, Codes: slices.Clone(column.Codes[:asRead.Rows]), Set: asRead.Columns[v].Set}
		for row, code := range asRead.Columns[v].Codes {
			if code == dataset.Missing {
				observed[v].Codes[row] = code
			}
		}
	}
	asRead = asRead.With(observed)
	f := fitterOf(asRead, view, filled.With(view.Columns), scales, leans)
	if f.Filled = weighted; view.Groups != nil {
		f.ofGroups, f.asInGroup = fitterOf(fit.PerGroup(asRead), fit.PerGroup(view), view.OneRowPerGroup(), scales, leans), make([]*Conditional, view.Len())
	}
	return f
}

func withoutWeightless(data *dataset.Dataset) *dataset.Dataset {
	if data.Weights == nil {
		return data
	}
	var rows []int
	for row, weight := range data.Weights.Of {
		if weight > 0 {
			rows = append(rows, row)
		}
	}
	return data.Pick(rows)
}

func fitterOf(asRead, view, unweighted *dataset.Dataset, scales []*Scale, leans fit.Leans) *Fitter {
	f := &Fitter{
		Scales: scales, asRead: asRead, view: view, leans: leans, families: map[uint64]*family{},
		tables: fit.NewPosterior(asRead, view, 0, leans),
	}
	if view.Groups != nil {
		view, f.means = withGroupMeans(view)
	}
	f.raters = ratersOf(view)
	if f.judges = f.raters; view.Weights != nil && view.Groups == nil {
		f.judges = ratersOf(unweighted)
	}
	return f
}

func ratersOf(view *dataset.Dataset) []*rater {
	raters, whole := make([]*rater, view.Len()), newRater(view)
	for v := range raters {
		if unset := view.Unset(v); unset == view {
			raters[v] = whole
		} else if unset.Rows > 0 {
			raters[v] = newRater(unset)
		}
	}
	return raters
}

// Draw picks one of the score's forms by its posterior probability, and then draws that form's parameters.
func (f *Fitter) Draw(child int, parents []int, random *rand.Rand) *Conditional {
	if f.view.BelongsToGroup(child) {
		return f.ofGroups.Draw(child, parents, random)
	}
	fam, c := f.family(child, parents), &Conditional{child: child, scale: f.Scales[child]}
	switch form := network.Draw(fam.weights, random.Float64()); {
	case form == tableForm:
		c.chances = f.drawTable(fam, random)
	case f.view.Columns[child].Scale == dataset.Numeric:
		f.drawNormal(c, fam, form, random)
	default:
		c.chances = f.drawLogit(fam, form, random)
	}
	return c
}

func (f *Fitter) family(child int, parents []int) *family {
	key := dag.FamilyKey(child, parents)
	if fam := f.families[key]; fam != nil {
		return fam
	}
	fam, r := &family{child: child, weights: make([]float64, len(forms{}))}, f.judges[child]
	switch {
	case r == nil || f.view.States(child) < 2:
		fam.weights[tableForm] = 1
	case f.view.Groups != nil:
		fam.parents = slices.Sorted(slices.Values(parents))
		f.addContext(fam)
		fam.weighLevels(f.raters[child].ridge.Design)
	case len(parents) == 0 && f.view.Columns[child].Scale != dataset.Numeric:
		fam.weights[tableForm] = 1
	case len(parents) == 0:
		fam.weights[0] = 1
	default:
		fam.parents, r.family = slices.Sorted(slices.Values(parents)), append(r.family[:0], parents...)
		logs := r.weighForms(child, r.byTable(child))
		fam.weights = sharesOf(logs[:])
	}
	fam.widening, f.families[key] = f.widening(append(slices.Clone(fam.parents), child)), fam
	return fam
}

// widening goes by the share of the cases in which some variables were all observed.
func (f *Fitter) widening(variables []int) float64 {
	var all, known float64
	for row := range f.asRead.Rows {
		if all += f.asRead.Weight(row); !slices.ContainsFunc(variables, func(v int) bool { return f.asRead.Columns[v].Codes[row] == dataset.Missing }) {
			known += f.asRead.Weight(row)
		}
	}
	return math.Sqrt((1 + all) / (1 + known))
}

func (f *Fitter) drawTable(fam *family, random *rand.Rand) func(row []Point) []float64 {
	rowOf, states := f.tables.DrawRows(fam.child, fam.parents, random), lists.Map(fam.parents, f.view.States)
	return func(row []Point) []float64 {
		configuration := 0
		for i, p := range fam.parents {
			configuration = configuration*states[i] + int(row[p].State)
		}
		return rowOf(configuration)
	}
}

// drawNormal draws a linear regression of the child's score, with its intercept and its residual variance.
func (f *Fitter) drawNormal(c *Conditional, fam *family, form int, random *rand.Rand) {
	design, ratio := f.raters[fam.child].ridge.Design, 0
	if fam.ratios != nil {
		ratio = network.Draw(fam.ratios, random.Float64())
	}
	ridge := regress.Ridge{Design: design.WithGroupLevels(ratio)}
	ridge.Set(fam.child, fam.regressors(), form >= len(variances))
	fitForm(&ridge, form)
	leans := make([]float64, ridge.Inputs())
	for i := range leans {
		input := ridge.Input(i)
		if c.inputs = append(c.inputs, input); i < ridge.Straight {
			if lean := f.leans[dag.Arc{From: input.Variable, To: fam.child}]; lean != 0 {
				leans[i] = lean * math.Copysign(1, input.Of(1)-input.Of(0))
			}
		}
	}
	ridge.Lean(leans)
	coefficients, variance := ridge.Draw(0, ridge.Inputs(), fam.widening, random)
	cases := max(ridge.Observations/(fam.widening*fam.widening), 2)
	variance *= cases / distuv.ChiSquared{K: cases - 1, Src: random}.Rand()
	intercept := math.Sqrt(variance/cases) * random.NormFloat64()
	if fam.ratios != nil {
		intercept, c.levels = 0, design.DrawLevels(ratio, ridge.Output(0), c.inputs, coefficients, variance, random)
	}
	// The regression's output is the score standardised, which this undoes.
	output, unit := ridge.Output(0), c.scale.deviation
	if slope := output.Of(1) - output.Of(0); slope > 0 { // or else the rows that no experiment set are all alike
		unit, intercept = 1/slope, intercept-output.Of(0)
	}
	floats.Scale(unit, coefficients)
	floats.Scale(unit, c.levels)
	c.coefficients, c.intercept, c.deviation = coefficients, unit*intercept, unit*math.Sqrt(variance)
	f.foldContext(c)
}

func (f *Fitter) drawLogit(fam *family, form int, random *rand.Rand) func(row []Point) []float64 {
	if fam.logits[form] == nil {
		fam.logits[form] = f.fitLogit(fam, form)
	}
	drawn := fam.logits[form].Draw(fam.widening, random)
	cells, chances := make([]float64, len(fam.parents)), make([]float64, f.view.States(fam.child))
	var entries []regress.Entry
	return func(row []Point) []float64 {
		for i, p := range fam.parents {
			cells[i] = row[p].Score
		}
		if entries = fam.coding.Entries(entries, cells); fam.ratios != nil {
			entries = append(fam.context.Entries(entries, len(fam.coding.Spreads), groupOf(row)), drawn.Level(groupOf(row)))
		}
		drawn.Chances(entries, chances)
		return chances
	}
}

// fitLogit gives the log odds about the prior that the form's Gaussian regression implies by the linear discriminant.
func (f *Fitter) fitLogit(fam *family, form int) *regress.States {
	const interceptSpread, noCurve = 3, 1e-3
	design, spread := f.raters[fam.child].ridge.Design, 2*math.Sqrt(variances[form%len(variances)])
	data := design.Data
	prior := regress.StatesPrior{InterceptSpread: interceptSpread}
	if child := data.Columns[fam.child]; isOrdered(child) || len(child.States) == 2 {
		prior.Scores = regress.NormalScores(lists.Map(f.Scales[fam.child].States, func(g Group) float64 { return g.Share }))
		floats.Scale(1/math.Sqrt2, prior.Scores)
	}
	fam.coding = regress.Coding{} // every form has the same
	for _, p := range fam.parents {
		first, isNumber := 0, isOrdered(data.Columns[p])
		if isNumber {
			first = fam.coding.AddNumber()
		} else {
			first = fam.coding.AddStates(data.States(p), regress.Trend(design.Shares(p), false))
		}
		for _, unit := range fam.coding.Spreads[first:] {
			prior.Spreads, prior.Means = append(prior.Spreads, spread*unit), append(prior.Means, 0)
		}
		if prior.Means[first] = prior.Spreads[first] * f.leans[dag.Arc{From: p, To: fam.child}]; isNumber && form < len(variances) {
			prior.Spreads[first+1] = noCurve
		}
	}
	states, cells := data.States(fam.child), make([]float64, len(fam.parents))
	tallies, counts := make([]regress.Tally, data.Rows), make([]float64, data.Rows*states)
	for row := range tallies {
		for i, p := range fam.parents {
			cells[i] = regress.ScoreAt(data.Columns[p], row)
		}
		tallies[row] = regress.Tally{Entries: fam.coding.Entries(make([]regress.Entry, 0, 2*len(cells)), cells), Counts: counts[row*states:][:states]}
		tallies[row].Counts[data.Columns[fam.child].Codes[row]] = data.Weight(row)
	}
	if fam.ratios != nil {
		for row, group := range data.Groups.Of {
			tallies[row].Group, tallies[row].Entries = group, fam.context.Entries(tallies[row].Entries, len(fam.coding.Spreads), group)
		}
		return regress.FitInGroups(tallies, data.Groups.Count, fam.context.Extend(prior))
	}
	var fitted regress.States
	fitted.Fit(tallies, prior)
	return fitted.Compact()
}
