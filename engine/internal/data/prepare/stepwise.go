package prepare

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

const (
	mostSources = 40
	// leastGain is the likelihood-ratio statistic that earns a column a trial as a source.
	leastGain = 8
	// mostUnexplained is the largest share of a column's variance that may be put down to rounding.
	mostUnexplained = 0.01
)

// explain regresses a column on more and more of the others, each time the one that tells most of what is left.
// If nearly nothing is left in the end, it returns the fit on those that it needs.
func explain(target *operand, others []*operand, scratch [][]float64) *formula {
	f := regress([]*operand{target})
	if f == nil {
		return nil
	}
	whole, left := f.variance(), scratch[:len(others)]
	for i, other := range others {
		left[i] = append(left[i][:0], other.values...)
	}
	for len(f.terms) <= mostSources && !f.within(func(int) float64 { return 0 }) {
		best, bestGain, misses := -1, float64(leastGain), f.missesByRow()
		for i, values := range left {
			if gain := momentsOf(values, misses).gain(len(f.terms)); gain > bestGain {
				best, bestGain = i, gain
			}
		}
		if best < 0 {
			break
		}
		chosen := left[best]
		left[best] = chosen[:0]
		if longer := regress(append(slices.Clip(f.terms), others[best])); longer != nil {
			f = longer
			for _, values := range left {
				partialOut(values, chosen)
			}
		}
	}
	if !(f.variance() < mostUnexplained*whole) {
		return nil
	}
	for j := len(f.terms) - 1; j > 0; j-- {
		shorter := regress(slices.Delete(slices.Clone(f.terms), j, j+1))
		if shorter != nil && shorter.variance() < 2*f.variance()+square(f.average(f.noise)) {
			f = shorter
		}
	}
	return f
}

// missesByRow has NaN in the rows that the formula lacks.
func (f *formula) missesByRow() []float64 {
	misses := slices.Repeat([]float64{math.NaN()}, len(f.terms[0].values))
	for i, row := range f.rows {
		misses[row] = f.misses[i]
	}
	return misses
}

// moments holds sums of squares and products about the means of two columns, over the rows that both have.
type moments struct{ n, xx, xy, yy float64 }

func momentsOf(x, y []float64) moments {
	var n, sumX, sumY, xx, xy, yy float64
	for row, b := range y[:len(x)] {
		if a := x[row]; !math.IsNaN(a + b) {
			n, sumX, sumY, xx, xy, yy = n+1, sumX+a, sumY+b, xx+a*a, xy+a*b, yy+b*b
		}
	}
	return moments{n, xx - sumX*sumX/n, xy - sumX*sumY/n, yy - sumY*sumY/n}
}

// gain is the likelihood-ratio statistic for x as one more term. Exact fits tie, so the earlier column wins.
func (m moments) gain(terms int) float64 {
	if m.xx > 0 && m.yy > 0 {
		return -(m.n - float64(terms+1)) * math.Log(max(1-m.xy/m.xx*m.xy/m.yy, singlePrecision))
	}
	return 0
}

// partialOut takes from the values what the newest term tells of them.
func partialOut(values, newest []float64) {
	if m := momentsOf(values, newest); m.yy > 0 {
		floats.AddScaled(values, -m.xy/m.yy, newest)
	}
}
