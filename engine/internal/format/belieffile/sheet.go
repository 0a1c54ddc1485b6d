package belieffile

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/table"
)

// sheet is a small table whose columns go by name.
type sheet struct {
	written []string // the header
	header  []string // in lower case, and with each column's usual name
	rows    []table.Record
	form    *form // nil if it has none
}

// wholeSheet is the most rows that a sheet may have, which is far more than anyone believes.
const wholeSheet = 500_000

// readSheet reads at most so many rows. After a fault in a row, it also returns those before it.
func readSheet(source *io.SectionReader, encoding string, most int) (*sheet, error) {
	layout := table.Layout{Encoding: encoding, Header: new(true), SecondHeader: new(false), Tidy: new(false)}
	reader, err := table.Open(io.NewSectionReader(source, 0, source.Size()), layout)
	if err != nil {
		return nil, err
	}
	s := &sheet{written: lists.Map(reader.Header, table.Unguard), header: lists.Map(reader.Header, strings.ToLower)}
	err = reader.Rows(func(record table.Record) error {
		if len(s.rows) == most {
			return fault.OfLine(record.Line, "is past the limit of %s beliefs", words.Count(float64(most)))
		}
		if !slices.Equal(record.Cells, reader.Header) { // files joined end to end repeat it
			s.rows = append(s.rows, table.Record{Line: record.Line, Cells: lists.Map(record.Cells, table.Unguard)})
		}
		return nil
	})
	s.findForm()
	return s, err
}

// unifyExperts gives one spelling to names that differ only in letter case or blanks: a known expert's, or else the first.
// Two known experts stay apart, however alike their names are.
func (s *sheet) unifyExperts(known []string) {
	column := slices.Index(s.header, "expert")
	if column < 0 {
		return
	}
	spellings := map[string]string{}
	for _, name := range slices.Backward(known) {
		spellings[plainly(name)] = name
	}
	for _, row := range s.rows {
		if name := row.Cells[column]; !slices.Contains(known, name) {
			key := plainly(name)
			spellings[key] = cmp.Or(spellings[key], name)
			row.Cells[column] = spellings[key]
		}
	}
}

func (s *sheet) has(columns ...string) bool {
	return !slices.ContainsFunc(columns, func(column string) bool { return !slices.Contains(s.header, column) })
}

// cell returns "" where the sheet has no such column.
func (s *sheet) cell(row table.Record, column string) string {
	if i := slices.Index(s.header, column); i >= 0 {
		return row.Cells[i]
	}
	return ""
}

func (s *sheet) arc(row table.Record) names.Arc {
	return names.Arc{From: s.cell(row, "from"), To: s.cell(row, "to")}
}

func (s *sheet) isKind(row table.Record, kind string) bool {
	return strings.EqualFold(s.cell(row, "kind"), kind)
}

// number reads 0.8, 0,8 and 80% alike.
func (s *sheet) number(row table.Record, column string) (float64, error) {
	text, percent := strings.CutSuffix(s.cell(row, column), "%")
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil {
		return 0, fault.OnLine(row.Line, fmt.Errorf("“%s” under %s is not a number", s.cell(row, column), column))
	}
	if percent {
		value /= 100
	}
	return value, nil
}
