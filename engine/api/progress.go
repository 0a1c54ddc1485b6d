package api

import (
	"context"
	"time"
)

const progressInterval = 150 * time.Millisecond

type progressKey struct{}

type reporter struct {
	report func(Progress)
	due    time.Time
}

// WithProgress returns a context whose jobs call report a few times a second.
func WithProgress(ctx context.Context, report func(Progress)) context.Context {
	if report == nil {
		return ctx
	}
	return context.WithValue(ctx, progressKey{}, &reporter{report, time.Now().Add(progressInterval)})
}

// progress reports on a job if a report is due. Only then is describe called.
func progress(ctx context.Context, describe func() Progress) {
	if r, ok := ctx.Value(progressKey{}).(*reporter); ok && time.Until(r.due) < 0 {
		r.report(describe())
		r.due = time.Now().Add(progressInterval)
	}
}
