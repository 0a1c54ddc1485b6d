package regress

import (
	"math"

	"credence/engine/internal/base/matrix"
)

// scales are the standard deviations that a block's coefficients may have, in units of the residuals' own.
var scales = [...]float64{0, 0.04, 0.12, 0.36, 1, 3, 30}

// byScale holds a number for each scale.
type byScale = [len(scales)]float64

// Prior gives the scale of some blocks. Those that share a Prior teach each other: where most
// bends prove to be nothing, so probably is the next. This pays for trying many (Scott and Berger, 2010).
type Prior struct {
	// Weights say how likely each scale is beforehand, in imaginary blocks.
	Weights byScale
}

// Block is some terms whose coefficients share a scale.
type Block struct {
	Terms
	Prior *Prior
}

// Flat is for a coefficient that the rows alone should settle.
var Flat = &Prior{byScale{5: 1e6, 6: 1e6}}

// ladder holds, for each scale, the posterior precision of one block's coefficients when all others are known.
type ladder struct {
	roots [len(scales)]matrix.Cholesky
	// costs are the logs of the Occam factors.
	costs byScale
}

// newLadder takes the block's cross-products.
func newLadder(block Block, cross func(i int) []float64) *ladder {
	l := &ladder{}
	for s := 1; s < len(scales); s++ {
		if block.Prior.Weights[s] == 0 {
			continue
		}
		root := &l.roots[s]
		root.Reset(block.Width)
		for i := range block.Width {
			copy(root.Row(i), cross(i))
			root.Row(i)[i] += 1 / (scales[s] * scales[s])
		}
		root.Factorise()
		l.costs[s] = root.HalfLogDeterminant() + float64(block.Width)*math.Log(scales[s])
	}
	return l
}

// weigh turns the scales' prior weights into posterior ones, and returns the log of the factor that they lack.
// The pull is the product of the block's terms with what the other blocks leave unexplained.
func (l *ladder) weigh(weights *byScale, pull []float64, variance float64, scratch []float64) (log float64) {
	var logs byScale
	log = math.Inf(-1)
	for s, weight := range weights {
		if weight > 0 {
			if s > 0 {
				copy(scratch, pull)
				l.roots[s].Forward(scratch)
				logs[s] = matrix.Dot(scratch, scratch)/(2*variance) - l.costs[s]
			}
			log = max(log, logs[s])
		}
	}
	for s, weight := range weights {
		if weight > 0 {
			weights[s] *= math.Exp(logs[s] - log)
		}
	}
	return log
}
