package belieffile

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/fault"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/table"
)

// sheet is a small table whose columns go by name.
type sheet struct {
	header []string // in lower case
	rows   []table.Record
}

// openSheet reads the header alone.
func openSheet(source io.Reader, encoding string) (*sheet, *table.Reader, error) {
	reader, err := table.Open(source, table.Layout{Encoding: encoding, Header: new(true), SecondHeader: new(false)})
	if err != nil {
		return nil, nil, err
	}
	return &sheet{header: lists.Map(reader.Header, strings.ToLower)}, reader, nil
}

func readSheet(source io.Reader, encoding string) (*sheet, error) {
	s, reader, err := openSheet(source, encoding)
	if err != nil {
		return nil, err
	}
	return s, reader.Rows(func(record table.Record) error {
		if !slices.Equal(record.Cells, reader.Header) { // files joined end to end repeat it
			s.rows = append(s.rows, table.Record{Line: record.Line, Cells: lists.Map(record.Cells, table.Unguard)})
		}
		return nil
	})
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
