// Package peer reads tables and measures graphs as the peers do. Only tests and benchmarks import it.
package peer

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
	"credence/engine/internal/graph/dag"
)

// Read guesses nothing about the cells of a clean file: each column's distinct
// cells are its states, in order of appearance.
func Read(source io.Reader) (*dataset.Dataset, error) {
	reader, err := table.Open(source, table.Layout{Skip: new(0), Header: new(true), SecondHeader: new(false), Tidy: new(false)})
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
		return nil, errors.New("the file has a header but no rows")
	}
	return dataset.New(columns), nil
}

// Recode returns the data over the given variables and states, matched by name,
// so that states which the rows happen to lack get their pseudocounts too.
func Recode(data *dataset.Dataset, variables []dataset.Variable) (*dataset.Dataset, error) {
	names := dataset.Names(data.Variables())
	columns := make([]*dataset.Column, len(variables))
	for v, variable := range variables {
		at := slices.Index(names, variable.Name)
		if at < 0 {
			return nil, fmt.Errorf("the data have no column “%s”", variable.Name)
		}
		source := data.Columns[at]
		recoded := make([]uint8, len(source.States))
		for code, state := range source.States {
			index := slices.Index(variable.States, state)
			if index < 0 {
				return nil, fmt.Errorf("“%s” is “%s” in the data, but the network has no such state", variable.Name, state)
			}
			recoded[code] = uint8(index)
		}
		columns[v] = &dataset.Column{Variable: variable, Codes: make([]uint8, data.Rows)}
		for row, code := range source.Codes {
			columns[v].Codes[row] = recoded[code]
		}
	}
	return dataset.Stacked(columns, data.Copies), nil
}

// SHD is the structural Hamming distance: the pairs whose edge differs between the two CPDAGs.
func SHD(learned, truth *dag.Graph) int {
	d := dag.Compare(learned, truth)
	distance := len(d.Extra) + len(d.Missing)
	l, t := dag.Compelled(learned), dag.Compelled(truth)
	for _, a := range learned.Arcs() {
		differs := l.Has(a.From, a.To) != t.Has(a.From, a.To) || t.Has(a.To, a.From)
		if differs && truth.Linked(a.From, a.To) {
			distance++
		}
	}
	return distance
}
