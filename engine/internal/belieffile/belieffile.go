// Package belieffile reads and writes files of beliefs and tiers: CSV, and the
// knowledge files of Tetrad. See docs/formats.md.
package belieffile

import (
	"errors"
	"io"

	"credence/engine/internal/names"
	"credence/engine/internal/table"
)

// Belief is a belief as a file states it: by name, and before any rounding is evened out.
type Belief struct {
	From, To               string
	Forward, Reverse, None float64
	Expert                 string
}

// Knowledge is what a file holds.
type Knowledge struct {
	Beliefs    []Belief
	Tiers      [][]string
	Confounded []names.Arc // pairs that may share an unmeasured cause
}

// Reader reads one file about some variables.
type Reader struct {
	Variables names.Index
	Encoding  string // of a CSV file
	// Vet hears each belief of a CSV file in turn, so that its refusal can name the line.
	Vet func(Belief) error
}

// Read reads a file of any of the formats.
func (r Reader) Read(source *io.SectionReader) (Knowledge, error) {
	if IsTetrad(table.Opening(source)) {
		return readTetrad(source, r.Variables)
	}
	s, err := readSheet(source, r.Encoding)
	if err != nil {
		return Knowledge{}, err
	}
	parse := s.parser()
	if parse == nil {
		return Knowledge{}, errors.New("the header must be from,to,forward,reverse,none for beliefs, or variable,tier for tiers")
	}
	return parse(s, r)
}

// IsTetrad reports whether a text starts as a knowledge file of Tetrad does.
func IsTetrad(start string) bool { return tetradStart.MatchString(start) }

// IsCSV reports whether a file has the header of beliefs or of tiers.
func IsCSV(source io.Reader) bool {
	// Every byte is valid in this encoding, and the headers looked for are ASCII.
	s, _, err := openSheet(source, "macintosh")
	return err == nil && s.parser() != nil
}
