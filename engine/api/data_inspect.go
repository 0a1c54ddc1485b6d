package api

import (
	"cmp"
	"context"
	"io"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/note"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/prepare"
	"credence/engine/internal/data/statfile"
	"credence/engine/internal/data/table"
)

// Inspect reads a table and reports every decision about it.
func (e *Engine) Inspect(ctx context.Context, request Data) (Inspection, error) {
	p, err := e.prepare(ctx, request)
	if err != nil {
		return Inspection{}, err
	}
	return Inspection{
		Description: p.describe(), Layout: Layout(p.table.Layout), FileNotes: p.fileNotes(), Missing: p.missing,
		FileRows: p.Rows, CompleteRows: p.CompleteRows, Preview: p.table.Preview, Columns: lists.Map(p.Columns, columnReport),
		Interventions: p.Interventions, Offered: p.Offered, Unmet: p.Unmet, HeaderDoubt: (*HeaderDoubt)(p.table.HeaderDoubt),
		IsSheet: p.table.IsSheet,
	}, nil
}

// preview shows the start of a file in the recipe's encoding.
func (e *Engine) preview(ctx context.Context, request Data) (Preview, error) {
	start, _, err := readText(ctx, e, request.File, func(source *io.SectionReader) (Preview, error) {
		encoding := cmp.Or(request.Recipe, &Recipe{}).Encoding
		if statfile.Is(source) {
			lines, valid, err := statfile.Preview(source, encoding, ticker(ctx, "Reading the table"))
			return Preview{Lines: lines, Valid: valid, EncodingOnly: true}, err
		}
		lines, valid, err := table.Preview(source, encoding)
		return Preview{Lines: lines, Valid: valid}, err
	})
	return start, err
}

func (p *prepared) fileNotes() []string { return append(copied(p.table.Notes), p.Notes...) }

func (p *prepared) describe() Description {
	d := Description{Rows: p.table.Rows, Variables: []Variable{}, Notes: []string{}, Counts: p.Counts}
	for _, text := range p.fileNotes() {
		d.add(note.Note{Kind: "file", Text: text})
	}
	d.add(p.Doubts...)
	if p.Data != nil {
		d.Rows, d.Variables = p.Data.Observations(), lists.Map(p.Data.Variables(), func(v dataset.Variable) Variable { return Variable(v) })
		d.Roles = rolesOf(p.Data.Roles)
		for _, column := range p.Data.Columns {
			if column.Scale == dataset.Numeric {
				d.Numbers = append(d.Numbers, column.Name)
			}
		}
	}
	joined := map[string]bool{} // one note speaks for them all
	for _, column := range p.Columns {
		for _, indicator := range column.Indicators {
			joined[indicator.Source] = true
		}
		switch {
		case *column.Recipe.Include:
			d.add(column.Notes...)
			if column.Description != "" {
				d.Described = append(d.Described, Described{column.Recipe.Name, column.Description})
			}
		case column.Guessed:
			d.add(note.Note{Kind: "role", Text: column.Reason, Variables: []string{column.Recipe.Name}, Source: column.Recipe.Source, Role: column.SetAside})
		case column.Reason != "" && !joined[column.Recipe.Source]:
			d.add(note.Note{Kind: "set-aside", Text: column.Reason, Variables: []string{column.Recipe.Name}, Source: column.Recipe.Source})
		}
	}
	return d
}

func (d *Description) add(notes ...note.Note) {
	for _, n := range notes {
		d.Notes, d.NoteDetails = append(d.Notes, n.Text), append(d.NoteDetails, Note(n))
	}
}

func columnReport(c *prepare.Column) ColumnReport {
	spelling := func(s prepare.Spelling) Spelling { return Spelling(s) }
	return ColumnReport{
		Recipe: columnRecipe(c.Recipe), Description: c.Description, Kinds: copied(c.Kinds), SetAside: c.SetAside, Reason: c.Reason,
		Missing: c.Missing, Marks: lists.Map(c.Marks, spelling), Distinct: c.Distinct, Many: c.Many, Histogram: (*Histogram)(c.Histogram),
		Guessed: c.Guessed, Displaced: c.Displaced, Redundant: c.Redundant, StandIn: c.StandIn, Joins: lists.Map(c.Indicators, func(i prepare.Indicator) string { return i.Source }),
		Notes: lists.Map(c.Notes, func(n note.Note) Note { return Note(n) }),
		States: lists.Map(c.States, func(s prepare.State) StateReport {
			return StateReport{s.Name, s.Count, s.Values, lists.Map(s.Spellings, spelling)}
		}),
	}
}

func columnRecipe(r prepare.ColumnRecipe) ColumnRecipe {
	return ColumnRecipe{
		Source: r.Source, Name: r.Name, Include: r.Include, Kind: r.Kind, Ordered: r.Ordered, Binning: r.Binning, Bins: r.Bins, Cuts: r.Cuts,
		Decimal: r.Decimal, DateOrder: r.DateOrder, Period: r.Period, MissingMarks: r.MissingMarks, KeepSpellings: r.KeepSpellings,
		AlsoMissing: r.AlsoMissing, NotMissing: r.NotMissing, Measured: r.Measured, ByRange: r.ByRange,
		States: lists.Map(r.States, func(s prepare.StateRecipe) StateRecipe { return StateRecipe(s) }),
	}
}

func (r ColumnRecipe) internal() prepare.ColumnRecipe {
	recipe := prepare.ColumnRecipe{
		Source: r.Source, Name: r.Name, Include: r.Include, Kind: r.Kind, Ordered: r.Ordered, Binning: r.Binning, Bins: r.Bins, Cuts: r.Cuts,
		Decimal: r.Decimal, DateOrder: r.DateOrder, Period: r.Period, MissingMarks: r.MissingMarks, KeepSpellings: r.KeepSpellings,
		AlsoMissing: r.AlsoMissing, NotMissing: r.NotMissing, Measured: r.Measured, ByRange: r.ByRange,
	}
	for _, state := range r.States {
		recipe.States = append(recipe.States, prepare.StateRecipe(state))
	}
	return recipe
}

// copied never returns nil, which JSON would write as null.
func copied[T any](items []T) []T { return append([]T{}, items...) }

func rolesOf(r dataset.Roles) (named Roles) {
	if r.Groups != nil {
		named.Groups, named.GroupCount = r.Groups.Name, r.Groups.Count
	}
	if r.Time != nil {
		named.Time, named.Unit, named.Lags = r.Time.Name, r.Time.Unit, r.Time.Lags
	}
	if r.Weights != nil {
		named.Weights = r.Weights.Name
	}
	return named
}
