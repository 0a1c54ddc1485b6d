package signs

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/strength"
	"credence/engine/internal/structure/belief"
)

// reliabilities is the prior on an expert, who is reliable, guesses or has things backwards.
// Each class has the share of its signs that are right, and its prior probability.
var reliabilities = [...]struct{ right, prior float64 }{{0.95, 0.7}, {0.5, 0.2}, {0.05, 0.1}}

// usualSlope is the prior standard deviation of the partial correlation along an arc.
const usualSlope = 0.3

// rises returns the probability that a slope is positive, by the data alone.
func rises(t strength.Trend) float64 {
	variance := usualSlope * usualSlope * t.Freedom // of the true slope, in standard errors
	return distuv.UnitNormal.CDF(t.Errors * math.Sqrt(variance/(1+variance)))
}

// Leans turns the signs into what the tables of a graph are to expect. Of several signs for an
// arc the surest each way counts, so that agreement adds nothing and disagreement cancels.
func (set Set) Leans(g *dag.Graph) fit.Leans {
	signs := slices.DeleteFunc(slices.Clone(set.Knowledge.Signs), func(s belief.Sign) bool { return set.WhyUnused(s) != "" })
	byData := lists.Map(signs, func(s belief.Sign) float64 { return 0.5 + s.Way*(rises(set.Trend(s.Arc, Held(s, g)))-0.5) })
	up, down, ways := fit.Leans{}, fit.Leans{}, fit.Leans{}
	for i, right := range chancesRight(signs, byData) {
		s := signs[i]
		shares := fit.Leans{s.Arc: 1}
		if s.IsPath {
			shares = set.sharesOfPath(s.Arc, g, ways)
		}
		for arc, share := range shares {
			lean := s.Way * share * max(0, 2*right-1)
			up[arc], down[arc] = max(up[arc], lean), min(down[arc], lean)
		}
	}
	for arc, lean := range down {
		up[arc] += lean
	}
	return up
}

// chancesRight returns the posterior probability that each sign is right. byData holds that probability under the
// data alone, and all the signs of an expert count towards their reliability.
func chancesRight(signs []belief.Sign, byData []float64) []float64 {
	likelihood := func(i int, right float64) float64 { return right*byData[i] + (1-right)*(1-byData[i]) }
	posteriors := map[string][len(reliabilities)]float64{}
	for i, s := range signs {
		weights, heard := posteriors[s.Expert]
		total := 0.0
		for k, class := range reliabilities {
			if !heard {
				weights[k] = class.prior
			}
			weights[k] *= likelihood(i, class.right)
			total += weights[k]
		}
		for k := range weights {
			weights[k] /= total
		}
		posteriors[s.Expert] = weights
	}
	chances := make([]float64, len(signs))
	for i, s := range signs {
		for k, class := range reliabilities {
			chances[i] += posteriors[s.Expert][k] * class.right * byData[i] / likelihood(i, class.right)
		}
	}
	return chances
}

// sharesOfPath says which way each arc must act for a path's cause to raise its effect, given how the other
// arcs seem to act, as a mean over the routes between the two. ways caches how an arc seems to act, from −1 to 1.
func (set Set) sharesOfPath(ends dag.Arc, g *dag.Graph, ways fit.Leans) fit.Leans {
	ancestry := dag.NewAncestry(g)
	var along []dag.Arc // in causal order
	for _, to := range g.Order() {
		for _, from := range g.Parents(to) {
			if (from == ends.From || ancestry.Leads(ends.From, from)) && (to == ends.To || ancestry.Leads(to, ends.To)) {
				along = append(along, dag.Arc{From: from, To: to})
			}
		}
	}
	routes, before, after := make([]float64, g.Len()), make([]float64, g.Len()), make([]float64, g.Len())
	routes[ends.From], before[ends.From], after[ends.To] = 1, 1, 1
	for _, arc := range along {
		if _, known := ways[arc]; !known {
			ways[arc] = 2*rises(set.Trend(arc, Held(belief.Sign{Arc: arc}, g))) - 1
		}
		routes[arc.To] += routes[arc.From]
		before[arc.To] += before[arc.From] * ways[arc]
	}
	shares := fit.Leans{}
	for _, arc := range slices.Backward(along) {
		after[arc.From] += ways[arc] * after[arc.To]
		shares[arc] = before[arc.From] * after[arc.To] / routes[ends.To]
	}
	return shares
}
