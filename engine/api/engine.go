package api

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"reflect"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/ask/query"
	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/memo"
	"credence/engine/internal/format/projectfile"
	"credence/engine/internal/structure/learn"
)

// Opener gives the bytes of a file that a request mentions.
type Opener func(File) (*io.SectionReader, error)

// Engine answers requests, one at a time.
type Engine struct {
	open      Opener
	tables    tables
	sheet     memo.Latest[File, Sheet]
	scored    memo.Latest[scoredKey, *learn.Table]
	model     memo.Latest[modelKey, *query.Model]
	networks  memo.Latest[string, *query.Networks]
	ensemble  memo.Latest[string, *ensemble.Ensemble]
	tableSeal memo.Latest[File, projectfile.Seal]
}

// New returns an engine that reads files through open.
func New(open Opener) *Engine { return &Engine{open: open} }

// Method describes one name that Call accepts.
type Method struct {
	Name            string
	Request, Result reflect.Type

	call func(*Engine, context.Context, []byte) (any, error)
}

// Methods lists the protocol.
func Methods() []Method {
	return []Method{
		method("audit", (*Engine).Audit),
		method("blueprint", (*Engine).blueprint),
		method("causes", (*Engine).Causes),
		method("check", (*Engine).Check),
		method("choices", (*Engine).Choices),
		method("clashes", (*Engine).Clashes),
		method("course", (*Engine).Course),
		method("describe", (*Engine).Describe),
		method("design", (*Engine).Design),
		method("effect", (*Engine).Effect),
		method("example", (*Engine).example),
		method("family", (*Engine).family),
		method("flaws", (*Engine).flaws),
		method("formats", (*Engine).Formats),
		method("fold", (*Engine).Fold),
		method("glance", (*Engine).glance),
		method("inspect", (*Engine).Inspect),
		method("intervals", (*Engine).Intervals),
		method("lab", (*Engine).Lab),
		method("learn", (*Engine).Learn),
		method("networkBeliefs", (*Engine).NetworkBeliefs),
		method("part", (*Engine).part),
		method("parts", (*Engine).parts),
		method("plot", (*Engine).plot),
		method("preview", (*Engine).preview),
		method("query", (*Engine).Query),
		method("predict", (*Engine).Predict),
		method("rank", (*Engine).Rank),
		method("readAnswers", (*Engine).ReadAnswers),
		method("readKnowledge", (*Engine).ReadKnowledge),
		method("readNetwork", (*Engine).ReadNetwork),
		method("readProject", (*Engine).ReadProject),
		method("recognise", (*Engine).Recognise),
		method("relevance", (*Engine).Relevance),
		method("repeat", (*Engine).Repeat),
		method("sample", (*Engine).Sample),
		method("score", (*Engine).Score),
		method("sheet", (*Engine).Sheet),
		method("sheets", (*Engine).Sheets),
		method("summarise", (*Engine).Summarise),
		method("sketch", (*Engine).sketch),
		method("table", (*Engine).Table),
		method("tests", (*Engine).tests),
		method("trace", (*Engine).trace),
		method("trial", (*Engine).trial),
		method("upgradeProject", (*Engine).upgradeProject),
		method("validate", (*Engine).Validate),
		method("writeBeliefs", (*Engine).WriteBeliefs),
		method("writeNetwork", (*Engine).WriteNetwork),
		method("writeProject", (*Engine).WriteProject),
	}
}

func method[Request, Result any](name string, run func(*Engine, context.Context, Request) (Result, error)) Method {
	call := func(e *Engine, ctx context.Context, encoded []byte) (any, error) {
		var request Request
		if err := json.Unmarshal(encoded, &request); err != nil {
			return nil, fmt.Errorf("the request to %s is malformed: %w", name, err)
		}
		return run(e, ctx, request)
	}
	return Method{name, reflect.TypeFor[Request](), reflect.TypeFor[Result](), call}
}

// Call runs a method on a JSON request and returns its JSON result. If report
// is not nil, it hears of progress a few times a second.
func (e *Engine) Call(ctx context.Context, name string, request []byte, report func(Progress)) ([]byte, *Error) {
	for _, m := range Methods() {
		if m.Name != name {
			continue
		}
		result, err := m.call(e, WithProgress(ctx, report), request)
		if err != nil {
			return nil, asError(err)
		}
		encoded, err := json.Marshal(result)
		if err != nil {
			return nil, asError(err)
		}
		return encoded, nil
	}
	return nil, refuse("There is no method “%s”.", name)
}

// read runs parse on a file, and names the file in its error.
func read[T any](e *Engine, file File, parse func(*io.SectionReader) (T, error)) (result T, err error) {
	source, err := e.open(file)
	if err != nil {
		return result, err
	}
	if result, err = parse(source); err != nil {
		return result, refusal(fault.InFile(file.Name, err))
	}
	return result, nil
}
