package dataset

import "math/bits"

// A group that holds more than one row in denseShare is counted faster by its
// mask, whose cost is fixed, than by a list of its rows.
const denseShare = 8

// totals holds the counts of each band in each stratum of the rows.
type totals [][]laneCounts

// bandGroups counts groups of rows against a whole band of columns at a time,
// each in the way that suits its size: a small group by adding up its rows, a
// large one by popcounts, and the largest of a stratum by what the others leave over.
type bandGroups struct {
	groups  []mask
	totals  totals
	largest []int      // of each stratum
	lists   [][]uint32 // the rows of each small group, in whole batches
	arena   []uint32
	queue   []uint64     // scratch for listRows
	summed  *band        // the band that sums belongs to
	sums    []laneCounts // of each group
}

// reset takes groups that partition the given number of rows. Group g lies in stratum g mod strata.
func (b *bandGroups) reset(groups []mask, rows, strata int, known totals) {
	b.groups, b.totals, b.summed, b.largest = groups, known, nil, b.largest[:0]
	for g, group := range groups {
		if g < strata {
			b.largest = append(b.largest, g)
		} else if group.size > groups[b.largest[g%strata]].size {
			b.largest[g%strata] = g
		}
	}
	b.lists, b.arena = resize(b.lists, len(groups)), resize(b.arena, rows+len(groups)*batchRows)
	b.queue = resize(b.queue, rows/denseShare+1)
	free := b.arena
	for g, group := range groups {
		b.lists[g] = nil
		if b.mustCount(g) && int(group.size)*denseShare <= rows {
			b.lists[g] = listRows(free, b.queue, group, uint32(rows))
			free = free[len(b.lists[g]):]
		}
	}
}

func (b *bandGroups) mustCount(g int) bool {
	return b.groups[g].size > 0 && g != b.largest[g%len(b.largest)]
}

// listRows writes the numbers of a group's rows, in no set order, and pads them to whole batches.
//
// A loop over the bits of each word would mispredict at nearly every word. So the
// words that have rows join a queue, where each gives up its lowest row and, if
// it has more, goes to the back. An empty word is written too, and overwritten.
func listRows(list []uint32, queue []uint64, group mask, padding uint32) []uint32 {
	n := 0
	join := func(word uint64, first uint32) {
		queue[n], list[n] = word, first
		n += int((word | -word) >> 63)
	}
	for i := range group.blocks {
		w, first := &group.blocks[i], uint32(i*blockRows)
		join(w[0], first)
		join(w[1], first+64)
		join(w[2], first+128)
		join(w[3], first+192)
		join(w[4], first+256)
		join(w[5], first+320)
		join(w[6], first+384)
		join(w[7], first+448)
	}
	for i, word := range queue[:group.size] {
		join(word&(word-1), list[i])
		list[i] += uint32(bits.TrailingZeros64(word))
	}
	for ; n%batchRows != 0; n++ {
		list[n] = padding
	}
	return list[:n]
}

// cross sets cells[state×groups + group] for the column at the seat. The first
// state follows from the sizes of the groups.
func (b *bandGroups) cross(cells []int32, at seat) {
	if b.summed != at.band {
		b.sum(at.band)
	}
	groups := len(b.groups)
	for g := range b.groups {
		left, sums := b.groups[g].size, &b.sums[g]
		for i, lane := g+groups, uint(at.lane); i < len(cells); i, lane = i+groups, lane+1 {
			n := sums[lane%bandLanes]
			cells[i], left = n, left-n
		}
		cells[g] = left
	}
}

func (b *bandGroups) sum(band *band) {
	b.sums, b.summed = resize(b.sums, len(b.groups)), band
	clear(b.sums)
	for stratum, g := range b.largest {
		b.sums[g] = b.totals[band.index][stratum]
	}
	for g, group := range b.groups {
		if !b.mustCount(g) {
			continue
		}
		sums := &b.sums[g]
		if b.lists[g] == nil {
			for lane, state := range band.lanes {
				sums[lane] = overlap(group.blocks, state.blocks)
			}
		}
		for list := b.lists[g]; len(list) > 0; list = list[min(maxRun, len(list)):] {
			band.sum(sums, list[:min(maxRun, len(list))])
		}
		b.sums[b.largest[g%len(b.largest)]].subtract(sums)
	}
}
