package prepare

import (
	"cmp"
	"slices"
	"sort"
)

// sample is a column's numbers in rising order, as if each case had a cell.
type sample struct {
	values []float64
	before []int // the cases before each value, and last their total; nil if each value is one case
}

// sampleOf holds the cells that are not missing and can be read.
func sampleOf(p *profile, read func(cell string) (float64, bool)) sample {
	type run struct {
		value float64
		cases int
	}
	var s sample
	var runs []run
	if p.cases == nil {
		s.values = make([]float64, 0, p.numbers+p.limited)
	}
	for cell, count := range p.counted {
		switch x, ok := read(cell); {
		case !ok || p.isMissing(cell):
		case p.cases != nil:
			runs = append(runs, run{x, count})
		default:
			for range count {
				s.values = append(s.values, x)
			}
		}
	}
	if p.cases == nil {
		slices.Sort(s.values)
		return s
	}
	slices.SortFunc(runs, func(a, b run) int { return cmp.Compare(a.value, b.value) })
	s.before = []int{0}
	for i, r := range runs {
		s.values, s.before = append(s.values, r.value), append(s.before, s.before[i]+r.cases)
	}
	return s
}

// casesBefore counts the cases of the first i values.
func (s sample) casesBefore(i int) int {
	if s.before == nil {
		return i
	}
	return s.before[i] - s.before[0]
}

// between returns the values from low to high.
func (s sample) between(low, high float64) sample {
	from, to := sort.SearchFloat64s(s.values, low), atMost(s.values, high)
	if s.before != nil {
		s.before = s.before[from : to+1]
	}
	s.values = s.values[from:to]
	return s
}

func (s sample) size() int            { return s.casesBefore(len(s.values)) }
func (s sample) below(x float64) int  { return s.casesBefore(sort.SearchFloat64s(s.values, x)) }
func (s sample) atMost(x float64) int { return s.casesBefore(atMost(s.values, x)) }

// at returns the value of the case with so many before it.
func (s sample) at(rank int) float64 {
	return s.values[sort.Search(len(s.values), func(i int) bool { return s.casesBefore(i+1) > rank })]
}

// ties yields each different value, and its cases.
func (s sample) ties(yield func(float64, int) bool) {
	for from, to := 0, 0; from < len(s.values); from = to {
		for to < len(s.values) && s.values[to] == s.values[from] {
			to++
		}
		if !yield(s.values[from], s.casesBefore(to)-s.casesBefore(from)) {
			return
		}
	}
}
