package table

import (
	"encoding/csv"
	"iter"
	"strconv"
	"strings"
)

// CSV writes rows as CSV that a spreadsheet will not run as formulas.
func CSV(rows iter.Seq[[]string]) (string, error) {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	var cells []string
	for row := range rows {
		cells = cells[:0]
		for _, cell := range row {
			if needsGuard(cell) {
				cell = "'" + cell
			}
			cells = append(cells, cell)
		}
		if err := writer.Write(cells); err != nil {
			return "", err
		}
	}
	writer.Flush()
	return text.String(), writer.Error()
}

// Unguard takes off the apostrophe that CSV puts before a would-be formula.
func Unguard(cell string) string {
	if rest, guarded := strings.CutPrefix(cell, "'"); guarded && needsGuard(rest) {
		return rest
	}
	return cell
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
