package regress

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
	"credence/engine/internal/model/network"
)

// chain is a Gibbs sampler of a linear regression's scales, coefficients and residual variance. It reads the moments alone, so its cost does not grow with the rows.
type chain struct {
	*moments
	blocks       []*blockState
	coefficients []float64
	variance     float64
	// slack is each term's product with the residuals.
	slack  []float64
	random *rand.Rand

	joint         matrix.Cholesky
	pull, scratch []float64
}

type blockState struct {
	*ladder
	start, end int // the block's range among all the terms
	scale      int // an index of scales
	// weights are those of the block's Prior, with one more for each block that shares it, at that block's scale.
	weights *byScale
}

// newChain takes up an earlier chain, which may be nil, on the blocks that lead the list. The others start at
// their likeliest scale. The absent blocks are held at zero, and count only in their priors.
func newChain(m *moments, blocks []Block, absent map[*Prior]float64, earlier *chain, random *rand.Rand) *chain {
	c := &chain{moments: m, coefficients: make([]float64, len(m.cross)), variance: 1, slack: slices.Clone(m.withResponse), random: random}
	shared, start := map[*Prior]*byScale{}, 0
	for i, block := range blocks {
		if shared[block.Prior] == nil {
			shared[block.Prior] = new(block.Prior.Weights)
			shared[block.Prior][0] += absent[block.Prior]
		}
		b := &blockState{start: start, end: start + block.Width, scale: floats.MaxIdx(block.Prior.Weights[:]), weights: shared[block.Prior]}
		b.ladder = newLadder(block, func(i int) []float64 { return m.cross[start+i][start:] })
		if earlier != nil && i < len(earlier.blocks) {
			b.scale = earlier.blocks[i].scale
		}
		b.weights[b.scale]++
		c.blocks, start = append(c.blocks, b), b.end
	}
	if earlier != nil {
		c.variance = earlier.variance
		for term, coefficient := range earlier.coefficients {
			c.set(term, coefficient)
		}
	}
	return c
}

func (c *chain) sweep() {
	c.drawTogether()
	for _, b := range c.blocks {
		c.drawBlock(b)
	}
	if !c.hasUnitVariance {
		c.drawVariance()
	}
}

// drawBlock draws a block's scale with its coefficients summed out, and then the coefficients.
func (c *chain) drawBlock(b *blockState) {
	own := c.coefficients[b.start:b.end]
	c.pull, c.scratch = append(c.pull[:0], c.slack[b.start:b.end]...), lists.Resized(c.scratch, len(own))
	for i := 0; b.scale > 0 && i < len(own); i++ {
		c.pull[i] += matrix.Dot(own, c.cross[b.start+i][b.start:])
	}
	b.weights[b.scale]--
	weights := *b.weights
	b.weigh(&weights, c.pull, c.variance, c.scratch)
	b.scale = network.Draw(weights[:], c.random.Float64()*floats.Sum(weights[:]))
	if b.weights[b.scale]++; b.scale == 0 {
		clear(c.pull)
	} else {
		c.drawNormal(&b.roots[b.scale], c.pull)
	}
	for i, drawn := range c.pull {
		c.set(b.start+i, drawn)
	}
}

// drawTogether draws the coefficients of the widest blocks at once. They trade off against
// each other, as a cause and its confounder do, and one at a time they would move slowly.
func (c *chain) drawTogether() {
	const mostTerms = 40
	var terms []int
	c.pull = c.pull[:0]
	widest := slices.SortedStableFunc(slices.Values(c.blocks), func(a, b *blockState) int { return cmp.Compare(b.scale, a.scale) })
	var precisions []float64
	for _, b := range widest {
		if b.scale > 0 && len(terms)+b.end-b.start <= mostTerms {
			for term := b.start; term < b.end; term++ {
				terms, precisions = append(terms, term), append(precisions, 1/(scales[b.scale]*scales[b.scale]))
			}
		}
	}
	c.joint.Reset(len(terms))
	for i, term := range terms {
		row := c.joint.Row(i)
		for j := range row {
			row[j] = c.cross[term][terms[j]]
		}
		row[i] += precisions[i]
		c.pull = append(c.pull, c.slack[term]-precisions[i]*c.coefficients[term])
	}
	c.joint.Factorise()
	c.drawNormal(&c.joint, c.pull)
	for i, term := range terms {
		c.set(term, c.coefficients[term]+c.pull[i])
	}
}

// drawNormal replaces x with a draw from the normal that has the root's precision, over the variance, and the mean precision⁻¹·x.
func (c *chain) drawNormal(root *matrix.Cholesky, x []float64) {
	root.Forward(x)
	deviation := math.Sqrt(c.variance)
	for i := range x {
		x[i] += deviation * c.random.NormFloat64()
	}
	root.Backward(x)
}

func (c *chain) set(term int, coefficient float64) {
	if change := coefficient - c.coefficients[term]; change != 0 {
		c.coefficients[term] = coefficient
		matrix.AddScaled(c.slack, -change, c.cross[term])
	}
}

// drawVariance starts from one imaginary case, whose slight residual keeps an exact fit from having none.
func (c *chain) drawVariance() {
	const slight = 1e-10
	squares := max(c.squares-matrix.Dot(c.coefficients, c.withResponse)-matrix.Dot(c.coefficients, c.slack), 0) + slight*c.cases
	count := c.cases + 1
	for _, b := range c.blocks {
		if own := c.coefficients[b.start:b.end]; b.scale > 0 {
			squares, count = squares+matrix.Dot(own, own)/(scales[b.scale]*scales[b.scale]), count+float64(len(own))
		}
	}
	c.variance = squares / distuv.ChiSquared{K: count, Src: c.random}.Rand()
}
