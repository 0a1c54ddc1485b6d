// Package table reads and writes delimited text as people and spreadsheets save it.
package table

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/words"
)

// The limits on a table, besides the number of states.
const (
	MaxBytes   = 500_000_000
	MaxRows    = 5_000_000
	MaxColumns = 2000
)

// ErrTooLong refuses a row beyond the limit.
var ErrTooLong = fmt.Errorf("the file has more than %d million rows, which is the limit. Keep a sample of them", MaxRows/1_000_000)

// The choices that may mend a refusal.
const (
	CauseEncoding = "encoding"
	causeLayout   = "layout"
	CauseShape    = "shape"
)

func layoutError(format string, args ...any) error {
	return fault.New(format, args...).Because(causeLayout)
}

// Record is one row of a file, with its cells trimmed.
type Record struct {
	Line  int
	Cells []string
}

// Reader reads the rows of a table.
type Reader struct {
	Layout       Layout       // with every field filled in
	Header       []string     // as written; blanks if the file has no header
	Descriptions []string     // of each column, from the rows under the header
	Notes        []string     // what was guessed, where it is not the usual
	Doubt        *HeaderDoubt // nil if the number of header rows is given or plain

	under [][]string // the header rows under the names
	text  *text
	lazy  bool // whether a quote may stand inside an unquoted cell
	boxes []tickBox
}

// Open looks at the start of a file and guesses what the layout leaves open.
func Open(source io.Reader, layout Layout) (*Reader, error) {
	text, err := decode(source, layout.Encoding)
	if err != nil {
		return nil, err
	}
	r := &Reader{Layout: layout, text: text}
	r.Layout.Encoding, r.Layout.Tidy = text.encoding, cmp.Or(layout.Tidy, new(true))
	return r, r.guessLayout()
}

// Rows calls visit for each row of data that is not blank. Every row is as wide
// as the header, and its cells are valid during the call only. Errors name the line.
func (r *Reader) Rows(visit func(Record) error) error {
	skip := *r.Layout.Skip
	for range skip {
		for _, err := r.text.ReadSlice('\n'); errors.Is(err, bufio.ErrBufferFull); {
			_, err = r.text.ReadSlice('\n') // any other failure recurs below
		}
	}
	reader := newCSV(r.text, r.Layout.Separator, r.lazy)
	reader.ReuseRecord = true
	headers, width, named := r.Layout.HeaderRows, len(r.Header), len(r.Header)
	if *r.Layout.Header {
		named = len(trimEnd(r.Header))
	}
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
			return strayQuote(skip + syntax.StartLine)
		} else if err != nil {
			return err
		}
		line, _ := reader.FieldPos(0)
		line += skip
		for i, cell := range cells {
			if !r.text.valid(cell) {
				return r.text.invalid(line)
			}
			if r.lazy && strings.Contains(cell, "\n") { // an unclosed quote would swallow rows unseen
				return strayQuote(line)
			}
			cells[i] = r.text.asWritten(strings.TrimSpace(cell))
		}
		switch used := len(trimEnd(cells)); {
		case used == 0:
		case headers > 0:
			headers--
		case used > width || len(cells) < named:
			return fault.OfLine(line, "has %s but the header has %d. Add or remove a separator there, or choose another separator or more lines to skip",
				words.Counted(len(cells), "cell"), width).Because(causeLayout)
		default:
			cells = padded(cells, width)
			for _, box := range r.boxes {
				cells[box.column] = box.read(cells[box.column])
			}
			if err := visit(Record{line, cells}); err != nil {
				return err
			}
		}
	}
}

func strayQuote(line int) error {
	return fault.OfLine(line, "has a stray quote. Put the cell in quotes and double each quote inside it")
}

func newCSV(source io.Reader, separator string, lazy bool) *csv.Reader {
	reader := csv.NewReader(source)
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = []rune(separator)[0], -1, lazy
	reader.TrimLeadingSpace = separator != "\t" // it would take an empty cell's tab for padding
	return reader
}

// trimEnd leaves off the blank cells at the end of a row.
func trimEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func padded(cells []string, width int) []string {
	if len(cells) >= width {
		return cells[:width]
	}
	return slices.Concat(cells, make([]string, width-len(cells)))
}
