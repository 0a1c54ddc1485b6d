package learn

import (
	"context"
	"fmt"
	"maps"
	"math"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/search"
)

// maxExactWork bounds families × rows, where a family costs familyOverhead rows besides its own.
const (
	maxExactWork   = 1e10
	familyOverhead = 500
)

// tableCeiling bounds the score of a family by the size of its table.
type tableCeiling func(states int, configurations float64) float64

// exact runs the exact search, or says at once that the problem is too large, and what would fit.
func exact(ctx context.Context, t *Task) (Result, error) {
	p, scorer, price := t.problem(ctx), t.scorer(ctx), 0.0
	data := scorer.Data
	if t.Score.Value.Price != nil {
		fewest := data.Observations() // that any family is rated on, which gives the lowest price
		for v := range data.Len() {
			fewest = min(fewest, data.Unset(v).Observations())
		}
		price = t.Score.Value.Price(max(1, fewest))
	}
	ceiling := func(states int, configurations float64) float64 {
		if configurations*float64(states) > dataset.MaxCells {
			return math.Inf(-1)
		}
		return score.Ceiling(price, states, configurations)
	}
	if !scorer.Counts() {
		ceiling = func(int, float64) float64 { return math.Inf(1) } // a density has none
	}
	if err := checkExact(p, data, ceiling); err != nil {
		return Result{}, fault.New("This is too large for the exact search: %v.", err)
	}
	return t.solve(ctx, search.Exact(func(child int, parents []int) float64 {
		return ceiling(data.States(child), data.Configurations(parents))
	}), p), nil
}

func checkExact(p *search.Problem, data *dataset.Dataset, ceiling tableCeiling) error {
	if data.Len() > search.MaxExactVariables {
		return fmt.Errorf("it takes at most %d variables, and there are %d. Set some aside, or choose another search",
			search.MaxExactVariables, data.Len())
	}
	work := 0.0
	for size, count := range familiesBySize(p, data, ceiling) {
		if work += count * float64(data.Rows+familyOverhead); work > maxExactWork && size > 1 {
			return fmt.Errorf("there are too many sets of parents to score. Limit the parents to %d, or choose another search", size-1)
		}
	}
	return nil
}

// familiesBySize counts the families whose ceiling is above the score of no parents at all.
func familiesBySize(p *search.Problem, data *dataset.Dataset, ceiling tableCeiling) []float64 {
	type shape struct {
		size           int
		configurations float64
	}
	counts := make([]float64, data.Len())
	for child := range data.Len() {
		states, floor := data.States(child), p.Scorer.Family(child, nil)
		shapes := map[shape]float64{{0, 1}: 1}
		for v := range data.Len() {
			if !p.MayLearn(v, child) {
				continue
			}
			for s, count := range maps.Clone(shapes) {
				s = shape{s.size + 1, s.configurations * float64(data.States(v))}
				if (p.MaxParents == 0 || s.size <= p.MaxParents) && ceiling(states, s.configurations) > floor {
					shapes[s] += count
					counts[s.size] += count
				}
			}
		}
	}
	return counts
}
