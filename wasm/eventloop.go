//go:build js && wasm

package main

import (
	"context"
	"time"

	"github.com/hack-pad/safejs"
)

// turnLength is how long a job runs before the worker reads its messages.
const turnLength = 20 * time.Millisecond

// eventLoop gives the thread back to JavaScript, which a busy goroutine never
// does. It waits on a MessageChannel because browsers delay nested timers.
type eventLoop struct {
	port    safejs.Value
	resumed chan struct{}
}

func newEventLoop() *eventLoop {
	channel := construct("MessageChannel")
	loop := &eventLoop{port: must(channel.Get("port1")), resumed: make(chan struct{}, 1)}
	receiver := must(channel.Get("port2"))
	listen(receiver, func(safejs.Value) { loop.resumed <- struct{}{} })
	must(receiver.Call("start"))
	return loop
}

func (l *eventLoop) yield() {
	must(l.port.Call("postMessage", nil))
	<-l.resumed
}

// sharedWith returns a context whose Err yields once a turn is over. Jobs poll
// Err, so they hear of a stop without knowing that they run in a browser.
func (l *eventLoop) sharedWith(ctx context.Context) context.Context {
	return &yieldingContext{Context: ctx, loop: l, turnStart: time.Now()}
}

type yieldingContext struct {
	context.Context

	loop      *eventLoop
	turnStart time.Time
}

func (c *yieldingContext) Err() error {
	if time.Since(c.turnStart) >= turnLength {
		c.loop.yield()
		c.turnStart = time.Now()
	}
	return c.Context.Err()
}
