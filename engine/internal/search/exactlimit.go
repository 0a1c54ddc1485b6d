package search

import (
	"fmt"
	"maps"

	"credence/engine/internal/dataset"
)

// MaxExactVariables keeps the tables of Exact near 250 MB. They double with each variable.
const MaxExactVariables = 22

// maxExactWork bounds families × rows, where a family costs familyOverhead rows besides its own.
const (
	maxExactWork   = 1e10
	familyOverhead = 500
)

// CheckExact says at once if the problem is too large for Exact(price), and what would fit.
func (p *Problem) CheckExact(price float64) error {
	if p.nodes() > MaxExactVariables {
		return fmt.Errorf("it takes at most %d variables, and there are %d. Set some aside, or choose another search",
			MaxExactVariables, p.nodes())
	}
	work := 0.0
	for size, count := range p.familiesBySize(price) {
		if work += count * float64(p.Scorer.Data.Rows+familyOverhead); work > maxExactWork && size > 1 {
			return fmt.Errorf("there are too many sets of parents to score. Limit the parents to %d, or choose another search", size-1)
		}
	}
	return nil
}

// familiesBySize counts the families whose ceiling is above the score of no parents at all.
func (p *Problem) familiesBySize(price float64) []float64 {
	type shape struct {
		size           int
		configurations float64
	}
	data, counts := p.Scorer.Data, make([]float64, p.nodes())
	for child := range p.nodes() {
		states, floor := data.States(child), p.Scorer.Family(child, nil)
		shapes := map[shape]float64{{0, 1}: 1}
		for v := range p.nodes() {
			if !p.MayLearn(v, child) {
				continue
			}
			for s, count := range maps.Clone(shapes) {
				s = shape{s.size + 1, s.configurations * float64(data.States(v))}
				if (p.MaxParents == 0 || s.size <= p.MaxParents) && s.configurations*float64(states) <= dataset.MaxCells &&
					ceiling(price, states, s.configurations) > floor {
					shapes[s] += count
					counts[s.size] += count
				}
			}
		}
	}
	return counts
}
