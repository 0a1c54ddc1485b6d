package prepare

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/statfile"
	"credence/engine/internal/data/table"
)

const (
	previewRows = 20
	// cellsPerTick is how much work is done between two calls of a Tick.
	cellsPerTick = 1 << 15
)

// Tick hears how much of a long job is done. An error from it ends the job.
type Tick func(fraction float64) error

// Table is a file's cells, kept so that a new recipe needs no new reading.
type Table struct {
	Layout      table.Layout
	Notes       []string
	Rows        int
	Preview     [][]string
	HeaderDoubt *table.HeaderDoubt
	IsSheet     bool // the table comes from a workbook

	sources  []*source
	jumps    []jump
	weighing *weighing // the latest weighing of the rows by a column of counts

	ungrouped *grouping // the cached result of whole
	subjects  string    // the column by which fixed facts were filled in, if this table was made so
}

// jump is a row that is not on the line after the row before it.
type jump struct{ row, line int }

// source is a column as the file has it.
type source struct {
	*cells
	name        string // unique in the table
	description string // what the file says of it besides its name, such as a question or a unit
	declared    declared
	unnamed     bool
	first       bool
	semicolons  bool              // the file has them for separators, which hints at decimal commas
	unweighed   *source           // the file's own column, if this one is weighed by counts
	fileCases   []int32           // of each row of that column; those with none are not in this one
	lineOf      func(row int) int // of the file's own column

	recipe ColumnRecipe // the latest recipe that was applied
	column *Column      // the cached result of that recipe

	// The cached results of trying the column in a role:
	grouping  *grouping
	timeline  *timeline
	withFacts *Table
}

var totalLabel = regexp.MustCompile(`(?i)^(grand )?totals?:?$`)

// Load reads a file in one pass.
func Load(file *io.SectionReader, layout table.Layout, tick Tick) (*Table, error) {
	if file.Size() > table.MaxBytes {
		return nil, fmt.Errorf("the file is larger than %d MB, which is the limit. Keep fewer rows or columns", table.MaxBytes/1_000_000)
	}
	if statfile.Is(file) {
		return loadStatistics(file, layout.Encoding, tick)
	}
	reader, err := table.Open(file, layout)
	if err != nil {
		return nil, err
	}
	t := &Table{Layout: reader.Layout, Notes: reader.Notes, HeaderDoubt: reader.Doubt, IsSheet: reader.IsSheet()}
	for i, name := range reader.Header {
		t.addSource(table.Unguard(name), reader.Descriptions[i]).declared.Declared = reader.Declared(i)
	}
	var total *table.Record // held back until another row shows that it is not the last
	repeats, rowsPerTick := 0, cellsPerTick/len(t.sources)
	err = reader.Rows(func(record table.Record) error {
		if total != nil {
			t.addText(*total)
			total = nil
		}
		switch first := record.Cells[0]; {
		case t.Rows >= table.MaxRows:
			return table.ErrTooLong
		case len(t.sources) > 2 && slices.Equal(record.Cells, reader.Header), repeats > 0 && reader.IsUnderHeader(record.Cells):
			repeats++
			return nil
		case first != "" && strings.ContainsAny(first[:1], "TtGg") && totalLabel.MatchString(first) && !t.sources[0].has(first):
			total = &table.Record{Line: record.Line, Cells: slices.Clone(record.Cells)}
			return nil
		}
		if t.addText(record); t.Rows%rowsPerTick != 0 {
			return nil
		}
		done, _ := file.Seek(0, io.SeekCurrent) // cannot fail
		return tick(float64(done) / float64(file.Size()))
	})
	if err != nil {
		return nil, err
	}
	if t.Rows == 0 {
		return nil, fault.New("the file has a header but no rows").Because("layout")
	}
	if repeats > 0 {
		t.notef("The header comes again on %s, which did not count as data.", words.Counted(repeats, "line"))
	}
	if total != nil {
		t.notef("Line %d looks like a total, and was skipped.", total.Line)
	}
	if t.close(); *t.Layout.Tidy {
		return t, t.checkNotTransposed()
	}
	return t, nil
}

// lineOf returns the line of the file on which a row starts.
func (t *Table) lineOf(row int) int {
	j := t.jumps[sort.Search(len(t.jumps), func(i int) bool { return t.jumps[i].row > row })-1]
	return j.line + row - j.row
}

// addLine counts a row that starts on a line.
func (t *Table) addLine(line int) {
	if last := len(t.jumps) - 1; last < 0 || line-t.jumps[last].line != t.Rows-t.jumps[last].row {
		t.jumps = append(t.jumps, jump{t.Rows, line})
	}
	t.Rows++
}

func (t *Table) addSource(name, description string) *source {
	s := &source{
		cells: newCells(nil), name: name, description: description, unnamed: name == "", first: len(t.sources) == 0,
		lineOf: t.lineOf, semicolons: t.Layout.Separator == ";",
	}
	t.sources = append(t.sources, s)
	return s
}

// addText adds a row of text, which may have been guarded against a spreadsheet.
func (t *Table) addText(record table.Record) {
	for i, cell := range record.Cells {
		record.Cells[i] = table.Unguard(cell)
	}
	t.add(record)
}

func (t *Table) add(record table.Record) {
	row := record.Cells
	for i, s := range t.sources {
		s.add(row[i])
	}
	if t.addLine(record.Line); t.Rows <= previewRows {
		t.Preview = append(t.Preview, slices.Clone(row))
	}
}

func (s *source) has(cell string) bool {
	_, ok := s.index[cell]
	return ok
}

// close drops the columns that only a spare separator made. It names the others, and follows what the file declares of them.
func (t *Table) close() {
	for i, s := range slices.Backward(t.sources) {
		spare := s.unnamed && len(s.words) == 1 && s.has("")
		if s.close(); spare {
			t.sources = slices.Delete(t.sources, i, i+1)
			for r, row := range t.Preview {
				t.Preview[r] = slices.Delete(row, i, i+1)
			}
		} else if s.declare() {
			for r, row := range t.Preview {
				row[i] = s.cellAt(r)
			}
		}
	}
	written, taken := map[string]bool{}, map[string]bool{}
	oneLine := strings.NewReplacer("\n", " ", "\r", " ")
	for _, s := range t.sources {
		s.name = oneLine.Replace(s.name)
		written[s.name] = true
	}
	for i, s := range t.sources {
		base := s.name
		if s.unnamed {
			base = fmt.Sprint("Column ", i+1)
		}
		name := base
		for n := 2; taken[name] || name != s.name && written[name]; n++ {
			name = fmt.Sprintf("%s (%d)", base, n)
		}
		if name != s.name && *t.Layout.Header {
			t.notef("Column %d has no name of its own, so it is called “%s”.", i+1, name)
		}
		s.name, taken[name] = name, true
	}
}

func (t *Table) notef(format string, args ...any) {
	t.Notes = append(t.Notes, fmt.Sprintf(format, args...))
}
