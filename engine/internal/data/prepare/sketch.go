package prepare

import (
	"cmp"
	"hash/crc64"
	"math"
	"slices"

	"credence/engine/internal/data/dataset"
)

const (
	sketchRows        = 512
	witnessesPerState = 8
)

var partitionTable = crc64.MakeTable(crc64.ECMA)

// sketch is the little of a column by which most others are told from it.
type sketch struct {
	// Of states:
	partition uint64 // a hash of which rows share a state, whatever it is called
	witnesses []int  // the first rows of each state, however rare

	// Of numbers:
	numbers    []float64 // the column's values in evenly spaced rows
	order      []int32   // the order of those values
	resolution float64   // the share of all pairs of cells that differ

	// Of numbers, and of states that are numbers:
	operands operands
}

func (c *Column) sketchStride() int { return 1 + len(c.codes)/sketchRows }

func (c *Column) drawSketch(p *profile) {
	s := &c.sketch
	if c.Recipe.Kind == number || p.numbers == p.present && len(c.States) > 1 {
		s.operands = c.drawOperands()
	}
	if c.Recipe.Kind == number {
		s.numbers = c.numbers(c.sketchStride())
		s.order = ascending(s.numbers)
		return
	}
	var seen [dataset.Missing + 1]int
	var label [dataset.Missing + 1]uint8 // states in order of appearance
	next, block := uint8(0), make([]uint8, 0, min(len(c.codes), blockSize))
	for row, state := range c.codes {
		if seen[state]++; seen[state] == 1 {
			label[state], next = next, next+1
		}
		if seen[state] <= witnessesPerState && state != dataset.Missing {
			s.witnesses = append(s.witnesses, row)
		}
		if block = append(block, label[state]); len(block) == cap(block) || row == len(c.codes)-1 {
			s.partition, block = crc64.Update(s.partition, partitionTable, block), block[:0]
		}
	}
}

// numbers returns the value of every so many rows, or NaN.
func (c *Column) numbers(stride int) []float64 { return c.read(stride, c.value) }

func (c *Column) read(stride int, value func(cell string) (float64, bool)) []float64 {
	values, row := make([]float64, 0, 1+len(c.codes)/stride), 0
	for cell := range c.cells.inOrder {
		if row%stride == 0 {
			x, ok := value(cell)
			if !ok || c.codes[row] == dataset.Missing {
				x = math.NaN()
			}
			values = append(values, x)
		}
		row++
	}
	return values
}

func resolutionOf(s sample) float64 {
	tied := 0.0
	for _, cases := range s.ties {
		tied += float64(cases) * float64(cases)
	}
	return 1 - tied/float64(s.size())/float64(s.size())
}

// ascending returns the places of the numbers, from the least, without those of NaN.
func ascending(x []float64) []int32 {
	order := make([]int32, 0, len(x))
	for i, value := range x {
		if !math.IsNaN(value) {
			order = append(order, int32(i))
		}
	}
	slices.SortFunc(order, func(i, j int32) int { return cmp.Compare(x[i], x[j]) })
	return order
}

// monotone reports whether y never falls, or never rises, as x rises along the order. Ties, which rounding makes, fit both.
func monotone(order []int32, x, y []float64) bool {
	rises, falls := true, true
	low, high := math.Inf(1), math.Inf(-1) // of y so far
	lowBefore, highBefore := low, high     // at a lesser x
	for i, row := range order {
		if i > 0 && x[row] != x[order[i-1]] {
			lowBefore, highBefore = low, high
		}
		if math.IsNaN(y[row]) {
			continue
		}
		rises, falls = rises && y[row] >= highBefore, falls && y[row] <= lowBefore
		if !rises && !falls {
			return false
		}
		low, high = min(low, y[row]), max(high, y[row])
	}
	return true
}
