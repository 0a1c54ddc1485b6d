package regress

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

// Posterior is a fitted regression.
type Posterior struct {
	response Response
	// unit turns a linear regression's standardised values back into the response's own.
	unit   standardiser
	blocks []Block
	chain  *chain
	// ratio is that of a grouped response's levels, as the fit before this one left it.
	ratio float64

	draws [][]float64 // posterior draws of the coefficients
	// These are means over the draws. precisions are the prior's, at each block's mean variance.
	coefficients, precisions []float64
	variance                 float64

	// These are worked out when first needed. root is that of the coefficients' precision.
	root             *matrix.Cholesky
	squaredResiduals []float64
}

// Fit makes so many draws from the regression on an intercept and some blocks. There must be a row.
func Fit(y Response, blocks []Block, draws int, random *rand.Rand) *Posterior {
	if y.Grouped { // the ratio of the levels needs residuals
		return constantFit(y).refit(blocks, nil, pilotDraws, random).refit(nil, nil, draws, random)
	}
	return constantFit(y).refit(blocks, nil, draws, random)
}

// constantFit has the intercept alone, and no draws.
func constantFit(y Response) *Posterior {
	p := &Posterior{response: y, unit: standardiser{0, logitDeviation}, blocks: []Block{{intercept, Flat}}, coefficients: []float64{0}, variance: 1}
	if y.Logistic {
		p.coefficients[0] = y.logOdds() / logitDeviation
	} else {
		p.unit = standardiserOf(y.Values, y.Weights())
	}
	return p
}

// refit adds blocks to the fit. A logistic regression is sampled at each of Newton's steps, and so ends at Laplace's approximation.
func (p *Posterior) refit(added []Block, absent map[*Prior]float64, draws int, random *rand.Rand) *Posterior {
	y, blocks := p.response, slices.DeleteFunc(slices.Concat(p.blocks, added), func(b Block) bool { return b.Width == 0 })
	next := &Posterior{response: y, unit: p.unit, blocks: blocks, chain: p.chain}
	takeUp := func(w working) {
		next.chain = newChain(w.momentsOf(next.design())[0], blocks, absent, next.chain, random)
	}
	if !y.Logistic {
		if y.Grouped {
			next.ratio = p.groupRatio()
		}
		takeUp(next.workingAt(nil))
		return next.sample(draws)
	}
	t, noise := y.trialsAt(p.predictors(y.Rows)), 1+float64(widthOf(next.design()))/10 // the draws' own, which moves the fit a little for each term
	t.fit(noise, func() []float64 {
		takeUp(y.linearised(t))
		logOdds := next.sample(pilotDraws).predictors(y.Rows)
		floats.Scale(logitDeviation, logOdds)
		return logOdds
	})
	if draws > pilotDraws {
		next.sample(draws)
	}
	return next
}

// pilotDraws are enough for a fit whose means alone are wanted.
const pilotDraws = 40

func (p *Posterior) workingAt(predictors []float64) working {
	if p.response.Logistic {
		t := p.response.trialsAt(predictors)
		t.linearise()
		return p.response.linearised(t)
	}
	return working{Rows: p.response.Rows, values: lists.Map(p.response.Values, p.unit.of), weights: p.response.Weights(), ratio: p.ratio}
}

// residuals is the working regression of what the fit leaves.
func (p *Posterior) residuals() working {
	predictors := p.predictors(p.response.Rows)
	w := p.workingAt(predictors)
	floats.Sub(w.values, predictors)
	return w
}

func (p *Posterior) sample(draws int) *Posterior {
	const warmUp = 15
	c := p.chain
	for range warmUp {
		c.sweep()
	}
	width, share := len(c.coefficients), 1/float64(draws)
	p.draws, p.coefficients, p.precisions, p.variance = nil, make([]float64, width), make([]float64, width), 0
	for range draws {
		c.sweep()
		p.draws, p.variance = append(p.draws, slices.Clone(c.coefficients)), p.variance+share*c.variance
		matrix.AddScaled(p.coefficients, share, c.coefficients)
		for _, b := range c.blocks {
			floats.AddConst(share*scales[b.scale]*scales[b.scale], p.precisions[b.start:b.end])
		}
	}
	for i, variance := range p.precisions {
		p.precisions[i] = 1 / max(variance, 1e-12)
	}
	return p
}

func (p *Posterior) design() []Terms {
	return lists.Map(p.blocks, func(b Block) Terms { return b.Terms })
}

// predictors are the sums of the terms at the mean coefficients.
func (p *Posterior) predictors(rows Rows) []float64 { return combine(rows, p.design(), p.coefficients) }

func combine(rows Rows, design []Terms, coefficients []float64) []float64 {
	sums := make([]float64, len(rows.Index))
	var s sheet
	for b := range rows.batches() {
		for i, term := range s.of(b, design...) {
			matrix.AddScaled(b.part(sums), coefficients[i], term)
		}
	}
	return sums
}

// Predict returns the fitted mean or probability of each row.
func (p *Posterior) Predict(rows Rows) []float64 { return lists.Map(p.predictors(rows), p.expected) }

func (p *Posterior) expected(predictor float64) float64 {
	if p.response.Logistic {
		return logistic(logitDeviation * predictor)
	}
	return p.unit.mean + p.unit.deviation*predictor
}

// Noise is the variance that the fit leaves, in units that are the same for any fit of one response.
func (p *Posterior) Noise() float64 {
	if !p.response.Logistic {
		return p.variance
	}
	return stat.Mean(lists.Map(p.Predict(p.response.Rows), func(chance float64) float64 { return chance * (1 - chance) }), p.response.Weights())
}

// Slopes draws the coefficient of a linear regression on the one term of a block, in the response's units. Blocks count from 0, among those that have terms.
func (p *Posterior) Slopes(block int) []float64 {
	term := widthOf(p.design()[:1+block])
	return lists.Map(p.draws, func(coefficients []float64) float64 { return p.unit.deviation * coefficients[term] })
}
