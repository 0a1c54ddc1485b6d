// Package score rates how well a node's parents explain it. Logarithms are
// natural, higher is better, and a graph's score is the sum over its nodes.
//
// Every term is rounded to a binary grid so fine that the loss is near the last
// digits, yet so coarse that sums of terms are exact. A score thus does not
// depend on the order of summation, the kernel or the cache, and equivalent
// graphs tie exactly, which leaves ties for the beliefs to break.
package score

import (
	"math"

	"credence/engine/internal/data/dataset"
)

// Rule scores one family from its counts. It need not be safe for concurrent use.
type Rule func(dataset.Counts) float64

// Kind makes the rule for a dataset.
type Kind func(*dataset.Dataset) Rule

// Rater makes the kind a [Model].
func (k Kind) Rater(data *dataset.Dataset) Rater {
	return counting{data, k(data), dataset.NewCounter(data)}
}

type counting struct {
	data    *dataset.Dataset
	rule    Rule
	counter *dataset.Counter
}

func (c counting) Rate(child int, parents []int) float64 {
	if c.data.Cells(child, parents) > dataset.MaxCells {
		return math.Inf(-1)
	}
	return c.rule(c.counter.Family(child, parents))
}

func (c counting) RateExtensions(child int, parents []int, scores []float64) {
	c.counter.Extend(child, parents, func(v int, counts dataset.Counts) { scores[v] = c.rule(counts) })
}

// grid is the spacing of the values that terms take.
type grid float64

// gridFor leaves room in 53 bits for the sum of all terms of a plausible graph.
func gridFor(data *dataset.Dataset) grid {
	rows := float64(data.Total() + dataset.MaxStates)
	_, exponent := math.Frexp(float64(data.Len()+1) * rows * math.Log(rows))
	return grid(math.Ldexp(1, exponent-52))
}

func (g grid) round(x float64) float64 { return math.RoundToEven(x/float64(g)) * float64(g) }

func lgamma(x float64) float64 {
	value, _ := math.Lgamma(x)
	return value
}
