package prepare

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"credence/engine/internal/data/table"
)

// usualSentinels are the sizes of the numbers that surveys and loggers write for "no answer".
var usualSentinels = []float64{7, 8, 9, 77, 88, 97, 98, 99, 99.9, 99.99, 777, 888, 997, 998, 999, 999.9, 999.99, 7777, 8888, 9997, 9998, 9999, 9999.9, 99999, 999999, 9999999}

func isUsualSentinel(x float64) bool { return x == -1 || slices.Contains(usualSentinels, math.Abs(x)) }

// offerSentinels names the numbers that may stand for a missing value, unless the user has said that they do not.
func (c *Column) offerSentinels(p *profile) {
	if marks := slices.DeleteFunc(p.sentinels(), p.among(c.Recipe.NotMissing)); len(marks) > 0 {
		c.offer("missing", marks, "has %s, far from its other numbers. If that means “no answer”, make it missing.", quoted(marks))
	}
}

// sentinels returns the usual sentinels that stand apart from the column's other numbers, as they are written.
func (p *profile) sentinels() (marks []string) {
	if !p.numeric() || len(p.units) > 0 || !isUsualSentinel(p.low) && !isUsualSentinel(p.high) {
		return nil
	}
	suspects, low, high, commonest := map[float64]Spelling{}, math.Inf(1), math.Inf(-1), 0
	for cell, count := range p.counted {
		if n, ok := table.ParseNumber(cell, p.decimal); !ok || p.isMissing(cell) {
			continue
		} else if isUsualSentinel(n.Value) {
			suspects[n.Value] = Spelling{cell, suspects[n.Value].Count + count}
		} else {
			low, high, commonest = min(low, n.Value), max(high, n.Value), max(commonest, p.spellings[cell])
		}
	}
	if low >= high {
		return nil
	}
	// The nearest come first, so that 7, 8 and 9 join a scale that ends in them.
	beyond := func(x float64) float64 { return max(low-x, x-high) }
	for _, x := range slices.SortedFunc(maps.Keys(suspects), func(a, b float64) int { return cmp.Or(cmp.Compare(beyond(a), beyond(b)), cmp.Compare(a, b)) }) {
		gap, count := beyond(x), suspects[x].Count
		far := gap >= max(high-low, 3) && x != 7 && (x != 8 || p.high > 8)
		heaped := gap > max((high-low)/10, 2) && len(p.values) > fewNumbers && count > 2*commonest
		negative := x < 0 && low >= 0 && gap >= 2
		if (far || heaped || negative) && (count > 1 || math.Abs(x) >= 999) {
			marks = append(marks, suspects[x].Text)
		} else {
			low, high = min(low, x), max(high, x)
		}
	}
	return marks
}
