package prepare

import (
	"slices"

	"credence/engine/internal/dataset"
	"credence/engine/internal/table"
)

// CellReader codes a cell of another table. A cell that is neither a state nor
// a mark for none is not understood, and counts as missing too.
type CellReader func(cell string) (code uint8, understood bool)

// Reader reads cells with the column's bins, merges and marks. The variable is
// the column's own, which may have a state for missing cells.
func (c *Column) Reader(variable dataset.Variable) CellReader {
	absent := uint8(dataset.Missing)
	if state := slices.Index(variable.States, missingState); state >= 0 {
		absent = uint8(state)
	}
	byName := ReaderOf(variable)
	return func(cell string) (uint8, bool) {
		if cell == "" || slices.Contains(*c.Recipe.MissingMarks, cell) {
			return absent, true
		}
		if code := c.code(cell); code != dataset.Missing {
			return code, true
		}
		return byName(cell)
	}
}

// Level joins the cells that a row of another table has for the column's indicators into a
// cell of its own. Cells that are no yes or no count as missing, and two of yes are not understood.
func (c *Column) Level(cell func(indicator int) string) (level string, understood bool) {
	return levelOf(c.Indicators, func(i int) (on, known bool) { return truthOf(cell(i)) })
}

// ReaderOf reads cells that name the variable's states, in any spelling.
func ReaderOf(variable dataset.Variable) CellReader {
	exact, alike := map[string]uint8{}, map[string]uint8{}
	for state, name := range slices.Backward(variable.States) {
		exact[name], alike[valueKey(name, '.')] = uint8(state), uint8(state)
	}
	return func(cell string) (uint8, bool) {
		if code, ok := exact[cell]; ok {
			return code, true
		}
		if code, ok := alike[valueKey(cell, '.')]; ok {
			return code, true
		}
		return dataset.Missing, cell == "" || table.IsMissingMark(cell)
	}
}
