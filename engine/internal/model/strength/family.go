package strength

import (
	"slices"

	"credence/engine/internal/data/dataset"
)

// maxRows bounds the patterns of a family, and the rows that are sorted. It puts a strength within about 0.01.
const maxRows = 20_000

// pattern is a level for each member of a family, the child first, and how many observations show it.
type pattern struct {
	levels []uint8
	weight float64
	group  int32 // 0 unless the family is measured within groups
}

// patterns condenses the rows that have every member, and in which the child was not set.
// Where the members have too many levels for that, it takes a sample of the rows.
func patterns(data *dataset.Dataset, members []*variable, withinGroups bool) []pattern {
	cells := 1.0
	for _, member := range members {
		cells *= float64(len(member.ranks))
	}
	if cells <= float64(min(data.Rows, maxRows)) && !withinGroups {
		return tallied(data, members, int(cells))
	}
	rows := spread(data.Rows, maxRows)
	found, levels := make([]pattern, 0, len(rows)), make([]uint8, len(rows)*len(members))
	for _, row := range rows {
		p := pattern{levels[len(found)*len(members):][:len(members)], data.Weight(row), 0}
		if withinGroups {
			p.group = data.Groups.Of[row]
		}
		for i, member := range members {
			p.levels[i] = member.levels[row]
		}
		if !slices.Contains(p.levels, dataset.Missing) && !members[0].WasSet(row) {
			found = append(found, p)
		}
	}
	return found
}

func tallied(data *dataset.Dataset, members []*variable, cells int) (found []pattern) {
	weights := make([]float64, cells)
rows:
	for row := range data.Rows {
		cell := 0
		for _, member := range members {
			level := member.levels[row]
			if level == dataset.Missing {
				continue rows
			}
			cell = cell*len(member.ranks) + int(level)
		}
		if !members[0].WasSet(row) {
			weights[cell] += data.Weight(row)
		}
	}
	for cell, weight := range weights {
		if weight > 0 {
			p := pattern{make([]uint8, len(members)), weight, 0}
			for i, member := range slices.Backward(members) {
				p.levels[i], cell = uint8(cell%len(member.ranks)), cell/len(member.ranks)
			}
			found = append(found, p)
		}
	}
	return found
}

func weightOf(patterns []pattern) (total float64) {
	for _, p := range patterns {
		total += p.weight
	}
	return total
}
