package regress

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

// Shape says what a flexible regression may hold.
type Shape struct {
	// Blocks and the main terms of the Covariates are always there. Their bends and products are where the rows bear them out.
	Blocks     []Block
	Covariates []*Variable
	// Varying, if it has any terms, is something whose coefficients may depend on the covariates.
	Varying Terms
}

// The priors of the covariates' blocks. Main terms are never zero: many slight confounders make a large bias.
var (
	mainPrior    = &Prior{byScale{0, 1, 1, 1, 0.5, 0.1, 0.01}}
	bendPrior    = &Prior{byScale{2, 0, 0.6, 0.6, 0.2, 0.02, 0.002}}
	productPrior = &Prior{byScale{4, 0, 0.6, 0.6, 0.2, 0.02, 0.002}}
	varyingPrior = &Prior{byScale{2, 0.6, 0.6, 0.4, 0.1, 0.02, 0.002}}
)

// MainBlocks are the main terms of some covariates, which share a prior.
func MainBlocks(covariates []*Variable) []Block {
	return lists.Map(covariates, func(x *Variable) Block { return Block{x.Main(), mainPrior} })
}

// FitFlexibly is [Fit] for a shape. Twice over, it tries every bend and many products against the residuals, and
// lets the most promising into the next fit. The rest count as zero there, so that the search is paid for.
func FitFlexibly(y Response, shape Shape, draws int, random *rand.Rand) *Posterior {
	const rounds, admittedEachRound = 2, 12
	blocks := slices.Concat(shape.Blocks, MainBlocks(shape.Covariates))
	covariates := lists.Map(shape.Covariates, func(x *Variable) *covariate { return &covariate{x.Index, x.Main(), x.Bends()} })
	if len(covariates) == 0 {
		return Fit(y, blocks, draws, random)
	}
	p, admitted := Fit(y, blocks, pilotDraws, random), map[candidateKey]bool{}
	for round := 1; round <= rounds; round++ {
		candidates := slices.DeleteFunc(p.candidates(covariates, shape.Varying), func(c candidate) bool { return admitted[c.candidateKey] })
		absent := map[*Prior]float64{}
		blocks = nil
		for i, c := range p.byPromise(candidates) {
			if i < admittedEachRound {
				blocks, admitted[c.candidateKey] = append(blocks, c.Block), true
			} else {
				absent[c.Prior]++
			}
		}
		if round < rounds {
			p = p.refit(blocks, absent, pilotDraws, random)
		} else {
			p = p.refit(blocks, absent, draws, random)
		}
	}
	return p
}

type covariate struct {
	index       int
	main, bends Terms
}

// candidate is a block that may join a regression.
type candidate struct {
	Block
	candidateKey
	promise float64 // the log posterior odds that the block is not zero, by which candidates are ranked
}

type candidateKey struct {
	prior         *Prior
	first, second int
}

// candidates lists each covariate's bends and its product with the varying terms, and the products of the clearest
// covariates with the fairly clear. It leaves out a product of very many terms.
func (p *Posterior) candidates(covariates []*covariate, varying Terms) (all []candidate) {
	const clearest, fairlyClear, mostTerms = 6, 24, 36
	add := func(terms Terms, key candidateKey) {
		if terms.Width > 0 && (key.prior == bendPrior || terms.Width <= mostTerms) {
			all = append(all, candidate{Block: Block{terms, key.prior}, candidateKey: key})
		}
	}
	explained := p.explainedByVariable()
	covariates = slices.SortedStableFunc(slices.Values(covariates), func(a, b *covariate) int { return cmp.Compare(explained[b.index], explained[a.index]) })
	for i, z := range covariates {
		add(z.bends, candidateKey{bendPrior, z.index, z.index})
		add(Product(varying, z.main), candidateKey{varyingPrior, z.index, z.index})
		for j := 0; j < min(i, clearest) && i < fairlyClear; j++ {
			other := covariates[j]
			add(Product(other.main, z.main), candidateKey{productPrior, min(z.index, other.index), max(z.index, other.index)})
		}
	}
	return all
}

// explainedByVariable sums the squares of the fitted blocks that read each variable.
func (p *Posterior) explainedByVariable() map[int]float64 {
	explained, start := map[int]float64{}, 0
	for _, block := range p.blocks {
		own := p.coefficients[start:][:block.Width]
		for i, coefficient := range own {
			for _, v := range block.reads {
				explained[v] += coefficient * matrix.Dot(own, p.chain.cross[start+i][start:])
			}
		}
		start += block.Width
	}
	return explained
}

// byPromise sorts candidates by the odds that each is needed, given the residuals of the present fit.
func (p *Posterior) byPromise(candidates []candidate) []candidate {
	all := p.residuals().momentsOf(lists.Map(candidates, func(c candidate) []Terms { return []Terms{c.Terms} })...)
	for i, m := range all {
		c := &candidates[i]
		weights := c.Prior.Weights
		weights[0] = 0
		log := newLadder(c.Block, func(i int) []float64 { return m.cross[i] }).weigh(&weights, m.withResponse, p.variance, make([]float64, c.Width))
		c.promise = log + math.Log(floats.Sum(weights[:])/c.Prior.Weights[0])
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.promise, a.promise) })
	return candidates
}
