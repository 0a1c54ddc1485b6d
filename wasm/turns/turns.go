// Package turns makes a job share WebAssembly's one thread, in the page and in the benchmarks that stand for it.
// Nothing preempts a goroutine there, so until it yields no message is read, and a garbage collection may never finish.
package turns

import (
	"context"
	"time"
)

// length is how long a job runs before it yields.
const length = 20 * time.Millisecond

// Taking returns a context whose Err calls yield once a turn is over. Jobs poll Err, so they
// take turns without knowing where they run. The context is for one thread only.
func Taking(ctx context.Context, yield func()) context.Context {
	return &yieldingContext{Context: ctx, yield: yield, turnStart: time.Now()}
}

type yieldingContext struct {
	context.Context

	yield     func()
	turnStart time.Time
}

func (c *yieldingContext) Err() error {
	if time.Since(c.turnStart) >= length {
		c.yield()
		c.turnStart = time.Now()
	}
	return c.Context.Err()
}
