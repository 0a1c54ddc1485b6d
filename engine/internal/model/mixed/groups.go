package mixed

import (
	"math"
	"slices"

	"credence/engine/internal/base/quick"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// groupedRater rates the families of a [View] whose rows come in groups. A variable of the rows has a level
// for each group, and only the regressions can allow for that. A variable of the group has one row for each.
type groupedRater struct {
	plain, ofGroups *rater
	ridge           regress.Ridge
	// alone holds each variable's fit with no parents, or nil until needed.
	alone  []*groupLevels
	family []int
}

// groupLevels is the likeliest of the [regress.GroupRatios], and the log Bayes factor there and at the peak beside it.
type groupLevels struct {
	ratio          int
	evidence, peak float64
}

func newGroupedRater(data *dataset.Dataset) *groupedRater {
	return &groupedRater{plain: newRater(data), ofGroups: newRater(data.OneRowPerGroup()), alone: make([]*groupLevels, data.Len())}
}

// Rate scores a child given its parents.
func (g *groupedRater) Rate(child int, parents []int) float64 {
	if g.plain.ridge.Data.BelongsToGroup(child) {
		return g.ofGroups.Rate(child, parents)
	}
	if g.alone[child] == nil {
		g.alone[child] = new(g.fitLevels(child, nil, len(regress.GroupRatios)/2))
	}
	alone := g.plain.Rate(child, nil)
	if len(parents) == 0 {
		return alone + g.alone[child].peak
	}
	g.family = append(g.family[:0], parents...)
	slices.Sort(g.family)
	fitted := g.fitLevels(child, g.family, g.alone[child].ratio)
	g.ridge.Design = g.plain.ridge.WithGroupLevels(fitted.ratio)
	logs := regressionForms(&g.ridge, child, g.family, 0)
	return alone + quick.LogSumExp(logs[:tableForm]) + fitted.peak - fitted.evidence
}

// RateExtensions scores the family with each variable as one more parent.
func (g *groupedRater) RateExtensions(child int, parents []int, scores []float64) {
	larger := append(slices.Clone(parents), 0)
	for v := range scores {
		if larger[len(parents)] = v; v != child && !slices.Contains(parents, v) {
			scores[v] = g.Rate(child, larger)
		}
	}
}

// fitLevels climbs along the ratios from a start, under the linear form. A parabola through the best and its neighbours gives the peak.
func (g *groupedRater) fitLevels(child int, parents []int, start int) groupLevels {
	var known [len(regress.GroupRatios)]float64
	at := func(ratio int) float64 {
		if ratio < 0 || ratio >= len(known) {
			return math.Inf(-1)
		}
		if known[ratio] == 0 {
			g.ridge.Design = g.plain.ridge.WithGroupLevels(ratio)
			g.ridge.Set(child, parents, false)
			g.ridge.Fit(variances[len(variances)/2])
			known[ratio] = g.ridge.Evidence(g.ridge.Inputs())
		}
		return known[ratio]
	}
	best := start
	for _, way := range [2]int{-1, 1} {
		for at(best+way) > at(best) {
			best += way
		}
	}
	fitted, below, above := groupLevels{best, at(best), at(best)}, at(best-1), at(best+1)
	if bend := 2*fitted.evidence - below - above; bend > 0 && !math.IsInf(bend, 1) {
		fitted.peak += (above - below) * (above - below) / (8 * bend)
	}
	return fitted
}
