package prepare

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

const (
	// spareRows is how many more different rows than sources must bear a formula out.
	spareRows = 12
	// singlePrecision bounds the relative error of numbers that were once held in 32 bits.
	singlePrecision = 5e-7
	// weightSlack is how far a fitted weight may be from the whole number that it is taken for.
	weightSlack = 0.05
)

// operand is a column in the sketch's rows, as it is or in logs, where products and ratios are sums.
type operand struct {
	column *Column
	values []float64 // NaN where there is none
	// rounding is how far rounding to the written digits can have moved each value, and noise is how far arithmetic can.
	rounding, noise []float64
}

// formula says that a weighted sum of some operands is the same in every row. The first one's weight is −1.
type formula struct {
	terms   []*operand
	weights []float64
	rows    []int     // the rows in which every term has a value
	misses  []float64 // the deviations of the sum from its mean, in those rows
}

// regress fits the first term to the others by least squares.
// It returns nil if the rows are too few or the others depend on each other.
func regress(terms []*operand) *formula {
	f := &formula{terms: terms, weights: make([]float64, len(terms))}
	for row := range terms[0].values {
		if all(terms, func(o *operand) bool { return !math.IsNaN(o.values[row]) }) {
			f.rows = append(f.rows, row)
		}
	}
	if len(f.rows) < len(terms)+spareRows {
		return nil
	}
	columns := lists.Map(terms, func(o *operand) []float64 {
		return lists.Map(f.rows, func(row int) float64 { return o.values[row] - o.values[f.rows[0]] })
	})
	result := columns[0]
	columns[0] = slices.Repeat([]float64{1}, len(f.rows))
	var root matrix.Cholesky
	root.Reset(len(terms))
	for i, column := range columns {
		for j := range root.Row(i) {
			root.Row(i)[j] = matrix.Dot(column, columns[j])
		}
		f.weights[i] = matrix.Dot(column, result)
	}
	if !root.Factorise() {
		return nil
	}
	root.Forward(f.weights)
	root.Backward(f.weights)
	f.weights[0] = -1
	return f.weighted(f.weights)
}

// weighted returns the formula with other weights.
func (f *formula) weighted(weights []float64) *formula {
	misses := lists.Map(f.rows, func(row int) (sum float64) {
		for j, term := range f.terms {
			sum += weights[j] * term.values[row]
		}
		return sum
	})
	floats.AddConst(-floats.Sum(misses)/float64(len(misses)), misses)
	return &formula{f.terms, weights, f.rows, misses}
}

func (f *formula) variance() float64 { return floats.Dot(f.misses, f.misses) / float64(len(f.misses)) }

// noise is how far arithmetic alone can move the sum in a row.
func (f *formula) noise(row int) (sum float64) {
	for j, term := range f.terms {
		sum += math.Abs(f.weights[j]) * term.noise[row]
	}
	return sum
}

// rounding is how far one term's rounding can move the sum in a row.
func (f *formula) rounding(term, row int) float64 {
	return math.Abs(f.weights[term]) * f.terms[term].rounding[row]
}

// average is the mean of something over the rows.
func (f *formula) average(of func(row int) float64) float64 {
	return floats.Sum(lists.Map(f.rows, of)) / float64(len(f.rows))
}

// within reports whether some constant is within a tolerance, and the noise, of the sum in every row.
func (f *formula) within(tolerance func(row int) float64) bool {
	low, high := math.Inf(-1), math.Inf(1)
	for i, row := range f.rows {
		room := tolerance(row) + f.noise(row)
		low, high = max(low, f.misses[i]-room), min(high, f.misses[i]+room)
	}
	return low <= high
}

// differentRows counts the rows that differ in some term. Rows that repeat prove nothing more.
func (f *formula) differentRows() int {
	rows := lists.Map(f.rows, func(row int) []float64 {
		return lists.Map(f.terms, func(o *operand) float64 { return o.values[row] })
	})
	slices.SortFunc(rows, slices.Compare)
	return len(slices.CompactFunc(rows, slices.Equal))
}

// plain returns the formula with whole weights, if it is a sum, a difference or a mean or, in logs, a product or a
// ratio of powers up to the third. Otherwise it returns nil.
func (f *formula) plain(logs bool) *formula {
	sizes := lists.Map(f.weights, math.Abs)
	unit, whole, multiples := slices.Min(sizes), make([]float64, len(sizes)), 0
	for j, size := range sizes {
		times := math.Round(size / unit)
		if !(math.Abs(size/unit-times) <= weightSlack*times) || logs && times > 3 {
			return nil
		}
		if whole[j] = math.Copysign(times, f.weights[j]); times > 1 {
			multiples++
		}
	}
	if most := slices.Max(lists.Map(whole, math.Abs)); !logs && multiples > 0 && (multiples > 1 || most != float64(len(whole)-1)) {
		return nil
	}
	return f.weighted(whole)
}

// holdsIfAllAreRounded reports whether the misses are those of rounding every number: no larger, and no more spread.
// Answers on a short scale are exact.
func (f *formula) holdsIfAllAreRounded() bool {
	over := func(power float64) func(int) float64 {
		return func(row int) (sum float64) {
			for j, term := range f.terms {
				if term.column.Recipe.Kind == number {
					sum += math.Pow(f.rounding(j, row), power)
				}
			}
			return sum
		}
	}
	uniformVariance := f.average(over(2)) / 3
	return f.within(over(1)) && f.variance() <= 2*uniformVariance+square(f.average(f.noise))
}

// results returns the terms that may be the computed one, or none if the formula does not hold.
// A result's own rounding explains every miss. Of several such, the most finely written is the result,
// since the others would not come out so round.
func (f *formula) results(logs bool) []*Column {
	if len(f.terms) < 3 || f.differentRows() < len(f.terms)+spareRows {
		return nil
	}
	plain, slack := f.plain(logs), 1.5 // fitted weights add a little to the misses
	if plain != nil && plain.holdsIfAllAreRounded() {
		f, slack = plain, 1
	}
	var possible, sufficient []int
	for j, term := range f.terms {
		if term.column.mayBeComputed() {
			possible = append(possible, j)
			if f.within(func(row int) float64 { return slack * f.rounding(j, row) }) {
				sufficient = append(sufficient, j)
			}
		}
	}
	switch {
	case f != plain: // with free weights, the rounding of a coarse cause could pass for an outcome's noise
		possible = slices.DeleteFunc(f.finest(possible), func(j int) bool { return !slices.Contains(sufficient, j) })
	case sufficient != nil:
		possible = f.finest(sufficient)
	}
	return lists.Map(possible, func(j int) *Column { return f.terms[j].column })
}

// finest returns those of the terms whose rounding moves the sum least, or less than half as much again.
func (f *formula) finest(terms []int) []int {
	grain := func(j int) float64 {
		return f.average(func(row int) float64 { return max(f.rounding(j, row), f.noise(row)) })
	}
	least := math.Inf(1)
	for _, j := range terms {
		least = min(least, grain(j))
	}
	return slices.DeleteFunc(slices.Clone(terms), func(j int) bool { return grain(j) > 1.5*least })
}
