// Package progress carries the reports of a long job to whoever listens, through its context.
package progress

import (
	"context"
	"time"

	"credence/engine/internal/base/names"
)

const interval = 150 * time.Millisecond

// Report is the state of a job. The protocol's Progress describes the fields.
type Report struct {
	Stage    string
	Fraction float64
	Arcs     []names.Arc
	// Remaining is filled in by Tell.
	Remaining time.Duration
}

type key struct{}

type listener struct {
	hear func(Report)
	due  time.Time
	// The first report of the present stage, and when it came.
	first Report
	began time.Time
}

// Listen returns a context whose jobs call hear a few times a second.
func Listen(ctx context.Context, hear func(Report)) context.Context {
	return context.WithValue(ctx, key{}, &listener{hear: hear, due: time.Now().Add(interval)})
}

// Tell reports on a job if a report is due. Only then is describe called.
func Tell(ctx context.Context, describe func() Report) {
	if l, ok := ctx.Value(key{}).(*listener); ok && time.Until(l.due) < 0 {
		l.hear(l.timed(describe()))
		l.due = time.Now().Add(interval)
	}
}

// timed estimates the time left from the pace of the stage, once that has run for a while.
func (l *listener) timed(r Report) Report {
	const settling = 2 * time.Second
	if r.Stage != l.first.Stage || r.Fraction < l.first.Fraction {
		l.first, l.began = r, time.Now()
	}
	if elapsed, done := time.Since(l.began), r.Fraction-l.first.Fraction; elapsed > settling && done > 0 {
		r.Remaining = time.Duration(float64(elapsed) * (1 - r.Fraction) / done)
	}
	return r
}

// Mute returns a context whose jobs report to nobody, for the steps of a job that reports on the whole.
func Mute(ctx context.Context) context.Context { return context.WithValue(ctx, key{}, nil) }
