package strength

import (
	"credence/engine/internal/base/lists"
	"credence/engine/internal/model/regress"
)

// term is a number for each level of one member of a family.
type term struct {
	member int
	of     []float64
}

// factor is a class for each level of one member of a family.
type factor struct {
	member int
	of     []int
}

// stratify numbers the combinations of the group and the factors' classes that occur, and returns that of each pattern.
func stratify(patterns []pattern, factors []factor) (strata []int, count int) {
	strata = make([]int, len(patterns))
	ofGroups := map[int32]int{} // from 1
	for i, p := range patterns {
		if ofGroups[p.group] == 0 {
			count++
			ofGroups[p.group] = count
		}
		strata[i] = ofGroups[p.group] - 1
	}
	for _, f := range factors {
		classes := f.of[len(f.of)-1] + 1
		numbers := make([]int, count*classes) // from 1
		count = 0
		for i, p := range patterns {
			number := &numbers[strata[i]*classes+f.of[p.levels[f.member]]]
			if *number == 0 {
				count++
				*number = count
			}
			strata[i] = *number - 1
		}
	}
	return strata, count
}

// regression is least squares over the patterns of a family.
type regression struct {
	*regress.LeastSquares
	patterns []pattern
}

func newRegression(patterns []pattern, factors []factor, terms []term) *regression {
	r := &regression{patterns: patterns}
	strata, count := stratify(patterns, factors)
	r.LeastSquares = regress.NewLeastSquares(lists.Map(patterns, func(p pattern) float64 { return p.weight }), strata, count, lists.Map(terms, r.valuesOf))
	return r
}

func (r *regression) valuesOf(t term) []float64 {
	return lists.Map(r.patterns, func(p pattern) float64 { return t.of[p.levels[t.member]] })
}

// variance is the unbiased estimate of what is left of some terms, summed. It needs some freedom.
func (r *regression) variance(terms []term) (sum float64) {
	for _, t := range terms {
		sum += r.Unexplained(r.valuesOf(t))
	}
	return sum / r.Freedom
}

func (r *regression) slope(x, y term) (slope, errors float64) {
	return r.Slope(r.valuesOf(x), r.valuesOf(y))
}
