// Package belieffile reads and writes files of beliefs and tiers: small tables, the knowledge
// files of Tetrad, and graphs whose arcs all count alike. See docs/formats.md.
package belieffile

import (
	"cmp"
	"errors"
	"io"

	"credence/engine/internal/base/names"
	"credence/engine/internal/data/table"
)

// Belief is a belief as a file states it: by name, and before any rounding is evened out.
type Belief struct {
	From, To                 string
	Forward, Reverse, None   float64
	Expert, Kind, Sign, Note string
	Lag                      int
}

// Knowledge is what a file holds.
type Knowledge struct {
	Beliefs    []Belief
	Tiers      [][]string
	Confounded []names.Arc // pairs that may share an unmeasured cause
	SelectedBy []string    // the variables that decided which rows are in the table
}

// Reader reads one file about some variables.
type Reader struct {
	Variables names.Index
	Unordered []string // the variables that cannot take a sign
	Experts   []string // those who are known already
	Encoding  string   // of a CSV file
	// Vet hears each belief of a table in turn, so that its refusal can name the line.
	Vet func(Belief) error
}

// Read reads a file that says how sure it is of each belief. ReadGraph reads the others.
func (r Reader) Read(source *io.SectionReader) (Knowledge, error) {
	if IsTetrad(table.Opening(source)) {
		return readTetrad(source, r.Variables)
	}
	s, err := readSheet(source, r.Encoding, wholeSheet)
	switch {
	case err != nil:
		return Knowledge{}, err
	case !s.isStatement(r.Variables):
		return Knowledge{}, errors.New("this seems to be a table of data, not beliefs. " + headerHelp)
	case s.form.read == nil:
		return Knowledge{}, errors.New("this is " + s.form.name + " with no probabilities. Read it as a network, at a strength")
	}
	s.unifyExperts(r.Experts)
	return s.form.read(s, r)
}

// IsTetrad reports whether a text starts as a knowledge file of Tetrad does.
func IsTetrad(start string) bool { return tetradStart.MatchString(start) }

// Sheet is what the first rows of a table show it to be.
type Sheet struct {
	Name    string // such as "a list of arcs"; empty for a table of data
	IsGraph bool   // it is for ReadGraph, and not for a Reader
}

// Glance tells a table of beliefs, tiers or arcs from one of data. The variables are those of the open table, if any.
// It fails if not even the header can be read.
func Glance(source *io.SectionReader, encoding string, variables names.Index) (Sheet, error) {
	const enough = 200 // rows; a fault in one is for the file's reader to report
	// Every byte is valid in this encoding, and the headers looked for are ASCII.
	s, err := readSheet(source, "macintosh", enough)
	if s == nil {
		return Sheet{}, err
	}
	if s.form != nil && s.form != matrix && len(s.otherColumns()) > 0 { // only the names can tell
		named, _ := readSheet(source, encoding, enough)
		s = cmp.Or(named, s)
	}
	if !s.isStatement(variables) {
		return Sheet{}, nil
	}
	return Sheet{s.form.name, s.form.read == nil}, nil
}
