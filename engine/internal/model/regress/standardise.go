package regress

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

// Changes draws how the mean response of a linear regression over some rows changes when one variable is set to each of
// some cells, rather than to from. This is the g-formula (Robins, 1986). It returns the draws by cell.
func (p *Posterior) Changes(rows Rows, variable int, from float64, to []float64) [][]float64 {
	base := p.meanTerms(rows, Setting{variable, from})
	return lists.Map(to, func(cell float64) []float64 {
		contrast := p.meanTerms(rows, Setting{variable, cell})
		floats.Sub(contrast, base)
		draws := lists.Map(p.draws, func(coefficients []float64) float64 { return matrix.Dot(contrast, coefficients) })
		mean, widening := stat.Mean(draws, nil), p.widening(contrast)
		return lists.Map(draws, func(draw float64) float64 { return p.unit.deviation * (mean + widening*(draw-mean)) })
	})
}

// MeanResponse is that of some rows as they are: the mean of the fit, and of the residuals of those among them that were fitted.
func (p *Posterior) MeanResponse(rows Rows) float64 {
	fitted, weights := p.Predict(rows), rows.Weights()
	var residuals, cases float64
	for i, row := range rows.Index {
		if at, isFitted := slices.BinarySearch(p.response.Index, row); isFitted {
			residuals, cases = residuals+weights[i]*(p.response.Values[at]-fitted[i]), cases+weights[i]
		}
	}
	return stat.Mean(fitted, weights) + residuals/cmp.Or(cases, 1)
}

// reading returns the terms that read a variable, and their places among all terms.
func (p *Posterior) reading(variable int) (design []Terms, places []int) {
	start := 0
	for _, block := range p.blocks {
		if slices.Contains(block.reads, variable) {
			design = append(design, block.Terms)
			for i := range block.Width {
				places = append(places, start+i)
			}
		}
		start += block.Width
	}
	return design, places
}

// meanTerms averages the terms that a setting bears on, and leaves the others at 0.
func (p *Posterior) meanTerms(rows Rows, setting Setting) []float64 {
	means, weights := make([]float64, len(p.coefficients)), rows.Weights()
	design, places := p.reading(setting.Variable)
	var s sheet
	for b := range rows.batches() {
		b.setting = &setting
		for i, term := range s.of(b, design...) {
			means[places[i]] += matrix.Dot(term, b.part(weights))
		}
	}
	floats.Scale(1/floats.Sum(weights), means)
	return means
}

// widening is how much less sure a contrast of the coefficients is than equal variances imply, because
// the rows that it rests on have the larger residuals or survey weights (White, 1980). It never narrows an interval.
func (p *Posterior) widening(contrast []float64) float64 {
	if p.response.Grouped { // the residuals then hold the groups' levels
		return 1
	}
	if p.root == nil {
		p.root = &matrix.Cholesky{}
		p.root.Reset(len(p.chain.cross))
		for i, row := range p.chain.cross {
			copy(p.root.Row(i), row)
			p.root.Row(i)[i] += p.precisions[i]
		}
		p.root.Factorise()
		p.squaredResiduals = lists.Map(p.response.Values, p.unit.of)
		floats.Sub(p.squaredResiduals, p.predictors(p.response.Rows))
		floats.Mul(p.squaredResiduals, p.squaredResiduals)
	}
	solved := slices.Clone(contrast)
	p.root.Forward(solved)
	p.root.Backward(solved)
	influences, weights := combine(p.response.Rows, p.design(), solved), p.response.Weights()
	floats.Mul(influences, influences)
	floats.Mul(influences, weights)
	surveyed := floats.MulTo(make([]float64, len(weights)), p.squaredResiduals, lists.Map(p.response.Index, p.response.Data.SurveyWeight))
	if ratio := stat.Mean(surveyed, influences) / stat.Mean(p.squaredResiduals, weights); ratio > 1 {
		return math.Sqrt(ratio)
	}
	return 1
}

// MeanProbabilities is the g-formula of a logistic regression. It draws the mean probability over some rows under each setting of a variable.
func (p *Posterior) MeanProbabilities(rows Rows, variable int, cells []float64) [][]float64 {
	rows, weights := rows.thinned()
	means := lists.Map(cells, func(float64) []float64 { return make([]float64, len(p.draws)) })
	design := p.design()
	changing, places := p.reading(variable)
	var all sheet
	var rest, sum []float64
	set := make([]sheet, len(cells))
	for b := range rows.batches() {
		for i, cell := range cells {
			b.setting = &Setting{variable, cell}
			set[i].of(b, changing...)
		}
		terms := all.of(b, design...)
		for _, place := range places {
			clear(terms[place])
		}
		for d, coefficients := range p.draws {
			rest = lists.Resized(rest, len(b.Index))
			clear(rest)
			for i, coefficient := range coefficients {
				if coefficient != 0 {
					matrix.AddScaled(rest, coefficient, terms[i])
				}
			}
			for i := range cells {
				sum = append(sum[:0], rest...)
				for k, place := range places {
					if coefficients[place] != 0 {
						matrix.AddScaled(sum, coefficients[place], set[i].terms[k])
					}
				}
				for row, weight := range b.part(weights) {
					means[i][d] += weight * p.expected(sum[row])
				}
			}
		}
	}
	return means
}

// thinned returns all the rows if they are few, and else some that are evenly spaced by their cases, with weights that sum to 1.
// Parts of a table share one allowance of rows, so that all its subgroups cost about what the whole does.
func (r Rows) thinned() (Rows, []float64) {
	const ofWhole, ofAnyPart = 500, 100
	mostRows := float64(max(ofWhole*len(r.Index)/r.Data.Rows, ofAnyPart))
	weights := r.Weights()
	floats.Scale(1/floats.Sum(weights), weights)
	if float64(len(r.Index)) <= mostRows {
		return r, weights
	}
	kept, passed := Rows{Data: r.Data}, 0.0
	var shares []float64
	for i, row := range r.Index {
		before := math.Round(passed)
		passed += weights[i] * mostRows
		if count := math.Round(passed) - before; count > 0 {
			kept.Index, shares = append(kept.Index, row), append(shares, count/mostRows)
		}
	}
	return kept, shares
}
