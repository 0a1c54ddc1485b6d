package table

import (
	"math"
	"slices"

	"credence/engine/internal/base/fault"
)

// checkNoMatrix refuses correlations or covariances, in a square or a triangle, under a few lines such as Tetrad's sample size and names.
func checkNoMatrix(head string) error {
	const linesAbove, fewest = 3, 3
	for _, separator := range []string{"\t", ";", ",", " "} {
		rows, _ := sample(head, 0, separator, true)
		for start := 0; start <= linesAbove && start+fewest <= len(rows); start++ {
			if kind := matrixKind(rows[start:], len(rows) == sampleRows); kind != "" {
				return fault.New("this looks like a matrix of %s, not a table of cases. Give the table that it was computed from, with a row for each case", kind).Because(CauseShape)
			}
		}
	}
	return nil
}

// matrixKind returns "correlations", "covariances" or "". If the rows are only the first of many, they may be longer than they are many.
func matrixKind(rows []Record, partial bool) string {
	kind, telling := "correlations", false
	var matrix [][]float64
	for i, row := range rows {
		entries, ok := entriesOf(row.Cells, len(rows))
		if !ok || len(entries) > len(rows) && !partial || !(entries[i] > 0) {
			return ""
		}
		if matrix = append(matrix, entries); entries[i] != 1 {
			kind = "covariances"
		}
		for j := range i {
			x, mirror := entries[j], matrix[j][i]
			if math.IsNaN(x) {
				x = mirror
			}
			if !(x*x <= entries[i]*matrix[j][j]) || x != mirror && !math.IsNaN(mirror) {
				return ""
			}
			telling = telling || x != math.Trunc(x) // a few rows of small whole numbers may be symmetric by chance
		}
	}
	if !telling {
		return ""
	}
	return kind
}

// entriesOf reads a row of numbers after its label, if any. Blanks, and places up to size, are NaN.
func entriesOf(cells []string, size int) (entries []float64, ok bool) {
	if cells = trimEnd(cells); cells[0] != "" && !isNumber(cells[0]) {
		cells = cells[1:]
	}
	entries = slices.Repeat([]float64{math.NaN()}, max(size, len(cells)))
	for i, cell := range cells {
		if x, ok := Typed(cell, '.'); ok {
			entries[i] = x
		} else if cell != "" {
			return nil, false
		}
	}
	return entries, true
}
