package prepare

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"time"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
)

// Names returns those of the columns, made unique.
func (t *Table) Names() []string {
	return lists.Map(t.sources, func(s *source) string { return s.name })
}

// InOrder yields the cells of each row, which are valid until the next.
func (t *Table) InOrder(yield func([]string) bool) {
	var columns []func() (string, bool)
	for _, s := range t.sources {
		next, stop := iter.Pull(s.asWritten().inOrder)
		defer stop()
		columns = append(columns, next)
	}
	row := make([]string, len(columns))
	for range t.Rows {
		for i, next := range columns {
			row[i], _ = next()
		}
		if !yield(row) {
			return
		}
	}
}

// CellReader codes a cell as a state of a variable that was made elsewhere. A cell that is
// neither a state nor a mark for none is not understood, and counts as missing too. The value is NaN unless both the column and the cell are numbers.
type CellReader func(cell string) (code uint8, value float64, understood bool)

// ReaderAs reads a column as a variable, by the names of its states and by the bins, merges and marks of the column
// that it was learned from, if any. Numbers and dates may be written otherwise than there; a note says where that is unsure.
func (t *Table) ReaderAs(column int, variable dataset.Variable, learned *Column) (read CellReader, note string) {
	p := newProfile(t.sources[column], ColumnRecipe{})
	if learned == nil {
		learned = &Column{Recipe: ColumnRecipe{MissingMarks: &[]string{}}, decimal: '.', code: byName(variable)}
	}
	var respell func(string) string
	if learned.Recipe.Kind == date {
		respell, note = learned.datesOf(p)
	} else {
		respell, note = learned.numbersOf(p, t.Layout.Separator)
	}
	direct := learned.reader(variable, respell, p.isMissing)
	return func(cell string) (uint8, float64, bool) {
		code, value, understood := direct(cell)
		if understood {
			return code, value, true
		}
		if other := p.declared.otherForm(cell); other != "" { // one table may show a label or a time where the other has a number
			return direct(other)
		}
		return code, value, false
	}, note
}

// LevelReader reads what Level returns.
func (c *Column) LevelReader(variable dataset.Variable) CellReader {
	return c.reader(variable, func(level string) string { return level }, table.IsMissingMark)
}

// reader lets the column's own marks and states overrule what the other table takes for missing.
func (c *Column) reader(variable dataset.Variable, respell func(string) string, isMissing func(string) bool) CellReader {
	absent := uint8(dataset.Missing)
	if state := slices.Index(variable.States, missingState); state >= 0 && c.Missing > 0 { // not a network file's own state of that name
		absent = uint8(state)
	}
	named, marks := byName(variable), map[string]bool{}
	for _, mark := range *c.Recipe.MissingMarks {
		marks[valueKey(mark, c.decimal)] = true
	}
	return func(cell string) (uint8, float64, bool) {
		respelt, value := respell(cell), math.NaN()
		if cell == "" || len(marks) > 0 && marks[valueKey(respelt, c.decimal)] {
			return absent, value, true
		}
		code := c.code(respelt)
		if code == dataset.Missing {
			code = named(cell)
		} else if c.Recipe.Kind == number {
			value, _ = c.value(respelt)
		}
		if code == dataset.Missing && isMissing(cell) {
			return absent, value, true
		}
		return code, value, code != dataset.Missing
	}
}

// byName codes cells that name the variable's states, in any spelling.
func byName(variable dataset.Variable) coder {
	exact, alike := map[string]uint8{}, map[string]uint8{}
	for state, name := range slices.Backward(variable.States) {
		exact[name], alike[valueKey(name, '.')] = uint8(state), uint8(state)
	}
	return func(cell string) uint8 {
		if code, ok := exact[cell]; ok {
			return code
		}
		if code, ok := alike[valueKey(cell, '.')]; ok {
			return code
		}
		return dataset.Missing
	}
}

var otherMark = strings.NewReplacer(".", ",", ",", ".")

// numbersOf returns what writes the numbers of another table's column with this column's decimal mark.
func (c *Column) numbersOf(p *profile, separator string) (respell func(string) string, note string) {
	mark := p.decimal
	// Between commas, a point is a decimal point.
	if lead, doubtful := p.weighMarks(); !p.declared.hasNumbers() && lead == 0 && doubtful != "" && (separator != "," || strings.Contains(doubtful, ",")) {
		if !p.semicolons || c.knows(doubtful) && !c.knows(otherMark.Replace(doubtful)) {
			mark = c.decimal
		}
		if n, _ := table.ParseNumber(doubtful, mark); p.doubtful != "" || mark == ',' {
			note = fmt.Sprintf("“%s” does not show its decimal mark: “%s” was read as %s. If that is wrong, write such numbers without thousands marks and with a fourth decimal.",
				p.name, doubtful, spell(n.Value))
		}
	}
	return func(cell string) string {
		if mark != c.decimal && table.IsQuantity(cell, mark) {
			return otherMark.Replace(cell)
		}
		return cell
	}, note
}

// knows reports whether a cell is one of the column's states, or a number within its range.
func (c *Column) knows(cell string) bool {
	if n, ok := table.ParseNumber(cell, c.decimal); ok && c.Histogram != nil {
		return c.Histogram.Min <= n.Value && n.Value <= c.Histogram.Max
	}
	return c.code(cell) != dataset.Missing
}

// datesOf returns what writes the dates of another table's column with the year first.
// Where they do not show their order of day and month, it is this column's.
func (c *Column) datesOf(p *profile) (respell func(string) string, note string) {
	order, doubtful := p.dateOrder()
	if doubtful != "" {
		order = cmp.Or(c.Recipe.DateOrder, order)
	}
	parser := newDateParser(order)
	if day, ok := parser.parse(doubtful); ok {
		note = fmt.Sprintf("“%s” does not show whether the day or the month comes first: “%s” was read as %s. If that is wrong, write the year first.",
			p.name, doubtful, day.Format("2 January 2006"))
	}
	return func(cell string) string {
		if day, ok := parser.parse(cell); ok {
			return day.Format(time.DateOnly)
		}
		return cell
	}, note
}

// Level joins the cells that a row of another table has for the column's indicators into a
// cell of its own. Cells that are no yes or no count as missing, and two of yes are not understood.
func (c *Column) Level(cell func(indicator int) string) (level string, understood bool) {
	return levelOf(c.Indicators, func(i int) (on, known bool) { return truthOf(cell(i)) })
}
