// Package progress carries the reports of a long job to whoever listens, through its context.
package progress

import (
	"context"
	"time"

	"credence/engine/internal/names"
)

const interval = 150 * time.Millisecond

// Report is the state of a job. The protocol's Progress describes the fields.
type Report struct {
	Stage    string
	Fraction float64
	Arcs     []names.Arc
}

type key struct{}

type listener struct {
	hear func(Report)
	due  time.Time
}

// Listen returns a context whose jobs call hear a few times a second.
func Listen(ctx context.Context, hear func(Report)) context.Context {
	return context.WithValue(ctx, key{}, &listener{hear, time.Now().Add(interval)})
}

// Tell reports on a job if a report is due. Only then is describe called.
func Tell(ctx context.Context, describe func() Report) {
	if l, ok := ctx.Value(key{}).(*listener); ok && time.Until(l.due) < 0 {
		l.hear(describe())
		l.due = time.Now().Add(interval)
	}
}
