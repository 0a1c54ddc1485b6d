package dataset

import "math/bits"

// A group that holds more than one row in denseShare is counted faster by its
// mask, whose cost is fixed, than by a list of its rows.
const denseShare = 8

// bandGroups counts groups of rows against a whole band of columns at a time,
// each in the way that suits its size: a small group by adding up its rows, a
// large one by popcounts, and the largest by what the others leave over.
type bandGroups struct {
	groups  []mask
	largest int
	lists   [][]uint32 // the rows of each small group, in whole batches
	arena   []uint32
	summed  *band   // the band that sums belongs to
	sums    []int32 // at lane×groups + group
}

// reset takes groups that partition the given number of rows.
func (b *bandGroups) reset(groups []mask, rows int) {
	b.groups, b.largest, b.summed = groups, 0, nil
	for g, group := range groups {
		if group.size > groups[b.largest].size {
			b.largest = g
		}
	}
	b.lists, b.arena = resize(b.lists, len(groups)), resize(b.arena, rows+len(groups)*batchRows)
	free := b.arena
	for g, group := range groups {
		b.lists[g] = nil
		if g != b.largest && group.size > 0 && int(group.size)*denseShare <= rows {
			length := (group.size + batchRows - 1) / batchRows * batchRows
			b.lists[g], free = free[:length], free[length:]
			listRows(b.lists[g], group.blocks, uint32(rows))
		}
	}
}

// listRows writes the numbers of the rows in the blocks, and then padding.
func listRows(list []uint32, blocks []block, padding uint32) {
	n := 0
	for i := range len(blocks) * 8 {
		for word := blocks[uint(i)/8][uint(i)%8]; word != 0; word &= word - 1 {
			list[n] = uint32(i*64 + bits.TrailingZeros64(word))
			n++
		}
	}
	for ; n < len(list); n++ {
		list[n] = padding
	}
}

// cross sets cells[state×groups + group] for the column at the seat. The first
// state follows from the sizes of the groups.
func (b *bandGroups) cross(cells []int32, at seat) {
	if b.summed != at.band {
		b.sum(at.band)
	}
	groups := len(b.groups)
	sums := b.sums[at.lane*groups:][:len(cells)-groups]
	copy(cells[groups:], sums)
	for g := range b.groups {
		left := b.groups[g].size
		for i := g; i < len(sums); i += groups {
			left -= sums[i]
		}
		cells[g] = left
	}
}

func (b *bandGroups) sum(band *band) {
	groups := len(b.groups)
	b.sums, b.summed = resize(b.sums, (len(band.lanes)+1)*groups), band
	clear(b.sums)
	for g, group := range b.groups {
		if list := b.lists[g]; list != nil {
			for ; len(list) > 0; list = list[min(maxRun, len(list)):] {
				band.sum(b.sums[g:], groups, list[:min(maxRun, len(list))])
			}
		} else if group.size > 0 && g != b.largest {
			for lane, state := range band.lanes {
				b.sums[lane*groups+g] = overlap(group.blocks, state.blocks)
			}
		}
	}
	for lane, state := range band.lanes {
		sums, left := b.sums[lane*groups:][:groups], state.size
		for _, n := range sums {
			left -= n
		}
		sums[b.largest] = left
	}
}
