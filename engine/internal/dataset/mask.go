package dataset

import (
	"encoding/binary"
	"math/bits"
)

// Go's WebAssembly back end pays a dispatch for every turn of a loop, and a
// branch for every bounds check. So the kernels work on fixed-size arrays,
// unrolled by hand.

// block is one bit for each of 512 rows.
type block [8]uint64

const blockRows = 512

// mask is a set of rows.
type mask struct {
	blocks []block
	size   int32
}

func blocksFor(rows int) int { return (rows + blockRows - 1) / blockRows }

// stateMasks returns the rows that have each state, built on first use.
func (c *Column) stateMasks() []mask {
	c.once.Do(func() {
		c.masks = make([]mask, len(c.States))
		length := blocksFor(len(c.Codes))
		backing := make([]block, length*len(c.masks))
		for state := range c.masks {
			blocks := backing[state*length : (state+1)*length]
			markEqual(blocks, c.Codes, uint8(state))
			c.masks[state] = mask{blocks, overlap(blocks, blocks)}
		}
	})
	return c.masks
}

// markEqual sets the bits of the rows that hold the given code.
func markEqual(blocks []block, codes []uint8, code uint8) {
	pattern := uint64(code) * 0x0101010101010101
	word := 0
	for ; len(codes) >= 64; codes, word = codes[64:], word+1 {
		c := (*[64]uint8)(codes)
		blocks[word/8][word%8] = equalBytes(c[0:], pattern) | equalBytes(c[8:], pattern)<<8 |
			equalBytes(c[16:], pattern)<<16 | equalBytes(c[24:], pattern)<<24 |
			equalBytes(c[32:], pattern)<<32 | equalBytes(c[40:], pattern)<<40 |
			equalBytes(c[48:], pattern)<<48 | equalBytes(c[56:], pattern)<<56
	}
	for row, c := range codes {
		if c == code {
			blocks[word/8][word%8] |= 1 << row
		}
	}
}

// equalBytes returns one bit for each of eight bytes, set where it equals the pattern's.
func equalBytes(eight []uint8, pattern uint64) uint64 {
	const low = 0x7f7f7f7f7f7f7f7f
	x := binary.LittleEndian.Uint64(eight) ^ pattern
	return (^((x&low + low) | x | low) >> 7) * 0x0102040810204080 >> 56
}

// overlap counts the rows that are in both a and b.
func overlap(a, b []block) int32 {
	b = b[:len(a)]
	n := 0
	for i := range a {
		x, y := &a[i], &b[i]
		n += bits.OnesCount64(x[0]&y[0]) + bits.OnesCount64(x[1]&y[1]) +
			bits.OnesCount64(x[2]&y[2]) + bits.OnesCount64(x[3]&y[3]) +
			bits.OnesCount64(x[4]&y[4]) + bits.OnesCount64(x[5]&y[5]) +
			bits.OnesCount64(x[6]&y[6]) + bits.OnesCount64(x[7]&y[7])
	}
	return int32(n)
}

// intersect writes the rows that are in both a and b to into, and counts them.
func intersect(into, a, b []block) int32 {
	a, b = a[:len(into)], b[:len(into)]
	n := 0
	for i := range into {
		x, y, z := &a[i], &b[i], &into[i]
		w0, w1, w2, w3 := x[0]&y[0], x[1]&y[1], x[2]&y[2], x[3]&y[3]
		w4, w5, w6, w7 := x[4]&y[4], x[5]&y[5], x[6]&y[6], x[7]&y[7]
		z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7] = w0, w1, w2, w3, w4, w5, w6, w7
		n += bits.OnesCount64(w0) + bits.OnesCount64(w1) + bits.OnesCount64(w2) + bits.OnesCount64(w3) +
			bits.OnesCount64(w4) + bits.OnesCount64(w5) + bits.OnesCount64(w6) + bits.OnesCount64(w7)
	}
	return int32(n)
}
