package workbook

import (
	"strings"

	"credence/engine/internal/data/table"
)

// cellKind is what a cell holds.
type cellKind uint8

const (
	textCell cellKind = iota
	numberCell
	percentCell
	dateCell
	hoursCell
	secondsCell
	cellKinds
)

// census counts the cells of a column by kind.
type census struct {
	cells        [cellKinds]int
	total        int
	hasFractions bool
}

func (c *census) add(of cell) {
	c.cells[of.kind]++
	c.total++
	c.hasFractions = c.hasFractions || (of.kind == numberCell || of.kind == percentCell) && strings.Contains(of.text, ".")
}

// kind is that of most cells, leaving one aside for the name. A single fraction is enough to settle the decimal mark.
func (c *census) kind() table.Kind {
	areMost := func(cells int) bool { return cells > 0 && 2*cells >= c.total-1 }
	switch n := c.cells; {
	case areMost(n[dateCell]):
		return table.Dates
	case areMost(n[hoursCell]+n[secondsCell]) && n[hoursCell] > n[secondsCell]:
		return table.Hours
	case areMost(n[hoursCell] + n[secondsCell]):
		return table.Seconds
	case n[percentCell] > 0:
		return table.Percentages
	case areMost(n[numberCell]) || c.hasFractions:
		return table.Numbers
	default:
		return ""
	}
}

// amongNumbers writes text that plainly means a number as the column's numbers are: 1,5 as 1.5, and among percentages <5% as <0.05.
func amongNumbers(text string, kind table.Kind) string {
	rest := strings.TrimLeft(text, "<>=≤≥ ")
	sign := text[:len(text)-len(rest)]
	n, hasPoint := table.ParseNumber(rest, '.')
	if !hasPoint {
		var ok bool
		if n, ok = table.ParseNumber(rest, ','); !ok {
			return text
		}
	}
	switch {
	case n.Unit == "%" && kind == table.Percentages:
		return sign + table.Tidied(n.Value/100)
	case hasPoint:
		return text
	default:
		return sign + table.SpellNumber(n.Value, 64) + n.Unit
	}
}
