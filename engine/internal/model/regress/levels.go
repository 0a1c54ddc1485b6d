package regress

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

// DrawLevels draws each group's level, with the intercept in it, given the coefficients and
// the residual variance of a regression that was fitted at one of the [GroupRatios].
func (d *Design) DrawLevels(ratio int, output *Feature, inputs []*Feature, coefficients []float64, variance float64, random *rand.Rand) []float64 {
	r, sizes, levels := GroupRatios[ratio], d.groupSums(nil), slices.Clone(d.groupSums(output))
	for i, input := range inputs {
		floats.AddScaled(levels, -coefficients[i], d.groupSums(input))
	}
	kept := lists.Map(sizes, func(size float64) float64 { return 1 / (1 + size*r) })
	intercept := matrix.Dot(kept, levels)/matrix.Dot(kept, sizes) + math.Sqrt(variance/matrix.Dot(kept, sizes))*random.NormFloat64()
	for group, residuals := range levels {
		shrinkage := r * kept[group]
		levels[group] = intercept + shrinkage*(residuals-sizes[group]*intercept) + math.Sqrt(variance*shrinkage)*random.NormFloat64()
	}
	return levels
}

// levelSpreads are the standard deviations that are tried for the groups' levels, in log odds.
var levelSpreads = [...]float64{0.05, 0.2, 0.35, 0.5, 0.7, 1, 1.4, 2, 2.8, 4}

// FitInGroups is [States.Fit] with a level for each of so many groups, which the tallies name.
// The result gives Chances and Draw alone, and a row's entries must then include its group's [States.Level].
func FitInGroups(tallies []Tally, groups int, prior StatesPrior) *States {
	var s States
	levels := make([]logitLevels, len(tallies[0].Counts))
	s.lay(tallies, prior, func(t Tally, split split) {
		own := &levels[split.logit]
		own.of, own.gaps = append(own.of, t.Group), append(own.gaps, split.gap)
	})
	fitted := &States{order: s.order, splits: s.splits, firstLevel: len(s.logits[0].means)}
	for i := range s.logits {
		l, own := &s.logits[i], &levels[i]
		own.fit(l, groups)
		fitted.logits = append(fitted.logits, logit{coefficients: append(l.coefficients, own.modes...), root: l.root, levelShifts: own.cross})
	}
	return fitted
}

// Level is the entry of a group, in a regression from [FitInGroups].
func (s *States) Level(group int32) Entry { return Entry{s.firstLevel + int(group), 1} }

// logitLevels are the groups' levels in one logit. They are summed out of each Newton step, so the cost grows only as the groups do.
type logitLevels struct {
	// of is each row's group, and gaps what its level is multiplied by.
	of   []int32
	gaps []float64
	// For each group:
	modes, curvatures []float64
	cross             [][]float64 // how far the level falls for a unit of each coefficient
}

// fit widens the levels' prior for as long as that raises the marginal likelihood, by Laplace's approximation.
func (v *logitLevels) fit(l *logit, groups int) {
	v.modes, v.curvatures = make([]float64, groups), make([]float64, groups)
	v.cross = slices.Collect(slices.Chunk(make([]float64, groups*len(l.means)), len(l.means)))
	evidenceAt := func(spread float64) float64 {
		precision := 1 / (spread * spread)
		l.logOdds = append(l.logOdds[:0], v.predict(l)...)
		l.trials.fit(0.05, func() []float64 { return v.solve(l, precision) })
		log := l.logPosterior() - l.root.HalfLogDeterminant()
		for group, mode := range v.modes {
			log -= (precision*mode*mode + math.Log(v.curvatures[group]/precision)) / 2
		}
		return log
	}
	best := math.Inf(-1)
	for i, spread := range levelSpreads {
		evidence := evidenceAt(spread)
		if evidence < best {
			evidenceAt(levelSpreads[i-1])
			return
		}
		best = evidence
	}
}

func (v *logitLevels) solve(l *logit, precision float64) []float64 {
	l.setEquations()
	for group, cross := range v.cross {
		v.modes[group], v.curvatures[group] = 0, precision
		clear(cross)
	}
	start := 0
	for row, end := range l.ends {
		group, gap, curvature := v.of[row], v.gaps[row], l.curvatures[row]
		v.modes[group] += gap * (curvature*l.logOdds[row] + l.residuals[row])
		v.curvatures[group] += gap * gap * curvature
		for _, e := range l.entries[start:end] {
			v.cross[group][e.Term] += gap * curvature * e.Value
		}
		start = end
	}
	for group, cross := range v.cross {
		v.modes[group] /= v.curvatures[group]
		matrix.AddScaled(l.coefficients, -v.modes[group], cross)
		for term, product := range cross {
			matrix.AddScaled(l.root.Row(term), -product/v.curvatures[group], cross)
		}
		floats.Scale(1/v.curvatures[group], cross)
	}
	l.solveEquations()
	for group, cross := range v.cross {
		v.modes[group] -= matrix.Dot(cross, l.coefficients)
	}
	return v.predict(l)
}

func (v *logitLevels) predict(l *logit) []float64 {
	fitted := l.predict()
	for row, group := range v.of {
		fitted[row] += v.gaps[row] * v.modes[group]
	}
	return fitted
}
