// Package fault is how the engine refuses: with the cause and the way out in
// plain words, and the place as fields.
package fault

import (
	"errors"
	"fmt"

	"credence/engine/internal/base/names"
)

// Error is a refusal. The protocol's type of the same name describes the fields.
type Error struct {
	Message string
	Cause   string
	File    string
	Line    int
	Arcs    []names.Arc
}

func (e *Error) Error() string { return e.Message }

// New returns a refusal that has no place yet.
func New(format string, args ...any) *Error { return &Error{Message: fmt.Sprintf(format, args...)} }

// About places a refusal at some arcs.
func (e *Error) About(arcs ...names.Arc) *Error {
	e.Arcs = arcs
	return e
}

// OnLine places an error on a line of a file.
func OnLine(line int, err error) *Error {
	placed := reworded(err, "line %d: %v", line, err)
	placed.Line = line
	return placed
}

// OfLine returns a refusal whose subject is a line of a file: "line 3 has a stray quote".
func OfLine(line int, format string, args ...any) *Error {
	return &Error{Message: fmt.Sprintf("line %d %s", line, fmt.Sprintf(format, args...)), Line: line}
}

// Because names the part of a table's recipe that may mend a refusal.
func (e *Error) Because(cause string) *Error {
	e.Cause = cause
	return e
}

// InFile places an error in a file, and makes a sentence of it.
func InFile(name string, err error) *Error {
	placed := reworded(err, "%s: %v.", name, err)
	placed.File = name
	return placed
}

// reworded keeps whatever place and cause an error has.
func reworded(err error, format string, args ...any) *Error {
	var fault Error
	if known, ok := errors.AsType[*Error](err); ok {
		fault = *known
	}
	fault.Message = fmt.Sprintf(format, args...)
	return &fault
}
