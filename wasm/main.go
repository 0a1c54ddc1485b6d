//go:build js && wasm

// Wasm serves the engine inside a Web Worker. It carries messages to and from
// package api and does nothing else; web/src/engine/messages.d.ts lists them.
package main

import (
	"context"
	"encoding/json"

	"github.com/hack-pad/safejs"

	"credence/engine/api"
	"credence/wasm/heap"
	"credence/wasm/turns"
)

func main() {
	defer reportPanic()
	heap.Pace()
	s := &server{loop: newEventLoop(), files: newPageFiles(), stop: func() {}}
	s.engine = api.New(s.files.open)
	listen(safejs.Global(), s.receive)
	post("ready", "")
	select {}
}

// server runs one call at a time: the page sends the next only after an answer.
type server struct {
	engine *api.Engine
	loop   *eventLoop
	files  *pageFiles
	stop   context.CancelFunc // of the current call
}

func (s *server) receive(message safejs.Value) {
	switch text(message, "type") {
	case "call":
		ctx, stop := context.WithCancel(context.Background())
		s.files.sizes, s.stop = must(message.Get("sizes")), stop
		go s.answer(ctx, text(message, "method"), text(message, "request")) // a listener must not block
	case "slice":
		s.files.replies <- must(message.Get("bytes"))
	case "stop":
		s.stop()
	}
}

func (s *server) answer(ctx context.Context, method, request string) {
	defer reportPanic()
	defer s.stop()
	report := func(progress api.Progress) { post("progress", encode(progress)) }
	result, refusal := s.engine.Call(turns.Taking(ctx, s.loop.yield), method, []byte(request), report)
	if refusal != nil {
		post("refusal", encode(refusal))
		return
	}
	post("result", string(result))
}

func encode(value any) string { return string(must(json.Marshal(value))) }
