package dataset

// band packs several columns into one word for each row. Each state of a column
// but its first has a lane: a bit that is set where the row holds that state.
// Adding up the words of some rows, lane by lane, counts all these columns at once.
type band struct {
	words []uint64 // ends with an empty row, to pad batches with
	lanes []mask   // the same bits, by state
}

// seat is the place of a column in a band.
type seat struct {
	band *band // nil if the column has too many states
	lane int   // of its second state
}

// packBands seats the columns in order.
func (d *Dataset) packBands() []seat {
	seats := make([]seat, d.Len())
	var b *band
	for v, column := range d.Columns {
		if len(column.States) > maxBitStates {
			continue
		}
		if b == nil || len(b.lanes)+len(column.States)-1 > 64 {
			b = &band{words: make([]uint64, d.Rows+1)}
		}
		seats[v] = seat{b, len(b.lanes)}
		b.pack(column)
	}
	return seats
}

func (b *band) pack(column *Column) {
	var bit [256]uint64
	for i, state := range column.stateMasks()[1:] {
		bit[i+1] = 1 << len(b.lanes)
		b.lanes = append(b.lanes, state)
	}
	words, codes := b.words, column.Codes
	for ; len(words) >= 8 && len(codes) >= 8; words, codes = words[8:], codes[8:] {
		w, c := (*[8]uint64)(words), (*[8]uint8)(codes)
		w[0], w[1], w[2], w[3] = w[0]|bit[c[0]], w[1]|bit[c[1]], w[2]|bit[c[2]], w[3]|bit[c[3]]
		w[4], w[5], w[6], w[7] = w[4]|bit[c[4]], w[5]|bit[c[5]], w[6]|bit[c[6]], w[7]|bit[c[7]]
	}
	for row, code := range codes {
		words[row] |= bit[code]
	}
}

const (
	batchRows = 16              // rows that one tree of adders takes
	maxRun    = 255 * batchRows // rows whose batches a byte can count
	lowBits   = 0x0101010101010101
)

// sum adds each lane's count over the rows to sums[lane×stride]. The rows are
// whole batches, and at most maxRun.
//
// It is the Harley–Seal population count, by position: carry-save adders hold
// the low four bits of all 64 counts, and bytes collect what carries out of them.
func (b *band) sum(sums []int32, stride int, rows []uint32) {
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
		for lane := j; lane < len(b.lanes); lane, high, low = lane+8, high>>8, low>>8 {
			sums[lane*stride] += int32(high&0xff<<4 | low&0xff)
		}
		ones, twos, fours, eights = ones>>1, twos>>1, fours>>1, eights>>1
	}
}

// addBits is 64 full adders side by side.
func addBits(a, b, c uint64) (carry, sum uint64) { return a&b | (a^b)&c, a ^ b ^ c }
