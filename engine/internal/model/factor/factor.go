// Package factor is the algebra of tables over discrete variables.
package factor

import (
	"context"
	"slices"
)

// Factor gives a number to each configuration of some variables.
type Factor struct {
	Variables []int
	// Values has one entry for each configuration. The last variable varies fastest.
	Values []float64
}

// Space holds each variable's number of states.
type Space []int

// Cells returns how many configurations the variables have. It is a float so
// that a size can be checked however large it is.
func (s Space) Cells(variables []int) float64 {
	cells := 1.0
	for _, v := range variables {
		cells *= float64(s[v])
	}
	return cells
}

// SumProduct multiplies the factors and sums out all but the kept variables,
// which the result has in the order given. The product is never stored. A large one fails if ctx ends.
func (s Space) SumProduct(ctx context.Context, factors []Factor, keep []int) (Factor, error) {
	result := Factor{keep, make([]float64, int(s.Cells(keep)))}
	scope := slices.Clone(keep)
	for _, f := range factors {
		for _, v := range f.Variables {
			if !slices.Contains(scope, v) {
				scope = append(scope, v)
			}
		}
	}
	// The trailing variables form a block, handled in tight loops; the others are counted through.
	split := len(scope)
	for split > 0 && s.Cells(scope[split:]) < blockCells {
		split--
	}
	outer, inner := scope[:split], scope[split:]
	starts, offsets := make([]cursor, len(factors)), make([][]int, len(factors))
	for i, f := range factors {
		starts[i], offsets[i] = s.cursor(outer, f.Variables), s.positions(inner, f.Variables)
	}
	target, targets := s.cursor(outer, keep), s.positions(inner, keep)
	block, states := make([]float64, len(targets)), make([]int, len(outer))
	for done := range int(s.Cells(outer)) {
		if done%blocksPerLook == firstLook && ctx.Err() != nil {
			return Factor{}, ctx.Err()
		}
		for cell := range block {
			block[cell] = 1
		}
		for i, f := range factors {
			values := f.Values[starts[i].position:]
			for cell, offset := range offsets[i] {
				block[cell] *= values[offset]
			}
		}
		for cell, offset := range targets {
			result.Values[target.position+offset] += block[cell]
		}
		raised := s.advance(outer, states)
		target.follow(raised)
		for i := range starts {
			starts[i].follow(raised)
		}
	}
	return result, nil
}

// blockCells is enough cells to make the cost of counting negligible.
const blockCells = 64

// A look at the context costs as much as a block in WebAssembly, so small products take none.
const firstLook, blocksPerLook = 32, 1024

// positions returns where each configuration of scope lies in a table over the
// given variables. Those outside scope are at their first state.
func (s Space) positions(scope, variables []int) []int {
	positions := make([]int, int(s.Cells(scope)))
	c, states := s.cursor(scope, variables), make([]int, len(scope))
	for i := range positions {
		positions[i] = c.position
		c.follow(s.advance(scope, states))
	}
	return positions
}

// advance steps to the next configuration and returns the place in scope whose
// state rose, or −1 after the last.
func (s Space) advance(scope, states []int) int {
	for i, v := range slices.Backward(scope) {
		if states[i]++; states[i] < s[v] {
			return i
		}
		states[i] = 0
	}
	return -1
}

// cursor tracks a position in one table as the configurations of a scope go by.
type cursor struct {
	position int
	jumps    []int // the move when this place rises and the later ones start again
}

func (s Space) cursor(scope, variables []int) cursor {
	c, rewind := cursor{jumps: make([]int, len(scope))}, 0
	for i, v := range slices.Backward(scope) {
		stride := 0
		if at := slices.Index(variables, v); at >= 0 {
			stride = int(s.Cells(variables[at+1:]))
		}
		c.jumps[i] = stride - rewind
		rewind += stride * (s[v] - 1)
	}
	return c
}

func (c *cursor) follow(raised int) {
	if raised >= 0 {
		c.position += c.jumps[raised]
	}
}
