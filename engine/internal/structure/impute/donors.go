package impute

import (
	"math/rand/v2"

	"credence/engine/internal/data/dataset"
)

// donors are a column's observed cells, from which a missing cell takes its number.
type donors struct {
	column  *dataset.Column
	rows    []int
	byState [][]int
}

func donorsOf(column *dataset.Column) donors {
	d := donors{column: column, byState: make([][]int, len(column.States))}
	for row, code := range column.Codes {
		if code != dataset.Missing {
			d.rows, d.byState[code] = append(d.rows, row), append(d.byState[code], row)
		}
	}
	return d
}

// cell is a state, and the number behind it if the column has numbers.
type cell struct {
	code  uint8
	value float64
}

func cellAt(column *dataset.Column, row int) cell {
	if column.Values == nil {
		return cell{code: column.Codes[row]}
	}
	return cell{column.Codes[row], column.Values[row]}
}

func (c cell) put(column *dataset.Column, row int) {
	if column.Codes[row] = c.code; column.Values != nil {
		column.Values[row] = c.value
	}
}

// any draws an observed cell.
func (d donors) any(random *rand.Rand) cell {
	if len(d.rows) == 0 {
		return cell{}
	}
	return cellAt(d.column, d.rows[random.IntN(len(d.rows))])
}

// inState draws a number for a state. One that was never observed borrows any.
func (d donors) inState(code uint8, random *rand.Rand) cell {
	switch rows := d.byState[code]; {
	case d.column.Values == nil:
		return cell{code: code}
	case len(rows) == 0:
		return cell{code, d.any(random).value}
	default:
		return cellAt(d.column, rows[random.IntN(len(rows))])
	}
}

func (d donors) share(code uint8) float64 {
	return float64(max(1, len(d.byState[code]))) / float64(max(1, len(d.rows)))
}
