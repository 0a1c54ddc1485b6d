package score

import (
	"math"

	"credence/engine/internal/dataset"
)

// strengths are the numbers of imaginary rows that Adaptive averages over.
var strengths = triple{1, 4, 16}

// marginalShare is the part of the imaginary rows that follows the child's own
// frequencies. The rest is spread evenly over its states.
const marginalShare = 0.2

// triple holds one value for each strength.
type triple [3]float64

// Adaptive is BDs with two changes that matter on small tables. Its likelihood
// is averaged over three strengths, so that each family may be as nearly
// deterministic or as noisy as its counts say. And its imaginary rows lean to
// the child's common states, so that a skewed child does not pay for its skew
// again in every parent configuration.
func Adaptive(data *dataset.Dataset) Rule {
	a := &adaptive{data: data, grid: gridFor(data), means: make([][]float64, data.Len()), terms: map[int][]tripleSeries{}}
	return a.score
}

type adaptive struct {
	data  *dataset.Dataset
	grid  grid
	means [][]float64 // of each child's prior, once needed
	// terms has, for a child and a number of configurations seen, a series for
	// each state and then one for their total.
	terms      map[int][]tripleSeries
	remembered int
}

func (a *adaptive) score(counts dataset.Counts) float64 {
	terms, states := a.termsFor(counts), counts.States
	var x, y, z float64
	for cells := counts.Cells; len(cells) > 0; cells = cells[states:] {
		var total int32
		for state, n := range cells[:states] {
			if n > 0 {
				t := terms[state].at(n, a)
				x, y, z, total = x+t[0], y+t[1], z+t[2], total+n
			}
		}
		if total > 0 {
			t := terms[states].at(total, a)
			x, y, z = x-t[0], y-t[1], z-t[2]
		}
	}
	top := max(x, y, z)
	return top + a.grid.round(math.Log((math.Exp(x-top)+math.Exp(y-top)+math.Exp(z-top))/3))
}

func (a *adaptive) termsFor(counts dataset.Counts) []tripleSeries {
	seen := seenConfigurations(counts)
	key := int(seen)*a.data.Len() + counts.Child
	terms := a.terms[key]
	if terms != nil {
		return terms
	}
	if a.remembered > maxRemembered {
		clear(a.terms)
		a.remembered = 0
	}
	length := min(max(2*a.data.Rows/int(seen), 8), 256) // the counts that are common
	for _, share := range a.meanOf(counts) {
		s := tripleSeries{known: make([]triple, length+1)}
		for i, strength := range strengths {
			s.from[i] = strength * share / seen
			s.base[i] = lgamma(s.from[i])
		}
		terms = append(terms, s)
	}
	a.terms[key], a.remembered = terms, a.remembered+len(terms)*length*len(strengths)
	return terms
}

// meanOf returns the share of the imaginary rows that each state gets, and then their total of 1.
func (a *adaptive) meanOf(counts dataset.Counts) []float64 {
	if a.means[counts.Child] == nil {
		mean := make([]float64, counts.States)
		for i, n := range counts.Cells {
			mean[i%counts.States] += float64(n)
		}
		for state, n := range mean {
			mean[state] = marginalShare*n/float64(a.data.Rows) + (1-marginalShare)/float64(counts.States)
		}
		a.means[counts.Child] = append(mean, 1)
	}
	return a.means[counts.Child]
}

// tripleSeries remembers ln Γ(from + n) − ln Γ(from) for small n > 0.
type tripleSeries struct {
	from, base triple
	known      []triple // zero where not yet computed; the first is scratch for large n
}

func (s *tripleSeries) at(n int32, a *adaptive) *triple {
	if uint(n) < uint(len(s.known)) && s.known[n][0] != 0 {
		return &s.known[n]
	}
	return s.compute(n, a)
}

func (s *tripleSeries) compute(n int32, a *adaptive) *triple {
	t := &s.known[0]
	if int(n) < len(s.known) {
		t = &s.known[n]
	}
	for i := range t {
		t[i] = a.grid.round(lgamma(s.from[i]+float64(n)/float64(a.data.Copies)) - s.base[i])
	}
	return t
}
