package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"credence/engine/internal/dataset"
	"credence/engine/internal/prepare"
	"credence/engine/internal/table"
)

// Identify tells a project, or a file of beliefs or tiers, from a table of data by its start.
func (e *Engine) Identify(_ context.Context, file File) (FileKind, error) {
	return read(e, file, func(source *io.SectionReader) (FileKind, error) {
		if isProject(file, source) {
			return FileKind{"project"}, nil
		}
		var s sheet
		err := table.Read(source, func(header table.Record) error {
			s.header = mapped(header.Cells, strings.ToLower)
			return io.EOF
		})
		if !errors.Is(err, io.EOF) {
			return FileKind{}, err
		}
		if s.parser() != nil {
			return FileKind{"beliefs"}, nil
		}
		return FileKind{"table"}, nil
	})
}

// Describe reads a table.
func (e *Engine) Describe(_ context.Context, request Data) (Description, error) {
	data, err := e.dataset(request)
	if err != nil {
		return Description{}, err
	}
	return describe(data), nil
}

func (e *Engine) dataset(request Data) (*dataset.Dataset, error) {
	return e.data.get(request, func() (*dataset.Dataset, error) {
		return read(e, request.File, func(source *io.SectionReader) (*dataset.Dataset, error) { return prepare.Read(source) })
	})
}

func describe(data *dataset.Dataset) Description {
	d := Description{Rows: data.Rows, Notes: []string{}}
	for _, variable := range data.Variables() {
		d.Variables = append(d.Variables, Variable(variable))
		if len(variable.States) == 1 {
			d.Notes = append(d.Notes, fmt.Sprintf("“%s” is always “%s”, so the data can link it to nothing.", variable.Name, variable.States[0]))
		}
	}
	return d
}

func csvText(rows iter.Seq[[]string]) (Text, error) {
	var text strings.Builder
	err := table.Write(&text, rows)
	return Text{text.String()}, err
}
