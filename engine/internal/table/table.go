// Package table reads and writes delimited text.
package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// Record is one row of a file, with its cells trimmed.
type Record struct {
	Line  int
	Cells []string
}

// Read calls visit for the header and then for each row that is not blank.
// Cells are valid during the call only. Errors name the line.
func Read(source io.Reader, visit func(Record) error) error {
	input := bufio.NewReaderSize(source, 1<<18)
	if start, _ := input.Peek(len(byteOrderMark)); string(start) == byteOrderMark {
		_, _ = input.Discard(len(byteOrderMark))
	}
	head, _ := input.Peek(input.Size()) // a failed read fails again below
	reader := csv.NewReader(input)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separatorOf(head), -1, true
	width := 0
	for {
		cells, err := reader.Read()
		var syntax *csv.ParseError
		switch {
		case errors.Is(err, io.EOF) && width == 0:
			return errors.New("the file is empty. It needs a line of column names and then the rows")
		case errors.Is(err, io.EOF):
			return nil
		case errors.As(err, &syntax):
			return fmt.Errorf("line %d has a stray quote. Put the cell in quotes and double each quote inside it", syntax.StartLine)
		case err != nil:
			return err
		}
		line, _ := reader.FieldPos(0)
		blank := true
		for i, cell := range cells {
			if !utf8.ValidString(cell) {
				return fmt.Errorf("line %d is not UTF-8 text. Save the file as UTF-8", line)
			}
			cells[i] = strings.TrimSpace(cell)
			blank = blank && cells[i] == ""
		}
		if blank {
			continue
		}
		if width == 0 {
			width = len(cells)
		}
		if len(cells) != width {
			return fmt.Errorf("line %d has %d cells but the header has %d. Add or remove a separator there", line, len(cells), width)
		}
		if err := visit(Record{line, cells}); err != nil {
			return err
		}
	}
}

// separatorOf returns the separator that splits the first line into most cells.
func separatorOf(head []byte) rune {
	best, most := ',', 0
	for _, separator := range ",;\t" {
		reader := csv.NewReader(bytes.NewReader(head))
		reader.Comma, reader.LazyQuotes = separator, true
		if cells, _ := reader.Read(); len(cells) > most {
			best, most = separator, len(cells)
		}
	}
	return best
}
