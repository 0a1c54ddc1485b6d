package prepare

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
)

const (
	// The search for sources looks at about pairsSearched pairs of columns, and at no fewer than fewestNeighbours for each.
	pairsSearched    = 10_000
	fewestNeighbours = 20
	// longestScale is the most answers that a rating has. A column with no more is never taken for a result.
	longestScale = 7
)

var resultName = regexp.MustCompile(`(^|[^\pL])(?i:total|sum|mean|average|avg|overall)($|[^\p{Ll}])|\p{Ll}(Total|Sum|Mean|Average|Avg)$`)

// operands is a column as it is, and in logs.
type operands [2]*operand

// of returns the same numbers for a column, since a sketch outlives each copy of the column that it was drawn from.
func (o operand) of(c *Column) *operand {
	o.column = c
	return &o
}

// findComputed names the sources of each column that was computed from others. It works from the last column
// back, and takes a result out of the search, so no column is among the sources of its own sources.
func findComputed(columns []*Column, tick Tick) error {
	var pool []operands
	for _, c := range columns {
		if *c.Recipe.Include && c.sketch.operands[0] != nil {
			pool = append(pool, operands{c.sketch.operands[0].of(c), c.sketch.operands[1].of(c)})
		}
	}
	neighbours := max(fewestNeighbours, pairsSearched/max(1, len(pool)))
	scratch, sources := make([][]float64, len(pool)), map[*Column][]*Column{}
	for _, target := range slices.Backward(slices.Clone(pool)) {
		for target[0].column.mayBeComputed() && slices.Contains(pool, target) {
			if len(pool) > fewestNeighbours {
				if err := tick(1); err != nil {
					return err
				}
			}
			members, results := formulaOf(target, around(pool, slices.Index(pool, target), neighbours), scratch)
			if len(results) == 0 {
				break
			}
			inOrder := func(some []*Column) []*Column {
				return slices.DeleteFunc(slices.Clone(columns), func(c *Column) bool { return !slices.Contains(some, c) })
			}
			result := likeliestResult(inOrder(results))
			pool = slices.DeleteFunc(pool, func(o operands) bool { return o[0].column == result })
			if !result.Recipe.Measured {
				sources[result] = slices.DeleteFunc(inOrder(members), func(c *Column) bool { return c == result })
			}
		}
	}
	for c, direct := range sources {
		c.offer("computed", nil, "looks computed from %s, so it comes after them unless you believe otherwise.", words.List(lists.Map(direct, func(s *Column) string { return "“" + s.Recipe.Name + "”" })))
		c.sources = lists.Map(ancestorsOf(c, sources), func(s *Column) string { return s.Recipe.Name })
	}
	return nil
}

// around returns so many of the nearest to one of the pool.
func around(pool []operands, at, count int) []operands {
	from := max(0, min(at-count/2, len(pool)-1-count))
	return slices.Concat(pool[from:at], pool[at+1:min(len(pool), from+count+1)])
}

// formulaOf returns the columns of a sum or a product that holds the target, and those of them that may be its result.
func formulaOf(target operands, others []operands, scratch [][]float64) (members, results []*Column) {
	for scale, logs := range []bool{false, true} {
		if f := explain(target[scale], lists.Map(others, func(o operands) *operand { return o[scale] }), scratch); f != nil {
			if results = f.results(logs); len(results) > 0 {
				return lists.Map(f.terms, func(o *operand) *Column { return o.column }), results
			}
		}
	}
	return nil, nil
}

// likeliestResult takes the last column, unless just one is called a total or a mean.
func likeliestResult(columns []*Column) *Column {
	named := slices.DeleteFunc(slices.Clone(columns), func(c *Column) bool { return !resultName.MatchString(c.Recipe.Source) })
	if len(named) == 1 {
		return named[0]
	}
	return columns[len(columns)-1]
}

// ancestorsOf returns a column's sources, and theirs.
func ancestorsOf(c *Column, sources map[*Column][]*Column) []*Column {
	found := slices.Clone(sources[c])
	for i := 0; i < len(found); i++ {
		for _, source := range sources[found[i]] {
			if !slices.Contains(found, source) {
				found = append(found, source)
			}
		}
	}
	return found
}

func (c *Column) mayBeComputed() bool { return c.Recipe.Kind == number || c.Distinct > longestScale }

// drawOperands reads the sketch's rows. Wild cells and limits count as gaps, and in logs so does 0.
func (c *Column) drawOperands() (o operands) {
	values := c.read(c.sketchStride(), func(cell string) (float64, bool) {
		x, ok := c.measured(cell)
		return x, ok && (c.Recipe.Kind != number || c.isTame(x))
	})
	// Cells are rounded to a decimal place, or to some significant digits.
	place, digits := math.MaxInt16, 1
	for _, x := range values {
		if x != 0 && !math.IsNaN(x) {
			first, last := placesOf(x)
			place, digits = min(place, last), max(digits, first-last+1)
		}
	}
	o = operands{{values: values}, {}}
	for _, x := range values {
		first, _ := placesOf(cmp.Or(x, math.SmallestNonzeroFloat64))
		size, rounding := math.Abs(x), math.Pow10(max(place, first-digits+1))/2
		o[0].rounding, o[0].noise = append(o[0].rounding, rounding), append(o[0].noise, singlePrecision*size)
		if size == 0 {
			size = math.NaN()
		}
		o[1].values = append(o[1].values, math.Log(size))
		o[1].rounding, o[1].noise = append(o[1].rounding, -math.Log1p(-rounding/size)), append(o[1].noise, singlePrecision)
	}
	return o
}

// placesOf returns the powers of ten of a number's first and last digits that are not 0.
func placesOf(x float64) (first, last int) {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'e', -1, 64), "e")
	first, _ = strconv.Atoi(exponent) // 0 for NaN
	return first, first - max(0, len(mantissa)-len("0."))
}
