package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// usualMarks stand for a missing value. The star is Tetrad's and Minitab's.
var usualMarks = []string{"na", "n/a", "#n/a", "#nv", "n.a.", "<na>", "nan", "null", `\n`, "?", "*", "#div/0!", "#value!", "#null!"}

// formulaError matches what a spreadsheet shows for a formula that failed, in any language: #REF!, #NAME?, #¡VALOR!, Err:502.
var formulaError = regexp.MustCompile(`^(#[¡¿]?[\p{Lu}/0_]+[!?]|Err:\d{3})$`)

// IsMissingMark reports whether a cell is a usual way to write that there is no value.
func IsMissingMark(cell string) bool {
	if cell == "" || '-' <= cell[0] && cell[0] <= '9' { // most cells of a large file are numbers
		return false
	}
	return slices.ContainsFunc(usualMarks, func(mark string) bool { return len(mark) == len(cell) && strings.EqualFold(mark, cell) }) ||
		(cell[0] == '#' || cell[0] == 'E') && formulaError.MatchString(cell)
}

func isNumber(cell string) bool {
	cell = strings.TrimSpace(cell)
	return IsQuantity(cell, '.') || IsQuantity(cell, ',')
}

// dateOrTime matches how dates and times begin.
var dateOrTime = regexp.MustCompile(`^\d{1,4}[-/.:]\d{1,2}([-/.:]\d|$)`)

// contrast compares a cell with those below it.
type contrast struct {
	blank, number bool // whether the cell is blank, and whether it is a number
	recurs        bool // whether the same text occurs further down its column
	measure       bool // whether it is a number, a date or a time
	overNumbers   bool
	overMeasures  bool
	overBlanks    bool
	overRepeats   bool // the cells below take few values
}

func contrasts(rows []Record) []contrast {
	all := make([]contrast, len(rows[0].Cells))
	for i, cell := range rows[0].Cells {
		values, filled, numbers, dates := map[string]bool{}, 0, 0, 0
		for below, count := range spellings(rows[1:], i) {
			if below == "" || IsMissingMark(below) {
				continue
			}
			values[strings.ToLower(below)] = true
			if filled += count; isNumber(below) {
				numbers += count
			} else if dateOrTime.MatchString(below) {
				dates += count
			}
		}
		all[i] = contrast{
			blank: cell == "" || IsMissingMark(cell), number: isNumber(cell), recurs: values[strings.ToLower(cell)],
			measure: isNumber(cell) || dateOrTime.MatchString(cell), overMeasures: 10*(numbers+dates) > 9*filled,
			overNumbers: 10*numbers > 9*filled, overBlanks: filled == 0, overRepeats: 4*len(values) <= filled,
		}
	}
	return all
}

// spellings counts the cells of a column, which mostly repeat.
func spellings(rows []Record, column int) map[string]int {
	counts := map[string]int{}
	for _, row := range rows {
		if column < len(row.Cells) {
			counts[row.Cells[column]]++
		}
	}
	return counts
}

// looksLikeData reports whether the first row is like the others, not names for them.
func looksLikeData(rows []Record) bool {
	if len(rows) < 2 || countsUp(rows[0].Cells) {
		return false
	}
	// Files joined end to end repeat their header, so copies of the row prove nothing.
	others := slices.DeleteFunc(slices.Clone(rows[1:]), func(row Record) bool { return slices.Equal(row.Cells, rows[0].Cells) })
	alike, unlike := 0, 0
	for _, c := range contrasts(slices.Concat(rows[:1], others)) {
		switch {
		case c.blank:
		case c.recurs || c.number && c.overNumbers:
			alike++
		case c.overNumbers:
			return false
		case c.overRepeats:
			unlike += 2
		default:
			unlike++
		}
	}
	return alike > unlike
}

// countsUp recognises names such as 0, 1, 2, 3 or a run of years.
func countsUp(cells []string) bool {
	const run = 4
	if len(cells) < run {
		return false
	}
	first, _ := ParseNumber(cells[1], '.')
	for i, cell := range cells[1:] {
		if n, ok := ParseNumber(cell, '.'); !ok || n.Value != first.Value+float64(i) {
			return false
		}
	}
	return true
}

// looksLikeSecondHeader reports whether the first row holds units or a survey's
// labels: words alone, none of which occurs again in its column.
func looksLikeSecondHeader(rows []Record) bool {
	if len(rows) < 4 {
		return false
	}
	overNumbers, overRepeats := 0, 0
	for _, c := range contrasts(rows) {
		switch {
		case c.blank:
		case c.number || c.recurs:
			return false
		case c.overNumbers:
			overNumbers++
		case c.overRepeats:
			overRepeats++
		}
	}
	return overNumbers > 0 || overRepeats >= 3
}

// groupsColumns reports whether the first row only spans groups of the names in the second.
func groupsColumns(rows []Record) bool {
	if len(rows) < 2 {
		return false
	}
	return !namesAll(rows[0]) && namesAll(rows[1]) && looksLikeSecondHeader(rows[1:])
}

func namesAll(row Record) bool {
	sorted := slices.Sorted(slices.Values(row.Cells))
	return sorted[0] != "" && len(slices.Compact(sorted)) == len(row.Cells)
}

// lacksRowNamesCell reports whether the rows start with a name of their own, for which the header has no cell, as R's write.table has it.
func lacksRowNamesCell(rows []Record, separator string) bool {
	named := len(rows[0].Cells)
	if named < 2 || len(rows) < 3 || len(spellings(rows[1:], 0)) < len(rows)-1 {
		return false
	}
	filled := 0
	for i, row := range rows[1:] {
		// A decimal comma also makes a cell too many.
		if len(row.Cells) != named+1 || separator == "," && isNumber(row.Cells[0]) && row.Cells[0] != strconv.Itoa(i+1) {
			return false
		}
		if row.Cells[named] != "" {
			filled++
		}
	}
	return 2*filled >= len(rows)
}
