package table

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// CSV writes rows as CSV that a spreadsheet will not run as formulas, whichever separator it is set to.
func CSV(rows iter.Seq[[]string]) string {
	var text strings.Builder
	for row := range rows {
		WriteRow(&text, row, func(cell string) string { return enquote(guard(cell)) })
	}
	return text.String()
}

// WriteRow writes one line of CSV, with each cell as spell gives it.
func WriteRow(text *strings.Builder, row []string, spell func(cell string) string) {
	for i, cell := range row {
		if i > 0 {
			text.WriteByte(',')
		}
		text.WriteString(spell(cell))
	}
	text.WriteByte('\n')
}

// Quoted puts a cell in quotes, unless it is empty.
func Quoted(cell string) string {
	if cell == "" {
		return ""
	}
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}

// enquote differs from encoding/csv in quoting every separator, so that a reader that guesses finds the comma.
func enquote(cell string) string {
	if strings.ContainsAny(cell, ",;|\t\"\r\n") || strings.TrimLeftFunc(cell, unicode.IsSpace) != cell {
		return Quoted(cell)
	}
	return cell
}

// A spreadsheet that is set to another separator overlooks our quotes, and starts a cell after any of innerBreaks.
const innerBreaks = ";\t\r\n"

var (
	innerFormula = regexp.MustCompile(`([` + innerBreaks + `])('*[ "]*[-=+@])`)
	innerGuard   = regexp.MustCompile(`([` + innerBreaks + `])'('*[ "]*[-=+@])`)
)

// guard puts an apostrophe before each would-be formula.
func guard(cell string) string {
	if strings.ContainsAny(cell, innerBreaks) {
		cell = innerFormula.ReplaceAllString(cell, "$1'$2")
	}
	if needsGuard(cell) {
		return "'" + cell
	}
	return cell
}

// Unguard takes off the apostrophes that CSV puts before would-be formulas.
func Unguard(cell string) string {
	if !strings.Contains(cell, "'") {
		return cell
	}
	if rest, guarded := strings.CutPrefix(cell, "'"); guarded && needsGuard(rest) {
		cell = rest
	}
	return innerGuard.ReplaceAllString(cell, "$1$2")
}

// needsGuard looks past apostrophes, so that guarding can always be undone.
func needsGuard(cell string) bool {
	bare := strings.TrimLeft(cell, "'")
	if bare == "" || !strings.ContainsAny(bare[:1], "=+-@\t\r") {
		return false
	}
	_, err := strconv.ParseFloat(cell, 64)
	return err != nil
}
