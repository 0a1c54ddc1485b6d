package strength

import (
	"math"

	"gonum.org/v1/gonum/mathext"

	"credence/engine/internal/base/lists"
)

// Sign says which way a child moves as its parent rises. Of two states, the second is the higher.
// It is empty where an end has no order, or the table does not tell.
type Sign string

// The signs.
const (
	Raises Sign = "raises"
	Lowers Sign = "lowers"
	Curved Sign = "curved" // one way in a part of the parent's range, and the other way in another
	Mixed  Sign = "mixed"  // one way or the other, by the child's other parents
)

// The chance that noise alone gives a slope that counts as clear, or as a hint.
const (
	clearChance = 0.025
	hintChance  = 0.15
)

// sign goes by the slope over all rows, unless a part of the rows so much as hints at the opposite.
func (f *Family) sign(member int, others *regression) Sign {
	x, y := term{member, f.members[member].scores}, f.score[0]
	overall, errors := others.slope(x, y)
	slopesIn := func(parts [][]pattern) (found slopes) {
		const fewestRows, negligible = 8, 0.15
		for _, part := range parts {
			if len(parts) > 1 && weightOf(part) >= fewestRows {
				if slope, errors := f.regress(part, member, false).slope(x, y); math.Abs(slope) > negligible*math.Abs(overall) {
					found = append(found, errors)
				}
			}
		}
		return found
	}
	along, across := slopesIn(f.stretches(member)), slopesIn(f.settings(member))
	way := math.Copysign(1, overall)
	switch {
	case along.show(1, clearChance) && along.show(-1, clearChance):
		return Curved
	case across.show(1, clearChance) && across.show(-1, clearChance):
		return Mixed
	case !(slopes{errors}).show(way, clearChance) || along.show(-way, hintChance) || across.show(-way, hintChance):
		return ""
	case way > 0:
		return Raises
	default:
		return Lowers
	}
}

// slopes are in standard errors.
type slopes []float64

// show reports whether any runs the given way, 1 or −1, further than noise would take one of them with that chance.
func (s slopes) show(way, chance float64) bool {
	for _, errors := range s {
		if way*errors > mathext.NormalQuantile(1-chance/float64(len(s))) {
			return true
		}
	}
	return false
}

// stretches divides the patterns into overlapping stretches of a member's range: each two neighbouring fifths, and
// with enough rows also tenths, which show a turn near an end.
func (f *Family) stretches(member int) (parts [][]pattern) {
	divisions := []int{5}
	if weightOf(f.patterns) >= rowsForBends && len(f.members[member].ranks) > 5 {
		divisions = append(divisions, 10)
	}
	for _, most := range divisions {
		classes := f.members[member].classes(most)
		pairs := make([][]pattern, classes[len(classes)-1])
		for _, p := range f.patterns {
			class := classes[p.levels[member]]
			for i := max(0, class-1); i < min(len(pairs), class+1); i++ {
				pairs[i] = append(pairs[i], p)
			}
		}
		parts = append(parts, pairs...)
	}
	return parts
}

// settings divides the patterns by the classes of the parents other than a member.
func (f *Family) settings(member int) [][]pattern {
	var factors []factor
	for i, parent := range f.members {
		if i != 0 && i != member {
			factors = append(factors, factor{i, parent.classes(coarse)})
		}
	}
	across := lists.Map(f.patterns, func(p pattern) pattern { return pattern{levels: p.levels} }) // groups are no settings
	strata, count := stratify(across, factors)
	parts := make([][]pattern, count)
	for i, p := range f.patterns {
		parts[strata[i]] = append(parts[strata[i]], p)
	}
	return parts
}
