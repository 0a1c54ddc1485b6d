package effect

import (
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/prepare"
)

// outcome is what an effect changes: a mean, or the probability of a state.
type outcome struct {
	*variable
	state int // the state whose probability is wanted, or theMean
	// numbers are those that ordered states spell, such as a small count's.
	numbers []float64
}

const theMean = -1

func (y outcome) isMean() bool { return y.state == theMean }

// in takes a cell that is not missing, of the outcome's column, a filling of it or its past.
func (y outcome) in(column *dataset.Column, row int) float64 {
	switch {
	case !y.isMean():
		return indicator(int(column.Codes[row]) == y.state)
	case y.IsNumber():
		return column.Values[row]
	}
	return y.numbers[column.Codes[row]]
}

// spelledNumbers returns nil unless the states are ordered, more than two, and all numbers.
func (x *variable) spelledNumbers() (numbers []float64) {
	if x.Scale != dataset.Ordinal || len(x.States) <= 2 {
		return nil
	}
	for _, state := range x.States {
		number, ok := prepare.Typed(state)
		if !ok {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

func indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
