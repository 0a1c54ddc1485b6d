// Package prepare turns a table of text into a dataset. A file is loaded once;
// each column is then coded by its recipe, with guesses for what that leaves open.
package prepare

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"credence/engine/internal/dataset"
	"credence/engine/internal/fault"
	"credence/engine/internal/table"
)

var errNoRows = errors.New("the file has a header but no rows")

// Read guesses nothing about the cells of a clean file: each column's distinct
// cells are its states, in order of appearance.
func Read(source io.Reader) (*dataset.Dataset, error) {
	reader, err := table.Open(source, table.Layout{Skip: new(0), Header: new(true), SecondHeader: new(false)})
	if err != nil {
		return nil, err
	}
	var columns []*dataset.Column
	for _, name := range reader.Header {
		columns = append(columns, &dataset.Column{Variable: dataset.Variable{Name: name}})
	}
	err = reader.Rows(func(record table.Record) error {
		for i, column := range columns {
			code := slices.Index(column.States, record.Cells[i])
			if code < 0 {
				code, column.States = len(column.States), append(column.States, strings.Clone(record.Cells[i]))
			}
			if code == dataset.MaxStates {
				return fault.OnLine(record.Line, fmt.Errorf("“%s” has more than %d different values", column.Name, dataset.MaxStates))
			}
			column.Codes = append(column.Codes, uint8(code))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(columns[0].Codes) == 0 {
		return nil, errNoRows
	}
	return dataset.New(columns), nil
}
