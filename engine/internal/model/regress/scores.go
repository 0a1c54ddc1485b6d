package regress

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// NormalScores places ordered levels on a line, given their cases: each at the mean of a standard normal over its stretch of ranks.
// A level with no case stands between its neighbours.
func NormalScores(cases []float64) []float64 {
	const leastShare = 1e-9
	total := floats.Sum(cases) * (1 + leastShare*float64(len(cases)))
	scores, below, density := make([]float64, len(cases)), 0.0, 0.0
	for level, count := range cases {
		share, next := count/total+leastShare, 0.0
		if below += share; level < len(cases)-1 && total > 0 {
			next = distuv.UnitNormal.Prob(distuv.UnitNormal.Quantile(min(below, 1)))
		}
		if total > 0 {
			scores[level], density = (density-next)/share, next
		}
	}
	return scores
}

// Curve is the one bend that a normal score has where there is no time to look for others. It is like |z|, but smooth.
func Curve(score float64) float64 { return math.Sqrt(1 + 2*score*score) }
