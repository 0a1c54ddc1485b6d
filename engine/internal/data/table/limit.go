package table

import "strings"

// Limit is what a cell such as <0.5 or ≥90 says of a value that could not be measured.
type Limit struct {
	Value float64
	Above bool // the value lies above the limit, not below it
}

// limitSigns has the longer signs first.
var limitSigns = []struct {
	text  string
	above bool
}{{"<=", false}, {">=", true}, {"<", false}, {">", true}, {"≤", false}, {"≥", true}, {"≦", false}, {"≧", true}}

// ParseLimit reads a sign of inequality and then a number, as [ParseNumber] does.
func ParseLimit(cell string, decimal byte) (Limit, bool) {
	if cell == "" || cell[0] < '<' { // most cells of a large file are numbers
		return Limit{}, false
	}
	cell = FoldWidth(cell)
	for _, sign := range limitSigns {
		if rest, found := strings.CutPrefix(cell, sign.text); found {
			n, ok := ParseNumber(strings.TrimSpace(rest), decimal)
			return Limit{n.Value, sign.above}, ok
		}
	}
	return Limit{}, false
}

// IsQuantity reports whether a cell is a number or a limit.
func IsQuantity(cell string, decimal byte) bool {
	if _, ok := ParseNumber(cell, decimal); ok {
		return true
	}
	_, ok := ParseLimit(cell, decimal)
	return ok
}
