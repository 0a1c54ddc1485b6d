package effect

import (
	"cmp"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/dataset"
	"credence/engine/internal/fault"
	"credence/engine/internal/prepare"
	"credence/engine/internal/query"
	"credence/engine/internal/table"
)

// cell is a variable's state or, if it is Numeric, its value.
type cell struct {
	code  uint8
	value float64
}

func cellAt(column *dataset.Column, row int) cell {
	if column.Scale == dataset.Numeric {
		return cell{value: column.Values[row]}
	}
	return cell{code: column.Codes[row]}
}

// variable is a column with the distribution of its observed cells.
type variable struct {
	*dataset.Column
	index      int
	lacksCells bool
	counts     []float64 // of each state
	// values rise, and have these weights. Both are nil unless the column is Numeric.
	values, weights []float64
}

func describe(data *dataset.Dataset, v int) *variable {
	column := data.Columns[v]
	x := &variable{Column: column, index: v, counts: make([]float64, len(column.States))}
	for row, code := range column.Codes {
		if code == dataset.Missing {
			x.lacksCells = true
			continue
		}
		if x.counts[code] += data.Weight(row); x.isNumber() {
			x.values, x.weights = append(x.values, column.Values[row]), append(x.weights, data.Weight(row))
		}
	}
	stat.SortWeighted(x.values, x.weights)
	return x
}

func (x *variable) isNumber() bool { return x.Scale == dataset.Numeric }

func (x *variable) quantile(p float64) float64 {
	return stat.Quantile(p, stat.Empirical, x.values, x.weights)
}

// seenStates lists the states that occur, the commonest first.
func (x *variable) seenStates() (states []int) {
	for state, count := range x.counts {
		if count > 0 {
			states = append(states, state)
		}
	}
	slices.SortStableFunc(states, func(a, b int) int { return cmp.Compare(x.counts[b], x.counts[a]) })
	return states
}

func (x *variable) varies() bool {
	if x.isNumber() {
		return len(x.values) > 0 && x.values[0] < x.values[len(x.values)-1]
	}
	return len(x.seenStates()) > 1
}

func (x *variable) spell(c cell) string {
	if x.isNumber() {
		return strconv.FormatFloat(c.value, 'f', -1, 64)
	}
	return x.States[c.code]
}

// usualContrast is the two quartiles of a number, the ends of ordered answers, or the two commonest categories.
func (x *variable) usualContrast() (from, to cell) {
	if x.isNumber() {
		from.value, to.value = x.quantile(0.25), x.quantile(0.75)
		if from.value < to.value {
			return from, to
		}
		// Most rows tie, and are set against the middle of those above them or, failing that, below.
		if upTo := stat.CDF(to.value, stat.Empirical, x.values, x.weights); to.value < x.quantile(1) {
			return from, cell{value: x.quantile((1 + upTo) / 2)}
		}
		return cell{value: x.values[slices.Index(x.values, to.value)/2]}, to
	}
	states := x.seenStates()
	if x.Scale == dataset.Nominal {
		states = states[:2]
	}
	return cell{code: uint8(slices.Min(states))}, cell{code: uint8(slices.Max(states))}
}

// usualState is the last of two states or of ordered ones, or else the commonest.
func (x *variable) usualState() int {
	if states := x.seenStates(); x.Scale == dataset.Nominal && len(states) > 2 {
		return states[0]
	}
	return slices.Max(x.seenStates())
}

func (x *variable) state(text string) (int, error) {
	state, err := query.StateOf(x.Variable, prepare.BinnerOf(x.Variable), text)
	if err == nil && x.counts[state] == 0 {
		return 0, fault.New("No row has “%s” for “%s”, so the table says nothing of it. Choose another state.", x.States[state], x.Name)
	}
	return state, err
}

// setting reads what a cause is set to. A bin stands for the median of its numbers.
func (x *variable) setting(text string) (cell, error) {
	if _, isNumber := prepare.Typed(text); isNumber && x.isNumber() {
		least, most := x.quantile(0), x.quantile(1)
		value, _ := table.TypedWithin(text, '.', least, most)
		if value < least || value > most {
			return cell{}, fault.New("%s is outside the data: “%s” runs from %s to %s. Give a value in that range.",
				text, x.Name, x.spell(cell{value: least}), x.spell(cell{value: most}))
		}
		return cell{value: value}, nil
	}
	state, err := x.state(text)
	if err != nil || !x.isNumber() {
		return cell{code: uint8(state)}, err
	}
	var inBin []float64
	for row, code := range x.Codes {
		if int(code) == state {
			inBin = append(inBin, x.Values[row])
		}
	}
	slices.Sort(inBin)
	return cell{value: inBin[len(inBin)/2]}, nil
}
