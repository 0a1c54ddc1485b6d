package regress

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/data/dataset"
)

// Variable is a column with the distribution of its observed cells. A cell is a number's value, or else the index of a state.
type Variable struct {
	*dataset.Column
	Index int
	// Levels are the distinct cells in rising order, and Cases says how many have each.
	Levels, Cases []float64
	HasGaps       bool
}

// Describe reads one column of a table.
func Describe(data *dataset.Dataset, v int) *Variable {
	x := &Variable{Column: data.Columns[v], Index: v}
	cases := map[float64]float64{}
	for row, code := range x.Codes {
		if code == dataset.Missing {
			x.HasGaps = true
		} else {
			cases[CellAt(x.Column, row)] += data.Weight(row)
		}
	}
	for level := range cases {
		x.Levels = append(x.Levels, level)
	}
	slices.Sort(x.Levels)
	for _, level := range x.Levels {
		x.Cases = append(x.Cases, cases[level])
	}
	return x
}

// CellAt returns a cell that is not missing.
func CellAt(column *dataset.Column, row int) float64 {
	if column.Scale == dataset.Numeric {
		return column.Values[row]
	}
	return float64(column.Codes[row])
}

// IsNumber reports whether the cells are values, and not states.
func (x *Variable) IsNumber() bool { return x.Scale == dataset.Numeric }

// Varies reports whether two rows differ.
func (x *Variable) Varies() bool { return len(x.Levels) > 1 }

// Quantile returns the least level that has a share p of the cases at or below it.
func (x *Variable) Quantile(p float64) float64 {
	return stat.Quantile(p, stat.Empirical, x.Levels, x.Cases)
}

// Main returns the terms that every regression on the variable has: a straight line through
// a number or ordered answers, and a term for each state of a category.
func (x *Variable) Main() Terms {
	switch {
	case !x.Varies():
		return Terms{}
	case x.Scale == dataset.Nominal && len(x.Levels) > 2:
		return x.states()
	}
	line := x.Line()
	return x.terms(1, func(_ int, cells, term []float64) {
		for i, cell := range cells {
			term[i] = line(cell)
		}
	})
}

// Line gives a cell's place along a straight line, with a mean of 0 and a variance of 1.
// Two states stand 2 apart however rare one is, so that a prior on their difference ignores that.
func (x *Variable) Line() func(cell float64) float64 {
	line := standardiserOf(x.Levels, x.Cases)
	if len(x.Levels) == 2 {
		line.deviation = x.Levels[1]/2 - x.Levels[0]/2
	}
	return line.of
}

// states treats all states alike: none is the baseline, and any two differ as much as the two states of a line.
func (x *Variable) states() Terms {
	total := floats.Sum(x.Cases)
	return x.terms(len(x.Levels), func(state int, cells, term []float64) {
		level, elsewhere := x.Levels[state], -math.Sqrt2*x.Cases[state]/total
		for i, cell := range cells {
			if term[i] = elsewhere; cell == level {
				term[i] += math.Sqrt2
			}
		}
	})
}

// Bends returns the ways in which an ordered variable departs from its straight line. There is a term for the rise
// between each knot and the next. The curve is thus a random walk, which follows the rows nearby and no others.
// A number's rises reach one knot further each way, so that its curve is smooth unless the rows insist on a step.
func (x *Variable) Bends() Terms {
	if x.Scale == dataset.Nominal || len(x.Levels) <= 2 {
		return Terms{}
	}
	knots, line := x.knots(), x.Line()
	reach := 0
	if x.IsNumber() {
		reach = 1
	}
	rise := func(k int, cell float64) float64 {
		start, end := knots[max(k-reach, 0)], knots[min(k+1+reach, len(knots)-1)]
		return min(max((cell-start)/(end-start), 0), 1)
	}
	// Each rise is cleared of its part along the line, and together they get a variance of 1.
	width, total, variance := len(knots)-1, floats.Sum(x.Cases), 0.0
	means, slopes := make([]float64, width), make([]float64, width)
	for k := range width {
		for i, level := range x.Levels {
			share, y := x.Cases[i]/total, rise(k, level)
			means[k], slopes[k], variance = means[k]+share*y, slopes[k]+share*y*line(level), variance+share*y*y
		}
		variance -= means[k]*means[k] + slopes[k]*slopes[k]
	}
	scale := 1 / math.Sqrt(max(variance, 1e-6))
	return x.terms(width, func(k int, cells, term []float64) {
		for i, cell := range cells {
			term[i] = scale * (rise(k, cell) - means[k] - slopes[k]*line(cell))
		}
	})
}

// knots are each ordered answer, or some evenly spaced quantiles of a number. A value that fills a whole
// stretch, as zero does in earnings, has knots beside it too, so that it can stand apart from its neighbours.
func (x *Variable) knots() []float64 {
	const fewestStretches, mostStretches, casesPerStretch = 4, 12, 20
	if !x.IsNumber() {
		return x.Levels
	}
	total := floats.Sum(x.Cases)
	stretch := total / min(max(math.Floor(total/casesPerStretch), fewestStretches), mostStretches)
	last, passed := len(x.Levels)-1, 0.0
	knots := []float64{x.Levels[0]}
	for i := 1; i <= last; i++ {
		if passed += x.Cases[i]; passed >= stretch || i == last || x.Cases[i-1] >= stretch || x.Cases[i+1] >= stretch {
			knots, passed = append(knots, x.Levels[i]), 0
		}
	}
	return knots
}

// terms makes each of so many terms from the variable's cells.
func (x *Variable) terms(width int, write func(k int, cells, term []float64)) Terms {
	return Terms{Width: width, reads: []int{x.Index}, write: func(b *batch, terms [][]float64) {
		cells := b.cells(x.Index)
		for k, term := range terms {
			write(k, cells, term)
		}
	}}
}

// standardiser gives numbers a mean of 0 and a variance of 1.
type standardiser struct{ mean, deviation float64 }

// standardiserOf works in units of the largest value, whose square may be too large for a float. It leaves a constant at 0.
func standardiserOf(values, weights []float64) standardiser {
	largest := floats.Norm(values, math.Inf(1))
	if floats.Min(values) == floats.Max(values) {
		return standardiser{values[0], 1}
	}
	mean, deviation := stat.PopMeanStdDev(floats.ScaleTo(make([]float64, len(values)), 1/largest, values), weights)
	return standardiser{largest * mean, largest * deviation}
}

func (s standardiser) of(x float64) float64 { return (x - s.mean) / s.deviation }
