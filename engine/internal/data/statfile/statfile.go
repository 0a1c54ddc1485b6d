// Package statfile reads the data files of SPSS (.sav and .zsav) and Stata (.dta), a row at a time.
// No count or length that a file states is trusted beyond the bytes that it has.
package statfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"credence/engine/internal/data/table"
)

const (
	// cellsPerTick is how much is read between two ticks.
	cellsPerTick = 1 << 15
	// missingNamed is how many of a column's missing codes are kept to be named.
	missingNamed = 10
)

var (
	errTooLarge = fmt.Errorf("the cells come to more than %d MB, which is the limit. Keep fewer rows or columns", table.MaxBytes/1_000_000)
	errTooWide  = fmt.Errorf("the file has more than %d variables, which is the limit. Keep those that you need", table.MaxColumns)
	errNoRows   = errors.New("the file has variables but no rows")
)

// Is reports whether a file starts as one of SPSS or Stata does.
func Is(source io.ReaderAt) bool {
	start := table.Opening(source)
	return isSPSS(start) || isStata(start)
}

// Column is a variable of the file. Its Missing is complete once the rows are read.
type Column struct {
	Name, Description string
	table.Declared
}

// File is an open file.
type File struct {
	Columns []*Column
	Notes   []string

	text *decoder
	rows rowReader
}

// rowReader is the part of reading that differs between formats.
type rowReader interface {
	// next fills in the cells of a row, or returns io.EOF after the last.
	next(cells []string) error
	// done returns the share of the rows that has been read.
	done() float64
}

// Open reads all but the rows. The encoding, UTF-8 by default, serves only if the file states none.
func Open(source *io.SectionReader, encoding string) (*File, error) {
	f, err := open(source, encoding)
	if err != nil {
		return nil, err
	}
	return f, f.text.err
}

// open leaves it to the caller to refuse text that is not in the encoding.
func open(source *io.SectionReader, encoding string) (f *File, err error) {
	if isSPSS(table.Opening(source)) {
		return openSPSS(source, encoding)
	}
	return openStata(source, encoding)
}

// Encoding returns the one that was assumed, or "" if the file states its own.
func (f *File) Encoding() string {
	if f.text.isStated {
		return ""
	}
	return f.text.name
}

// Rows calls visit with each row, whose cells are valid during the call only and blank where they are missing.
// Tick hears how much is read, and an error from it ends the job.
func (f *File) Rows(tick func(fraction float64) error, visit func(cells []string)) error {
	cells, size := make([]string, len(f.Columns)), 0
	for row := 1; ; row++ {
		switch err := f.rows.next(cells); {
		case errors.Is(err, io.EOF) && row == 1:
			return errNoRows
		case errors.Is(err, io.EOF):
			return nil
		case err != nil || f.text.err != nil:
			return cmp.Or(err, f.text.err)
		case row > table.MaxRows:
			return table.ErrTooLong
		}
		for _, cell := range cells {
			size += 1 + len(cell)
		}
		if size > table.MaxBytes { // one long string can be shared by every cell
			return errTooLarge
		}
		if visit(cells); row%(cellsPerTick/len(cells)) != 0 {
			continue
		}
		if err := tick(f.rows.done()); err != nil {
			return err
		}
	}
}

// Preview returns the names, the first rows and the first text that is not ASCII, and whether all text is valid in the encoding.
func Preview(source *io.SectionReader, encoding string, tick func(float64) error) (lines []string, valid bool, err error) {
	const count, length = 6, 300
	f, err := open(source, encoding)
	if err != nil {
		return nil, false, err
	}
	add := func(cells []string) {
		if len(lines) < count {
			lines = append(lines, fmt.Sprintf("%.*s", length, strings.Join(cells, ", ")))
		}
	}
	var names []string
	for _, c := range f.Columns {
		names = append(names, c.Name)
	}
	add(names)
	if err := f.Rows(tick, add); err != nil && (f.text.isStated || !errors.Is(err, f.text.err)) {
		return nil, false, err
	}
	if !strings.Contains(strings.Join(lines, "\n"), f.text.telling) {
		lines = append(lines, fmt.Sprintf("%.*s", length, f.text.telling))
	}
	return lines, f.text.err == nil, nil
}

// missed records a code for no value, and returns its cell.
func (c *Column) missed(code, label string) string {
	if len(c.Missing) == missingNamed {
		return ""
	}
	if label != "" {
		code += " = " + label
	}
	if !slices.Contains(c.Missing, code) {
		c.Missing = append(c.Missing, code)
	}
	return ""
}
