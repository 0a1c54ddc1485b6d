package dataset

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// Go unrolls no loop, and checks the bounds of slices. So the kernels work on
// fixed-size arrays, unrolled by hand.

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
			c.masks[state].blocks = backing[state*length : (state+1)*length]
		}
		whole := len(c.Codes) / 64
		for word := range whole {
			mark(c.masks, word, (*[64]uint8)(c.Codes[word*64:]))
		}
		if rest := c.Codes[whole*64:]; len(rest) > 0 {
			padded := bytes.Repeat([]uint8{MaxStates}, 64) // no state has this code
			copy(padded, rest)
			mark(c.masks, whole, (*[64]uint8)(padded))
		}
	})
	return c.masks
}

// mark enters 64 rows as one word of each state's mask.
func mark(states []mask, word int, codes *[64]uint8) {
	load := binary.LittleEndian
	c0, c1, c2, c3 := load.Uint64(codes[0:]), load.Uint64(codes[8:]), load.Uint64(codes[16:]), load.Uint64(codes[24:])
	c4, c5, c6, c7 := load.Uint64(codes[32:]), load.Uint64(codes[40:]), load.Uint64(codes[48:]), load.Uint64(codes[56:])
	for s := range states {
		code := uint64(s) * lowBits
		rows := zeroBytes(c0^code) | zeroBytes(c1^code)<<8 | zeroBytes(c2^code)<<16 | zeroBytes(c3^code)<<24 |
			zeroBytes(c4^code)<<32 | zeroBytes(c5^code)<<40 | zeroBytes(c6^code)<<48 | zeroBytes(c7^code)<<56
		states[s].blocks[word/8][word%8] = rows
		states[s].size += int32(bits.OnesCount64(rows))
	}
}

// zeroBytes returns one bit for each of the eight bytes, set where it is zero.
func zeroBytes(x uint64) uint64 {
	const low = 0x7f * lowBits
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
