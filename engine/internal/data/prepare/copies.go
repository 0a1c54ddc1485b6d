package prepare

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"credence/engine/internal/data/dataset"
)

const (
	// Two variables that are closely linked often agree in all of a few telling rows, those
	// outside the commonest value. A copy has to agree in more, unless its name gives it away.
	tellingRows        = 20
	tellingRowsIfNamed = 5
	// tellingRowsIfBinary is what it takes to set a column of two states aside, and not only to name it.
	tellingRowsIfBinary = 200
	// gapShare is the largest share of rows in which only one of two copies has a value.
	gapShare = 0.25
	// falseLeads bounds the whole readings of a column that find no copy, and so keeps the work linear in the rows.
	falseLeads = 4
)

// findCopies maps each copy to the column that stands for it.
func findCopies(columns []*Column, tick Tick) (map[*Column]*Column, error) {
	columns = slices.DeleteFunc(slices.Clone(columns), func(c *Column) bool { return len(c.States) < 2 })
	slices.SortStableFunc(columns, byMerit)
	copies := map[*Column]*Column{}
	var originals []*Column
	for i, c := range columns {
		if i*len(c.codes) >= cellsPerTick {
			if err := tick(1); err != nil {
				return nil, err
			}
		}
		if original := c.originalAmong(originals); original != nil {
			copies[c] = original
		} else {
			originals = append(originals, c)
		}
	}
	return copies, nil
}

// byMerit puts first the copy to keep: one of the file's own, the fuller, the less rounded, and words before codes.
func byMerit(a, b *Column) int {
	return cmp.Or(
		cmp.Compare(len(a.Indicators), len(b.Indicators)),
		cmp.Compare(a.Missing, b.Missing),
		cmp.Compare(b.sketch.resolution, a.sketch.resolution),
		cmp.Compare(len(b.wordedStates()), len(a.wordedStates())),
	)
}

func (c *Column) originalAmong(originals []*Column) *Column {
	leads := 0
	for _, original := range originals {
		if !c.resembles(original) {
			continue
		}
		if c.repeats(original) {
			return original
		}
		if leads++; leads == falseLeads {
			break
		}
	}
	return nil
}

// resembles rules out nearly all pairs by their sketches, at a cost that does not grow with the rows.
func (c *Column) resembles(other *Column) bool {
	a, b := &c.sketch, &other.sketch
	switch {
	case (c.Recipe.Kind == number) != (other.Recipe.Kind == number):
		return false
	case c.Recipe.Kind == number:
		// A much coarser number is a grouping of the other, not a rounding.
		return min(a.resolution, b.resolution) >= 0.8*max(a.resolution, b.resolution) && monotone(a.order, a.numbers, b.numbers)
	case c.Missing == 0 && other.Missing == 0:
		return a.partition == b.partition
	default:
		var p pairing
		fits := func(row int) bool { return p.add(c.codes[row], other.codes[row]) }
		return all(a.witnesses, fits) && all(b.witnesses, fits)
	}
}

// repeats reads every row to tell whether the columns hold the same information, on enough evidence.
func (c *Column) repeats(other *Column) bool {
	compare := compareStates
	if c.Recipe.Kind == number {
		compare = compareNumbers
	}
	shared, telling := compare(c, other)
	gaps := 2*(c.cells.total-shared) - c.Missing - other.Missing
	named := c.isNamedAfter(other) || other.isNamedAfter(c)
	return float64(gaps) <= gapShare*float64(c.cells.total) && (telling >= tellingRows || named && telling >= tellingRowsIfNamed)
}

// mayMerelyAgree reports whether what looks like a copy could well be an effect that nearly always follows its cause.
func (c *Column) mayMerelyAgree(original *Column) bool {
	if len(c.States) > 2 || c.isNamedAfter(original) || original.isNamedAfter(c) {
		return false
	}
	_, telling := compareStates(c, original)
	return telling < tellingRowsIfBinary
}

// compareStates counts the rows that both columns have, and the telling ones, if their states pair off.
// The first row of a state tells nothing, as it would fit any pairing.
func compareStates(a, b *Column) (shared, telling int) {
	var p pairing
	var counts [dataset.MaxStates]int
	for row, state := range a.codes {
		if !p.add(state, b.codes[row]) {
			return 0, 0
		}
		if state != dataset.Missing && b.codes[row] != dataset.Missing {
			shared += a.cells.casesIn(row)
			counts[state] += a.cells.casesIn(row)
		}
	}
	for _, count := range counts {
		telling += max(0, count-1)
	}
	return shared, telling - (slices.Max(counts[:]) - 1)
}

// compareNumbers does the same if one column never falls, or never rises, as the other rises.
func compareNumbers(a, b *Column) (shared, telling int) {
	x, y := a.numbers(1), b.numbers(1)
	order := slices.DeleteFunc(ascending(x), func(row int32) bool { return b.codes[row] == dataset.Missing })
	if !monotone(order, x, y) {
		return 0, 0
	}
	tie, longest := 0, 0
	for i, row := range order {
		if i == 0 || x[row] != x[order[i-1]] {
			tie = 0
		}
		tie, shared = tie+a.cells.casesIn(int(row)), shared+a.cells.casesIn(int(row))
		longest = max(longest, tie)
	}
	return shared, shared - longest
}

// pairing is a one-to-one map between the states of two columns. It holds each partner plus one.
type pairing struct{ forward, back [dataset.MaxStates]uint8 }

// add reports whether a row fits those before it.
func (p *pairing) add(a, b uint8) bool {
	if a == dataset.Missing || b == dataset.Missing {
		return true
	}
	if p.forward[a] == 0 && p.back[b] == 0 {
		p.forward[a], p.back[b] = b+1, a+1
	}
	return p.forward[a] == b+1
}

// isNamedAfter reports whether the column's name holds the other's, or one of its states: sex_code, is_male.
func (c *Column) isNamedAfter(other *Column) bool {
	spaced := func(text string) string {
		apart := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), apart), " ") + " "
	}
	name := spaced(c.Recipe.Source)
	return slices.ContainsFunc(append(other.wordedStates(), other.Recipe.Source), func(text string) bool {
		return strings.Contains(name, spaced(text))
	})
}

// wordedStates returns the values that are neither numbers nor a yes or no.
func (c *Column) wordedStates() (worded []string) {
	for _, state := range c.States {
		value := state.Values[0]
		if _, known := truthOf(value); !known && c.Recipe.Kind == category && strings.ContainsFunc(value, unicode.IsLetter) {
			worded = append(worded, value)
		}
	}
	return worded
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
