package api

import (
	"context"

	"credence/engine/internal/base/progress"
)

// WithProgress returns a context whose jobs call report a few times a second.
func WithProgress(ctx context.Context, report func(Progress)) context.Context {
	if report == nil {
		return ctx
	}
	return progress.Listen(ctx, func(r progress.Report) {
		report(Progress{Stage: r.Stage, Fraction: r.Fraction, Arcs: arcsFrom(r.Arcs), Remaining: r.Remaining.Seconds()})
	})
}
