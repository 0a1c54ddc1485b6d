package effect

import (
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/prepare"
	"credence/engine/internal/model/regress"
)

// outcome is what an effect changes: a mean, or the probability of a state.
type outcome struct {
	*variable
	state int // the state whose probability is wanted, or theMean
	// worth turns a cell into the number whose mean is wanted, such as the one that a small count's state spells. It may be nil.
	worth func(cell float64) float64
}

const theMean = -1

func (y outcome) isMean() bool { return y.state == theMean }

// in takes a cell that is not missing, of the outcome's column, a filling of it or its past.
func (y outcome) in(column *dataset.Column, row int) float64 {
	switch {
	case !y.isMean():
		return indicator(int(column.Codes[row]) == y.state)
	case y.worth != nil:
		return y.worth(regress.CellAt(column, row))
	}
	return column.Values[row]
}

// unit is a size in which no square of the outcome is too large for a float.
func (y outcome) unit() float64 {
	if y.isMean() && y.IsNumber() {
		return y.largest()
	}
	return 1
}

// spelledNumbers returns nil unless the states are ordered, more than two, and all numbers.
func (x *variable) spelledNumbers() func(cell float64) float64 {
	if x.Scale != dataset.Ordinal || len(x.States) <= 2 {
		return nil
	}
	var numbers []float64
	for _, state := range x.States {
		number, ok := prepare.Typed(state)
		if !ok {
			return nil
		}
		numbers = append(numbers, number)
	}
	return func(cell float64) float64 { return numbers[int(cell)] }
}

func indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
