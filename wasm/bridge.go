//go:build js && wasm

package main

import (
	"fmt"

	"github.com/hack-pad/safejs"
)

// must is for calls that fail only if the transport itself is broken. The panic
// reaches reportPanic, and the page replaces the worker.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// reportPanic is deferred wherever Go is entered.
func reportPanic() {
	if cause := recover(); cause != nil {
		post("crash", fmt.Sprint(cause))
	}
}

// post sends a message to the page.
func post(kind, body string) {
	must(safejs.Global().Call("postMessage", map[string]any{"type": kind, "body": body}))
}

// listen hands receive the data of each message that reaches port.
func listen(port safejs.Value, receive func(data safejs.Value)) {
	listener := must(safejs.FuncOf(func(_ safejs.Value, events []safejs.Value) any {
		defer reportPanic()
		receive(must(events[0].Get("data")))
		return nil
	}))
	must(port.Call("addEventListener", "message", listener))
}

// construct is JavaScript's new for a global class.
func construct(class string, args ...any) safejs.Value {
	return must(must(safejs.Global().Get(class)).New(args...))
}

// text returns a property that is a string.
func text(object safejs.Value, property string) string {
	return must(must(object.Get(property)).String())
}
