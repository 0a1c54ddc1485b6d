package regress

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

// Rows of one group share a level, whose variance is some ratio r of the residuals'. Summing the levels out takes
// r / (1 + m·r) of the product of two terms' group sums from their cross-product, where m is the group's size.

// GroupRatios are the values of r that are tried.
var GroupRatios = [...]float64{0, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.4, 12.8, 25.6, 51.2}

// freeLevels is a ratio so large that the levels take up all that differs between groups.
const freeLevels = 1e6

// grouping is what a [Design] with group levels adds to one without.
type grouping struct {
	plain *Design
	// shrinkage is r / (1 + m·r) for each group. kept is 1 / (1 + m·r), the share of its mean that still counts.
	shrinkage, kept []float64
	// keptCases is what the groups' means are worth to the intercept, and cost what the levels take from a log-likelihood.
	keptCases, cost float64
}

// WithGroupLevels returns the design of a table with groups, at one of the [GroupRatios].
func (d *Design) WithGroupLevels(ratio int) *Design {
	if ratio == 0 {
		return d
	}
	if d.levelled[ratio] == nil {
		r, g := GroupRatios[ratio], &grouping{plain: d}
		for _, size := range d.groupSums(nil) {
			kept := 1 / (1 + size*r)
			g.shrinkage, g.kept, g.keptCases, g.cost = append(g.shrinkage, r*kept), append(g.kept, kept), g.keptCases+size*kept, g.cost-math.Log(kept)/2
		}
		g.cost += math.Log(g.keptCases/d.Observations) / 2
		other := *d
		other.groups, other.products = g, make([][]float64, len(d.features))
		d.levelled[ratio] = &other
	}
	return d.levelled[ratio]
}

// groupSums sums a feature in each group or, given none, the weights.
func (d *Design) groupSums(f *Feature) []float64 {
	if f != nil && f.groupSums != nil {
		return f.groupSums
	}
	sums := make([]float64, d.Data.Groups.Count)
	for row, group := range d.Data.Groups.Of {
		if f == nil {
			sums[group] += float64(d.Weights[row])
		} else {
			sums[group] += float64(d.Weights[row]) * float64(f.column[row])
		}
	}
	if f != nil {
		f.groupSums = sums
	}
	return sums
}

// product also sums out the intercept, which the features' centring no longer does.
func (g *grouping) product(i, j int) float64 {
	x, y := g.plain.groupSums(g.plain.feature(i)), g.plain.groupSums(g.plain.feature(j))
	shared := 0.0
	for group, shrinkage := range g.shrinkage {
		shared += shrinkage * x[group] * y[group]
	}
	return g.plain.product(i, j) - shared - matrix.Dot(g.kept, x)*matrix.Dot(g.kept, y)/g.keptCases
}

// byLevels is the part of a feature's sum of squares that the group levels explain.
func (d *Design) byLevels(feature int) float64 {
	if d.groups == nil {
		return 0
	}
	return d.groups.plain.product(feature, feature) - d.product(feature, feature)
}

func (d *Design) costOfLevels() float64 {
	if d.groups == nil {
		return 0
	}
	return d.groups.cost
}

// groupTotals sums, for each group, the weights and the weighted values of some rows.
type groupTotals struct {
	of            []int32
	sizes, values []float64
}

func (w working) groupTotals() groupTotals {
	t := groupTotals{lists.Map(w.Index, func(row int) int32 { return w.Data.Groups.Of[row] }), make([]float64, w.Data.Groups.Count), make([]float64, w.Data.Groups.Count)}
	for i, group := range t.of {
		t.sizes[group], t.values[group] = t.sizes[group]+w.weights[i], t.values[group]+w.weights[i]*w.values[i]
	}
	return t
}

// sumOutLevels takes each term's sums by group.
func (m *moments) sumOutLevels(t groupTotals, sums [][]float64, ratio float64) {
	shrunk := make([]float64, len(t.sizes))
	shrink := func(x []float64) []float64 {
		for group, size := range t.sizes {
			shrunk[group] = x[group] * ratio / (1 + size*ratio)
		}
		return shrunk
	}
	m.squares -= matrix.Dot(shrink(t.values), t.values)
	for _, size := range t.sizes {
		if ratio >= freeLevels && size > 0 { // each costs a degree of freedom, which a prior would have paid for
			m.cases = max(m.cases-1, 1)
		}
	}
	for i, own := range sums {
		m.withResponse[i] -= matrix.Dot(shrink(own), t.values)
		for j := range i + 1 {
			m.cross[i][j] -= matrix.Dot(shrunk, sums[j])
		}
	}
}

// groupRatio is the posterior mean of r given the residuals of a fit, under a flat prior on its root.
// Two groups' worth of freedom go to the terms that the groups share.
func (p *Posterior) groupRatio() float64 {
	const steps, largestRoot = 200, 10
	if p.response.Within {
		return freeLevels
	}
	residuals := p.residuals()
	t := residuals.groupTotals()
	within, groups := 0.0, 0.0
	for i, group := range t.of {
		within += residuals.weights[i] * square(residuals.values[i]-t.values[group]/max(t.sizes[group], 1e-300))
	}
	cases := 0.0
	for _, size := range t.sizes {
		if cases += size; size > 0 {
			groups++
		}
	}
	ratios, logs := make([]float64, steps), make([]float64, steps)
	for i := range ratios {
		r, squares := square(largestRoot*square(float64(i)/steps)), within+1e-12
		for group, size := range t.sizes {
			if size > 0 {
				squares += t.values[group] * t.values[group] / size / (1 + size*r)
				logs[i] -= math.Log(1+size*r) / 2 * max(groups-2, 1) / groups
			}
		}
		ratios[i], logs[i] = r, logs[i]-cases/2*math.Log(squares)+math.Log(float64(i)+0.5) // the last term is the width of the step
	}
	top := floats.Max(logs)
	return stat.Mean(ratios, lists.Map(logs, func(log float64) float64 { return math.Exp(log - top) }))
}

func square(x float64) float64 { return x * x }
