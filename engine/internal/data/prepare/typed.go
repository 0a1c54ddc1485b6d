package prepare

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
)

// Binner returns the state whose bin holds a typed number, or −1.
type Binner func(text string) int

// Typed reads 15,000 as a column of numbers does, unless only the other reading is within the column's range.
func (c *Column) Typed(text string) (x float64, ok bool) {
	span := cmp.Or(c.Histogram, &Histogram{})
	return table.TypedWithin(text, c.decimal, span.Min, span.Max)
}

// HasNamedBins reports whether the user has named or merged any bin.
func (c *Column) HasNamedBins() bool {
	return slices.ContainsFunc(c.States, func(s State) bool { return !slices.Equal(s.Values, []string{s.Name}) })
}

// Binner returns nil unless the column holds numbers. It works whatever the bins are called.
func (c *Column) Binner() Binner {
	if c.Recipe.Kind != number {
		return nil
	}
	return func(text string) int {
		x, ok := c.Typed(text)
		if state := c.code(strings.Replace(spell(x), ".", string(c.decimal), 1)); ok && state != dataset.Missing {
			return int(state)
		}
		return -1
	}
}

// BinnerOf reads the bins from the names that this package gives them. It returns nil if no state has such a name.
func BinnerOf(variable dataset.Variable) Binner {
	type bin struct {
		state     int
		low, high float64
	}
	var bins []bin
	for state, name := range variable.States {
		for part := range strings.SplitSeq(name, merger) {
			if low, high, ok := boundsOf(part); ok {
				bins = append(bins, bin{state, low, high})
			}
		}
	}
	if bins == nil {
		return nil
	}
	return func(text string) int {
		x, ok := Typed(text)
		for _, b := range bins {
			if ok && b.low <= x && x < b.high {
				return b.state
			}
		}
		return -1
	}
}

// boundsOf undoes binName.
func boundsOf(name string) (low, high float64, ok bool) {
	if from, found := strings.CutPrefix(name, "≥ "); found {
		low, err := strconv.ParseFloat(from, 64)
		return low, math.Inf(1), err == nil
	}
	if strings.HasPrefix(name, "< ") {
		name = "-Inf to " + name
	}
	from, to, _ := strings.Cut(name, " to < ")
	low, lowErr := strconv.ParseFloat(from, 64)
	high, highErr := strconv.ParseFloat(to, 64)
	return low, high, lowErr == nil && highErr == nil
}

// Typed reads a number as a user types it, with a decimal point or, failing that, a comma.
func Typed(text string) (x float64, ok bool) { return table.Typed(text, '.') }
