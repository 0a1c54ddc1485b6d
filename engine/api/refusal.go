package api

import (
	"errors"
	"fmt"

	"credence/engine/internal/base/fault"
)

func refuse(format string, args ...any) *Error { return &Error{Message: fmt.Sprintf(format, args...)} }

// refusal turns the engine's refusals into the protocol's, and lets other errors and nil pass.
// Every error from an internal package goes through it.
func refusal(err error) error {
	if f, ok := errors.AsType[*fault.Error](err); ok {
		return &Error{Message: f.Message, Arcs: arcsFrom(f.Arcs), Cause: f.Cause, File: f.File, Line: f.Line}
	}
	return err
}

// asError puts any error in the protocol's terms.
func asError(err error) *Error {
	if refused, ok := errors.AsType[*Error](refusal(err)); ok {
		return refused
	}
	return &Error{Message: err.Error()}
}
