package belieffile

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/data/table"
)

// form is a kind of sheet, which its header tells.
type form struct {
	name     string
	subjects []string // the columns that name variables
	values   []string // those that say what holds of them
	// read is nil if the sheet gives no probabilities, and so is a graph.
	read func(*sheet, Reader) (Knowledge, error)
}

var ends = []string{"from", "to"}

// forms holds the fuller headers first.
var forms = []*form{
	{"a file of beliefs", ends, []string{"forward", "reverse", "none"}, statements(distributions)},
	{"a list of arcs with probabilities", ends, []string{"prob"}, statements(arcProbabilities)},
	{"a list of arc strengths", ends, []string{"strength", "direction"}, statements(bootstrapShares)},
	{"a file of beliefs", ends, []string{"forward"}, refuseShortHeader},
	{"a file of tiers", []string{"variable"}, []string{"tier"}, readTiers},
	{"a list of arcs", ends, nil, nil},
}

// matrix has the same variables down its side as along its top.
var matrix = &form{name: "a matrix of arcs"}

const headerHelp = "The header must be from,to for a list of arcs, from,to,forward,reverse,none for beliefs, or variable,tier for tiers. " +
	"A matrix needs the same names down its side as along its top"

// refuseShortHeader keeps probabilities from being dropped for the want of a column.
func refuseShortHeader(*sheet, Reader) (Knowledge, error) {
	return Knowledge{}, errors.New("beside forward, the header needs reverse and none. To give one probability for each arc, call it prob")
}

// remarks are the columns that any form may add. The unnamed one holds R's row names.
var remarks = []string{"", "expert", "kind", "lag", "sign", "note", "notes", "comment", "why"}

// synonyms gives other names for columns. They count only where the header lacks the usual ones.
var synonyms = []struct{ usual, other []string }{
	{ends, []string{"cause", "effect"}},
	{ends, []string{"source", "target"}},
	{[]string{"prob"}, []string{"probability"}},
	{[]string{"note"}, []string{"notes"}},
}

// findForm gives the columns their usual names, and sets the sheet's form if it has one.
func (s *sheet) findForm() {
	if s.isMatrix() {
		s.form = matrix
		return
	}
	for _, synonym := range synonyms {
		if s.has(synonym.other...) && !slices.ContainsFunc(synonym.usual, func(column string) bool { return s.has(column) }) {
			for i, column := range synonym.other {
				s.header[slices.Index(s.header, column)] = synonym.usual[i]
			}
		}
	}
	// Numbers alone under strength may be anything: bnlearn's arc.strength puts p-values there.
	if !s.has("prob") && slices.ContainsFunc(s.rows, func(row table.Record) bool { return s.strength(row, "strength") != nil }) {
		s.header[slices.Index(s.header, "strength")] = "prob"
	}
	if i := slices.IndexFunc(forms, func(f *form) bool { return s.has(f.subjects...) && s.has(f.values...) }); i >= 0 {
		s.form = forms[i]
	}
}

// otherColumns returns, as written, the columns that mean nothing in the sheet's form.
func (s *sheet) otherColumns() (others []string) {
	known := slices.Concat(s.form.subjects, s.form.values, remarks)
	for i, column := range s.header {
		if !slices.Contains(known, column) {
			others = append(others, s.written[i])
		}
	}
	return others
}

// isStatement tells a sheet that has a form from data, which may happen to have such columns, as flights have from and to.
// Data say much the same again and again or, among other columns, name none of the variables.
func (s *sheet) isStatement(variables names.Index) bool {
	if s.form == nil || s.form == matrix || s.has("forward", "reverse", "none") {
		return s.form != nil
	}
	subjects, distinct := []string{}, map[[4]string]bool{}
	for _, row := range s.rows {
		named := lists.Map(s.form.subjects, func(column string) string { return s.cell(row, column) })
		subjects = append(subjects, named...)
		distinct[[4]string{named[0], named[len(named)-1], s.cell(row, "expert"), s.cell(row, "lag")}] = true
	}
	if 2*len(distinct) < len(s.rows) {
		return false
	}
	return len(s.otherColumns()) == 0 || cmp.Or(names.MatchEach(subjects, slices.Concat(variables.List, variables.Aside))...) != ""
}

// isMatrix reports whether the rows are named as the columns are, in any order, and no variable has an arc to itself.
func (s *sheet) isMatrix() bool {
	return len(s.rows) > 1 && len(s.rows) < len(s.header) && !slices.ContainsFunc(s.rows, func(row table.Record) bool {
		own := s.ownColumn(row)
		return own == 0 || !saysNo(row.Cells[own])
	})
}

// ownColumn returns the column that is named as a row is, or 0.
func (s *sheet) ownColumn(row table.Record) int {
	return cmp.Or(1+slices.Index(s.written[1:], row.Cells[0]), 1+slices.Index(s.header[1:], strings.ToLower(row.Cells[0])))
}
