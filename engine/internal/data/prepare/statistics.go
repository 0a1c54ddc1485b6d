package prepare

import (
	"io"

	"credence/engine/internal/data/statfile"
	"credence/engine/internal/data/table"
)

// loadStatistics reads a file of SPSS or Stata. Its layout has no separator, and a row's line is its number.
func loadStatistics(source *io.SectionReader, encoding string, tick Tick) (*Table, error) {
	file, err := statfile.Open(source, encoding)
	if err != nil {
		return nil, err
	}
	t := &Table{Layout: table.Layout{Encoding: file.Encoding(), Header: new(true)}, Notes: file.Notes}
	for _, column := range file.Columns {
		t.addSource(column.Name, column.Description)
	}
	if err := file.Rows(tick, func(cells []string) { t.add(table.Record{Line: t.Rows + 1, Cells: cells}) }); err != nil {
		return nil, err
	}
	for i, column := range file.Columns {
		t.sources[i].declared.Declared = column.Declared
	}
	t.close()
	return t, nil
}
