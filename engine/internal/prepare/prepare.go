// Package prepare turns a table of text into a dataset.
package prepare

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"credence/engine/internal/dataset"
	"credence/engine/internal/table"
)

// Read codes each column's distinct cells as states, in order of appearance.
func Read(source io.Reader) (*dataset.Dataset, error) {
	var columns []*dataset.Column
	var codes []map[string]uint8
	err := table.Read(source, func(record table.Record) error {
		if columns == nil {
			for i, name := range record.Cells {
				if name == "" || slices.Contains(record.Cells[:i], name) {
					return fmt.Errorf("line %d: column %d needs a name of its own", record.Line, i+1)
				}
				columns = append(columns, &dataset.Column{Variable: dataset.Variable{Name: name}})
				codes = append(codes, map[string]uint8{})
			}
			return nil
		}
		for i, cell := range record.Cells {
			code, known := codes[i][cell]
			if !known {
				if len(codes[i]) == dataset.MaxStates {
					return fmt.Errorf("line %d: “%s” has more than %d different values. Group them or remove the column",
						record.Line, columns[i].Name, dataset.MaxStates)
				}
				code, cell = uint8(len(codes[i])), strings.Clone(cell)
				codes[i][cell], columns[i].States = code, append(columns[i].States, cell)
			}
			columns[i].Codes = append(columns[i].Codes, code)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(columns[0].Codes) == 0 {
		return nil, errors.New("the file has a header but no rows")
	}
	return dataset.New(columns), nil
}
