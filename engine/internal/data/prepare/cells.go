package prepare

import (
	"iter"
	"strings"
)

const (
	dictionarySize = 256
	blockSize      = 8 << 10
	terminator     = "\x00" // no cell holds it
)

// cells holds a column's text in no more room than the file took. Rows cost a
// byte each until the dictionary is full; later rows are kept as text. Both are
// cut into blocks, so that growing never copies a column.
type cells struct {
	rows   int
	cases  []int32          // how many cases each row stands for; nil if each is one
	total  int              // the number of cases
	index  map[string]uint8 // nil once the dictionary is full
	words  []Spelling
	coded  []string // blocks of indices into words
	spilt  []string // blocks of terminated cells
	filled []byte   // the block being filled
}

func newCells(cases []int32) *cells { return &cells{cases: cases, index: map[string]uint8{}} }

func (c *cells) casesIn(row int) int {
	if c.cases == nil {
		return 1
	}
	return int(c.cases[row])
}

func (c *cells) add(cell string) {
	cases := c.casesIn(c.rows)
	c.rows, c.total = c.rows+1, c.total+cases
	code, known := c.index[cell]
	if !known && c.index != nil {
		if len(c.words) == dictionarySize {
			c.flush()
			c.index = nil
		} else {
			code, cell = uint8(len(c.words)), strings.Clone(cell)
			c.index[cell], c.words = code, append(c.words, Spelling{Text: cell})
		}
	}
	if len(c.filled)+len(cell) >= blockSize {
		c.flush()
	}
	if c.index == nil {
		c.filled = append(append(c.filled, cell...), terminator...)
		return
	}
	c.filled = append(c.filled, code)
	c.words[code].Count += cases
}

func (c *cells) flush() {
	if c.index == nil {
		c.spilt = append(c.spilt, string(c.filled))
	} else {
		c.coded = append(c.coded, string(c.filled))
	}
	c.filled = c.filled[:0]
}

// close ends the adding.
func (c *cells) close() {
	c.flush()
	c.index, c.filled = nil, nil
}

// counted yields every text with a number of cases. A text may come more than once.
func (c *cells) counted(yield func(string, int) bool) {
	for _, word := range c.words {
		if !yield(word.Text, word.Count) {
			return
		}
	}
	row := 0
	for _, block := range c.coded {
		row += len(block)
	}
	for cell := range c.spiltCells() {
		if !yield(cell, c.casesIn(row)) {
			return
		}
		row++
	}
}

// inOrder yields the cell of each row.
func (c *cells) inOrder(yield func(string) bool) {
	for _, block := range c.coded {
		for i := range len(block) {
			if !yield(c.words[block[i]].Text) {
				return
			}
		}
	}
	c.spiltCells()(yield)
}

// numbered yields each row with its cell.
func (c *cells) numbered(yield func(int, string) bool) {
	row := 0
	for cell := range c.inOrder {
		if !yield(row, cell) {
			return
		}
		row++
	}
}

// cellAt reads the column up to a row.
func (c *cells) cellAt(sought int) string {
	for row, cell := range c.numbered {
		if row == sought {
			return cell
		}
	}
	return ""
}

func (c *cells) spiltCells() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, block := range c.spilt {
			for block != "" {
				end := strings.IndexByte(block, terminator[0])
				if !yield(block[:end]) {
					return
				}
				block = block[end+1:]
			}
		}
	}
}

// encode returns the code of each row's cell.
func (c *cells) encode(code func(cell string) uint8) []uint8 {
	var ofWord [dictionarySize]uint8
	for i, word := range c.words {
		ofWord[i] = code(word.Text)
	}
	codes := make([]uint8, 0, c.rows)
	for _, block := range c.coded {
		for i := range len(block) {
			codes = append(codes, ofWord[block[i]])
		}
	}
	for cell := range c.spiltCells() {
		codes = append(codes, code(cell))
	}
	return codes
}
