package effect

import (
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/dataset"
	"credence/engine/internal/prepare"
)

// outcome is what an effect changes: a mean, or the probability of a state.
type outcome struct {
	*variable
	state int // or theMean
	// numbers are those that ordered states spell, such as a small count's.
	numbers []float64
}

const theMean = -1

func (y outcome) isMean() bool { return y.state == theMean }

func (y outcome) at(column *dataset.Column, row int) float64 {
	switch {
	case !y.isMean():
		return indicator(int(column.Codes[row]) == y.state)
	case y.isNumber():
		return column.Values[row]
	}
	return y.numbers[column.Codes[row]]
}

func (y outcome) meanAndDeviation() (mean, deviation float64) {
	if y.isNumber() {
		return stat.PopMeanStdDev(y.values, y.weights)
	}
	return stat.PopMeanStdDev(y.numbers, y.counts)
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
