package api

import (
	"context"
	"errors"
	"io"
	"strings"

	"credence/engine/internal/data/workbook"
)

const readingWorkbook = "Reading the workbook"

// Sheets lists the visible sheets of a workbook that hold something, and none for any other file.
func (e *Engine) Sheets(ctx context.Context, file File) (Sheets, error) {
	return read(e, file, func(source *io.SectionReader) (Sheets, error) {
		listed := Sheets{[]SheetSummary{}}
		if !workbook.Is(source) {
			return listed, nil
		}
		book, err := workbook.Open(source, ticker(ctx, readingWorkbook))
		if err != nil {
			return listed, err
		}
		names, err := book.Sheets()
		for _, name := range names {
			summary := SheetSummary{Name: name}
			if len(names) > 1 {
				summary.Rows, _ = book.Rows(name) // the fault is told to whoever chooses this sheet
			}
			listed.Sheets = append(listed.Sheets, summary)
		}
		return listed, errors.Join(err, ctx.Err())
	})
}

// Sheet returns a workbook's sheet as the CSV that other methods read in its place, and nothing for any other file.
func (e *Engine) Sheet(ctx context.Context, file File) (Sheet, error) {
	return read(e, file, func(source *io.SectionReader) (Sheet, error) { return e.sheetIn(ctx, file, source) })
}

func (e *Engine) sheetIn(ctx context.Context, file File, source *io.SectionReader) (Sheet, error) {
	if !workbook.Is(source) {
		if file.Sheet != "" {
			return Sheet{}, errors.New("this is no workbook, so it has no sheet to choose")
		}
		return Sheet{Notes: []string{}}, nil
	}
	return e.sheet.Get(file, func() (Sheet, error) {
		book, err := workbook.Open(source, ticker(ctx, readingWorkbook))
		if err != nil {
			return Sheet{}, err
		}
		text, notes, err := book.CSV(file.Sheet)
		return Sheet{text, copied(notes)}, err
	})
}

// readText is read for a file that may be a workbook, of which parse gets the sheet as CSV. The notes are the sheet's.
func readText[T any](ctx context.Context, e *Engine, file File, parse func(*io.SectionReader) (T, error)) (result T, notes []string, err error) {
	result, err = read(e, file, func(source *io.SectionReader) (none T, _ error) {
		sheet, err := e.sheetIn(ctx, file, source)
		if err != nil {
			return none, err
		}
		notes = sheet.Notes
		if sheet.CSV != "" {
			source = io.NewSectionReader(strings.NewReader(sheet.CSV), 0, int64(len(sheet.CSV)))
		}
		return parse(source)
	})
	return result, copied(notes), err
}
