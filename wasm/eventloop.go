//go:build js && wasm

package main

import "github.com/hack-pad/safejs"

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
