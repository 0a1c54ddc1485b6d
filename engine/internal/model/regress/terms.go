package regress

import (
	"iter"
	"math"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
)

// Terms are some columns of a design matrix. They are worked out for a batch of rows at a time, so no matrix is ever held whole.
type Terms struct {
	Width int
	reads []int // the variables that it reads
	write func(b *batch, terms [][]float64)
}

// Given is one term with a value for each row of the table, which no [Setting] changes.
func Given(values []float64) Terms {
	return Terms{Width: 1, write: func(b *batch, terms [][]float64) {
		for i, row := range b.Index {
			terms[0][i] = values[row]
		}
	}}
}

var intercept = Terms{Width: 1, write: func(_ *batch, terms [][]float64) {
	for i := range terms[0] {
		terms[0][i] = 1
	}
}}

// Product multiplies each term of one set by each of another.
func Product(first, second Terms) Terms {
	return Terms{Width: first.Width * second.Width, reads: slices.Concat(first.reads, second.reads), write: func(b *batch, terms [][]float64) {
		left, right := b.left.of(b, first), b.right.of(b, second)
		for k, term := range terms {
			x, y := left[k/second.Width][:len(term)], right[k%second.Width][:len(term)]
			for i := range term {
				term[i] = x[i] * y[i]
			}
		}
	}}
}

// Rows are some rows of a table, none of which lacks a cell that is read. Each weighs as many cases as it stands for.
type Rows struct {
	Data  *dataset.Dataset
	Index []int
}

// Setting gives a variable the same cell in every row.
type Setting struct {
	Variable int
	Cell     float64
}

// AsObserved is the cell of a [Setting] that leaves each row its own.
var AsObserved = math.NaN()

// Weights returns the cases of each row, times its survey weight.
func (r Rows) Weights() []float64 {
	return lists.Map(r.Index, func(row int) float64 { return float64(r.Data.CasesIn(row)) * r.Data.SurveyWeight(row) })
}

// batch is a stretch of rows, few enough for their terms to stay in the processor's cache.
type batch struct {
	Rows
	start   int // among all the rows
	setting *Setting

	column      []float64
	left, right sheet // for the factors of a product
}

func (r Rows) batches() iter.Seq[*batch] {
	const size = 256
	return func(yield func(*batch) bool) {
		b := &batch{Rows: r}
		for b.start = 0; b.start < len(r.Index); b.start += size {
			if b.Index = r.Index[b.start:min(b.start+size, len(r.Index))]; !yield(b) {
				return
			}
		}
	}
}

// part returns the batch's share of a list that has an item for each of all the rows.
func (b *batch) part(all []float64) []float64 { return all[b.start:][:len(b.Index)] }

// cells are valid until the next call.
func (b *batch) cells(v int) []float64 {
	b.column = lists.Resized(b.column, len(b.Index))
	column, isSet := b.Data.Columns[v], b.setting != nil && b.setting.Variable == v && !math.IsNaN(b.setting.Cell)
	for i, row := range b.Index {
		if isSet {
			b.column[i] = b.setting.Cell
		} else {
			b.column[i] = CellAt(column, row)
		}
	}
	return b.column
}

// sheet is room for the values of some terms in a batch.
type sheet struct {
	values []float64
	terms  [][]float64
}

// of returns each term's values, which are valid until the next call.
func (s *sheet) of(b *batch, sets ...Terms) [][]float64 {
	width, rows := 0, len(b.Index)
	for _, set := range sets {
		width += set.Width
	}
	s.values = lists.Resized(s.values, width*rows)
	s.terms = slices.AppendSeq(s.terms[:0], slices.Chunk(s.values, rows))
	rest := s.terms
	for _, set := range sets {
		set.write(b, rest[:set.Width])
		rest = rest[set.Width:]
	}
	return s.terms
}
