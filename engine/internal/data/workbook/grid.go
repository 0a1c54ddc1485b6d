package workbook

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/table"
)

// grid is a sheet without its empty columns.
type grid struct {
	rows    [][]cell     // the rows that are not empty
	columns []int32      // the columns that are not empty
	kinds   []table.Kind // of those columns
	merged  map[place]place
	notes   []string
}

func (b *Book) readGrid(s sheet) (*grid, error) {
	g := &grid{}
	filled := make([]int, sheetColumns+1) // cells in each column
	var row []cell
	endRow := func() {
		if len(row) > 0 {
			g.rows, row = append(g.rows, slices.Clone(row)), row[:0]
		}
	}
	var last place
	isInOrder := true
	said, err := b.scan(s, func(c cell) error {
		isInOrder = isInOrder && c.compare(last) > 0
		if c.row != last.row {
			endRow()
		}
		row, last = append(row, c), c.place
		filled[c.column]++
		return nil
	})
	if err != nil {
		return nil, err
	}
	if endRow(); g.rows == nil {
		return nil, fmt.Errorf("the sheet “%s” is empty. Choose another", s.name)
	}
	if !isInOrder && !g.sort() {
		return nil, errDamaged
	}
	g.merged = said.merged
	g.dropStrays(filled)
	for column, cells := range filled {
		if cells > 0 {
			g.columns = append(g.columns, int32(column))
		}
	}
	if len(g.columns) > table.MaxColumns {
		return nil, fmt.Errorf("the sheet has more than %d columns, which is the limit. Keep those that you need", table.MaxColumns)
	}
	g.settleKinds()
	if said.hides {
		g.notes = append(g.notes, "The sheet hides some rows or columns. They were read too.")
	}
	if said.uncomputed != nil {
		g.notes = append(g.notes, fmt.Sprintf("The workbook holds no result for %s, such as that in %v, read as missing. Open it in a spreadsheet and save it again.",
			words.Counted(len(said.uncomputed), "formula"), said.uncomputed[0]))
	}
	return g, nil
}

// sort puts the cells in order, and reports whether each has a place of its own.
func (g *grid) sort() bool {
	cells, start := slices.Concat(g.rows...), 0
	slices.SortFunc(cells, func(a, b cell) int { return a.compare(b.place) })
	g.rows = nil
	for i, c := range cells {
		if i+1 == len(cells) || cells[i+1].row != c.row {
			g.rows, start = append(g.rows, cells[start:i+1]), i+1
		} else if cells[i+1].place == c.place {
			return false
		}
	}
	return true
}

// cells yields each cell with the index of its column.
func (g *grid) cells(yield func(int, *cell) bool) {
	for _, row := range g.rows {
		for j := range row {
			if i, _ := slices.BinarySearch(g.columns, row[j].column); !yield(i, &row[j]) {
				return
			}
		}
	}
}

// settleKinds finds each column's kind, and brings the text among numbers into line with them.
func (g *grid) settleKinds() {
	counts := make([]census, len(g.columns))
	for i, c := range g.cells {
		counts[i].add(*c)
	}
	g.kinds = lists.Map(counts, func(c census) table.Kind { return c.kind() })
	for i, c := range g.cells {
		if c.kind == textCell && g.kinds[i].IsNumeric() && c.row > g.rows[0][0].row {
			c.text = amongNumbers(c.text, g.kinds[i])
		}
	}
}

// dropStrays leaves out the cells below the first row that share neither their row nor their column with another.
func (g *grid) dropStrays(filled []int) {
	var strays []place
	first := g.rows[0][0].row
	g.rows = slices.DeleteFunc(g.rows, func(row []cell) bool {
		c := row[0]
		isStray := c.row > first && len(row) == 1 && filled[c.column] == 1
		if isStray {
			strays, filled[c.column] = append(strays, c.place), 0
		}
		return isStray
	})
	if len(strays) == 1 {
		g.notes = append(g.notes, fmt.Sprintf("Cell %v stands apart from the table, and was left out.", strays[0]))
	} else if strays != nil {
		g.notes = append(g.notes, fmt.Sprintf("%s, such as %v, stand apart from the table, and were left out.", words.Counted(len(strays), "cell"), strays[0]))
	}
}

// lines yields each row's number and a text for each column, valid until the next.
//
// A merged cell fills the rows that it covers. It fills the columns too, but only within the table: a title, a footnote
// or a heading over several columns stays in the first, as when a spreadsheet saves CSV.
func (g *grid) lines() iter.Seq2[int32, []string] {
	return func(yield func(int32, []string) bool) {
		texts := make([]string, len(g.columns))
		until := make([]int32, len(g.columns)) // the last row that a text fills; 0 above a column's first
		for _, row := range g.rows {
			number := row[0].row
			for i := range texts {
				if until[i] < number {
					texts[i] = ""
				}
			}
			for _, c := range row {
				i, _ := slices.BinarySearch(g.columns, c.column)
				if until[i] >= number {
					continue // a merged cell covers it
				}
				last := g.merged[c.place]
				texts[i], until[i] = c.text, max(number, last.row)
				for j := i + 1; len(row) > 1 && j < len(texts) && g.columns[j] <= last.column && until[j] > 0; j++ {
					texts[j], until[j] = texts[i], until[i]
				}
			}
			if !yield(number, texts) {
				return
			}
		}
	}
}

// byteOrderMark makes a reader take the text for UTF-8, whatever it was told.
const byteOrderMark = "\ufeff"

// csv keeps blank rows, so that a message's line is the sheet's row. Every text is quoted, so that only the commas can pass for separators.
func (g *grid) csv() (string, error) {
	start := byteOrderMark + table.KindsLine(g.kinds)
	size := len(start) + int(g.rows[len(g.rows)-1][0].row)
	for _, texts := range g.lines() {
		size += len(texts)
		for _, text := range texts {
			if text != "" {
				size += len(`""`) + len(text)
			}
		}
		if size > table.MaxBytes { // one long string can be shared by every cell
			return "", errTooLarge
		}
	}
	var csv strings.Builder
	csv.Grow(size)
	csv.WriteString(start)
	line := int32(1)
	for number, texts := range g.lines() {
		for ; line < number; line++ {
			csv.WriteByte('\n')
		}
		table.WriteRow(&csv, texts, table.Quoted)
		line++
	}
	return csv.String(), nil
}
