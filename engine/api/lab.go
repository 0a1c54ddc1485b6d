package api

import (
	"context"
	"errors"
)

// Lab lists the paper's figures and what a form may hold.
func (*Engine) Lab(context.Context, struct{}) (Lab, error) { return Lab{}, errors.ErrUnsupported }

// Design makes and checks a design.
func (*Engine) Design(context.Context, DesignRequest) (Design, error) {
	return Design{}, errors.ErrUnsupported
}

// Repeat runs some repetitions.
func (*Engine) Repeat(context.Context, RepeatRequest) (RepeatResult, error) {
	return RepeatResult{}, errors.ErrUnsupported
}

// Summarise reports on some repetitions.
func (*Engine) Summarise(context.Context, SummaryRequest) (Report, error) {
	return Report{}, errors.ErrUnsupported
}

// Trial gives one sample of an experiment.
func (*Engine) Trial(context.Context, TrialRequest) (Trial, error) {
	return Trial{}, errors.ErrUnsupported
}
