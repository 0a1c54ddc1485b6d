package dataset

// band packs several columns into one word for each row. Each state of a column
// but its first has a lane: a bit that is set where the row holds that state.
// Adding up the words of some rows, lane by lane, counts all these columns at once.
type band struct {
	index int
	words []uint64 // ends with an empty row, to pad batches with
	lanes []mask   // the same bits, by state
}

const bandLanes = 64

// laneCounts says how many of some rows have each lane of a band.
type laneCounts [bandLanes]int32

func (c *laneCounts) subtract(other *laneCounts) {
	for i := 0; i <= bandLanes-8; i += 8 {
		x, y := (*[8]int32)(c[i:]), (*[8]int32)(other[i:])
		x[0], x[1], x[2], x[3] = x[0]-y[0], x[1]-y[1], x[2]-y[2], x[3]-y[3]
		x[4], x[5], x[6], x[7] = x[4]-y[4], x[5]-y[5], x[6]-y[6], x[7]-y[7]
	}
}

// seat is the place of a column in a band.
type seat struct {
	band *band // nil if the column has too many states
	lane int   // the lane of the column's second state
}

// packing is a dataset in bands.
type packing struct {
	bands []*band
	seats []seat // of each column
	sizes totals // with all rows as one stratum
}

// packBands seats the columns in order.
func (d *Dataset) packBands() packing {
	seats := make([]seat, d.Len())
	var bands []*band
	for v, column := range d.Columns {
		if len(column.States) > maxBitStates {
			continue
		}
		if bands == nil || len(bands[len(bands)-1].lanes)+len(column.States)-1 > bandLanes {
			bands = append(bands, &band{index: len(bands), words: make([]uint64, blocksFor(d.Rows)*blockRows+1)})
		}
		b := bands[len(bands)-1]
		seats[v] = seat{b, len(b.lanes)}
		b.lanes = append(b.lanes, column.stateMasks()[1:]...)
	}
	sizes := make(totals, len(bands))
	for _, b := range bands {
		sizes[b.index] = make([]laneCounts, 1)
		for lane, state := range b.lanes {
			sizes[b.index][0][lane] = state.size
		}
		for i := range blocksFor(d.Rows) {
			b.pack(i)
		}
	}
	return packing{bands, seats, sizes}
}

// pack turns one block of each lane into the words of those rows.
func (b *band) pack(i int) {
	w := (*[8 * 64]uint64)(b.words[i*blockRows:])
	for lane := range b.lanes {
		x, l := &b.lanes[lane].blocks[i], lane%bandLanes
		w[l], w[64+l], w[128+l], w[192+l], w[256+l], w[320+l], w[384+l], w[448+l] = x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]
	}
	for square := range 8 {
		transpose((*[64]uint64)(w[square*64:]))
	}
}

// transpose mirrors a square of bits in its diagonal, by exchanging ever smaller
// corners (Warren, "Hacker's Delight", section 7–3).
func transpose(square *[64]uint64) {
	for i := range uint(8) {
		exchange(square, i, 8, 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff)
	}
	for i := range uint(8) {
		exchange(square, 8*i, 1, 0x0f0f0f0f0f0f0f0f, 0x3333333333333333, 0x5555555555555555)
	}
}

// exchange does three rounds of transpose on eight words that lie a step apart.
// The masks pick the low halves of fields of 8, 4 and 2 steps.
func exchange(s *[64]uint64, first, step uint, wide, middle, narrow uint64) {
	at := func(i uint) *uint64 { return &s[(first+i*step)&63] }
	swap := func(a, b uint64, steps uint, low uint64) (uint64, uint64) {
		shift := steps * step & 63
		differ := (a>>shift ^ b) & low
		return a ^ differ<<shift, b ^ differ
	}
	w0, w4 := swap(*at(0), *at(4), 4, wide)
	w1, w5 := swap(*at(1), *at(5), 4, wide)
	w2, w6 := swap(*at(2), *at(6), 4, wide)
	w3, w7 := swap(*at(3), *at(7), 4, wide)
	w0, w2 = swap(w0, w2, 2, middle)
	w1, w3 = swap(w1, w3, 2, middle)
	w4, w6 = swap(w4, w6, 2, middle)
	w5, w7 = swap(w5, w7, 2, middle)
	*at(0), *at(1) = swap(w0, w1, 1, narrow)
	*at(2), *at(3) = swap(w2, w3, 1, narrow)
	*at(4), *at(5) = swap(w4, w5, 1, narrow)
	*at(6), *at(7) = swap(w6, w7, 1, narrow)
}

const (
	batchRows = 16              // rows that one tree of adders takes
	maxRun    = 255 * batchRows // rows whose batches a byte can count
	lowBits   = 0x0101010101010101
)

// sum adds each lane's count over the rows to sums. The rows are
// whole batches, and at most maxRun.
//
// It is the Harley–Seal population count, by position: carry-save adders hold
// the low four bits of all 64 counts, and bytes collect what carries out of them.
func (b *band) sum(sums *laneCounts, rows []uint32) {
	var ones, twos, fours, eights uint64
	var sixteens [8]uint64 // byte i of word j belongs to lane 8i + j
	for w, s := b.words, &sixteens; len(rows) >= batchRows; rows = rows[batchRows:] {
		r := (*[batchRows]uint32)(rows)
		var twoA, twoB, fourA, fourB, eightA, eightB, carry uint64
		twoA, ones = addBits(ones, w[r[0]], w[r[1]])
		twoB, ones = addBits(ones, w[r[2]], w[r[3]])
		fourA, twos = addBits(twos, twoA, twoB)
		twoA, ones = addBits(ones, w[r[4]], w[r[5]])
		twoB, ones = addBits(ones, w[r[6]], w[r[7]])
		fourB, twos = addBits(twos, twoA, twoB)
		eightA, fours = addBits(fours, fourA, fourB)
		twoA, ones = addBits(ones, w[r[8]], w[r[9]])
		twoB, ones = addBits(ones, w[r[10]], w[r[11]])
		fourA, twos = addBits(twos, twoA, twoB)
		twoA, ones = addBits(ones, w[r[12]], w[r[13]])
		twoB, ones = addBits(ones, w[r[14]], w[r[15]])
		fourB, twos = addBits(twos, twoA, twoB)
		eightB, fours = addBits(fours, fourA, fourB)
		carry, eights = addBits(eights, eightA, eightB)
		s[0], s[1], s[2], s[3] = s[0]+carry&lowBits, s[1]+carry>>1&lowBits, s[2]+carry>>2&lowBits, s[3]+carry>>3&lowBits
		s[4], s[5], s[6], s[7] = s[4]+carry>>4&lowBits, s[5]+carry>>5&lowBits, s[6]+carry>>6&lowBits, s[7]+carry>>7&lowBits
	}
	for j, high := range &sixteens {
		low := ones&lowBits | twos&lowBits<<1 | fours&lowBits<<2 | eights&lowBits<<3
		add := func(i int) { sums[8*i+j] += int32(high>>(8*i)&0xff<<4 | low>>(8*i)&0xff) }
		add(0)
		add(1)
		add(2)
		add(3)
		add(4)
		add(5)
		add(6)
		add(7)
		ones, twos, fours, eights = ones>>1, twos>>1, fours>>1, eights>>1
	}
}

// addBits is 64 full adders side by side.
func addBits(a, b, c uint64) (carry, sum uint64) { return a&b | (a^b)&c, a ^ b ^ c }
