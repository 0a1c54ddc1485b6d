package fit

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
)

var (
	// spreads are the standard deviations that the regression's prior may have, in log odds.
	spreads = [...]float64{0.5, 1, 2}
	// strengths are how many cases the regression may be worth to each row of a table.
	strengths = [...]float64{1, 4, 16, 64}
)

const (
	folds = 5
	// jeffreys is the cases that each cell gains where there is no regression to borrow from.
	jeffreys = 0.5
	// caution tempers the held-out likelihoods, so that a small table does not stake all on one setting.
	caution = 0.5
	// regressionWork bounds the additions in one pass of the regression over its rows.
	regressionWork = 1 << 16
)

// blend holds a number for each spread and strength.
type blend [len(spreads)][len(strengths)]float64

// shrink turns a family's counts into probabilities. Each row is a Dirichlet posterior mean
// whose prior is the regression's prediction, averaged over the spreads and strengths.
func (l logit) shrink(table []float64) {
	states := l.child.states
	tallies := l.tallies(table)
	if !l.regresses(tallies) {
		addToEachCell(table, states, jeffreys)
		return
	}
	weights := l.weigh(tallies)
	regressions := lists.Map(spreads[:], func(spread float64) regression { return l.fit(tallies, spread) })

	var terms []int
	chances, mean := make([]float64, states), make([]float64, states)
	for row := range len(table) / states {
		counts := table[row*states:][:states]
		cases := floats.Sum(counts)
		terms = l.terms(terms[:0], row)
		clear(mean)
		for i, r := range regressions {
			var own, borrowed float64
			for j, strength := range strengths {
				share := weights[i][j] / (cases + strength)
				own, borrowed = own+share, borrowed+share*strength
			}
			r.predict(chances, terms)
			floats.AddScaled(mean, own, counts)
			floats.AddScaled(mean, borrowed, chances)
		}
		floats.ScaleTo(counts, 1/floats.Sum(mean), mean)
	}
}

func (l logit) regresses(tallies []tally) bool {
	return len(l.parents) > 0 && l.child.states > 1 && len(tallies) > 0
}

// tallies returns the rows that hold cases or, if they are too many, a sample with several for each effect.
func (l logit) tallies(table []float64) []tally {
	states := l.child.states
	var rows []int
	for row := range len(table) / states {
		if floats.Sum(table[row*states:][:states]) > 0 {
			rows = append(rows, row)
		}
	}
	if most := max(regressionWork/(states*(1+len(l.parents))), 4*l.size()); len(rows) > most {
		rand.New(rand.NewPCG(0, 0)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		rows = rows[:most]
	}
	return lists.Map(rows, func(row int) tally { return tally{l.terms(nil, row), table[row*states:][:states]} })
}

// weigh shares 1 among the settings by how well they predict each case
// from the other cases of its row and a regression on the other folds.
func (l logit) weigh(tallies []tally) (weights blend) {
	var logs blend
	chances := make([]float64, l.child.states)
	for fold := range folds {
		training := withoutFold(tallies, fold)
		for i, spread := range spreads {
			r := l.fit(training, spread)
			for row, t := range tallies {
				r.predict(chances, t.terms)
				cases := floats.Sum(t.counts)
				for state, count := range t.counts {
					heldOut, itself := count-training[row].counts[state], min(count, 1)
					for j := 0; heldOut > 0 && j < len(strengths); j++ {
						logs[i][j] += caution * heldOut * math.Log((count-itself+strengths[j]*chances[state])/(cases-itself+strengths[j]))
					}
				}
			}
		}
	}
	total := floats.LogSumExp(lists.Map(logs[:], func(row [len(strengths)]float64) float64 { return floats.LogSumExp(row[:]) }))
	for i := range logs {
		for j, log := range logs[i] {
			weights[i][j] = math.Exp(log - total)
		}
	}
	return weights
}

// withoutFold deals the cases to the folds in turn, cell by cell, and leaves one fold out.
// So the result depends on the counts alone, and their size costs nothing.
func withoutFold(tallies []tally, fold int) []tally {
	inFold := func(dealt float64) float64 {
		return math.Floor(dealt/folds) + min(max(math.Mod(dealt, folds)-float64(fold), 0), 1)
	}
	dealt := 0.0
	return lists.Map(tallies, func(t tally) tally {
		kept := slices.Clone(t.counts)
		for state, count := range t.counts {
			kept[state] -= inFold(dealt+count) - inFold(dealt)
			dealt += count
		}
		return tally{t.terms, kept}
	})
}
