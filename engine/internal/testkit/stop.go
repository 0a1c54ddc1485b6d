package testkit

import (
	"context"
	"sync/atomic"
)

// StopAfter returns a context that ends once its Err has been called some times, so that a test can stop a job at any step.
func StopAfter(ctx context.Context, looks int) context.Context {
	c := &countdown{Context: ctx}
	c.looks.Store(int64(looks))
	return c
}

type countdown struct {
	context.Context
	looks atomic.Int64
}

func (c *countdown) Err() error {
	if c.looks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}
