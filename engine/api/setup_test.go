package api_test

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// newEngine returns an engine whose files are their own IDs, as made by file.
func newEngine() *api.Engine {
	return api.New(func(f api.File) (*io.SectionReader, error) {
		return io.NewSectionReader(strings.NewReader(f.ID), 0, int64(len(f.ID))), nil
	})
}

// call goes through the JSON protocol, as the page does.
func call[Result any](ctx context.Context, e *api.Engine, method string, request any) (result Result, err error) {
	encoded, err := json.Marshal(request)
	if err != nil {
		return result, err
	}
	answer, refusal := e.Call(ctx, method, encoded, nil)
	if refusal != nil {
		return result, refusal
	}
	err = json.Unmarshal(answer, &result)
	return result, err
}

func file(name, content string) api.File { return api.File{ID: content, Name: name} }

func testdata(t *testing.T, name string) api.File {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	testkit.OK(t, err)
	return file(name, string(content))
}

// request reads a table and a file of knowledge, if given, as a front end does.
func request(t *testing.T, e *api.Engine, data, knowledge api.File) (api.LearnRequest, error) {
	r := api.LearnRequest{Data: api.Data{File: data}}
	description, err := e.Describe(t.Context(), r.Data)
	if err != nil || knowledge.Name == "" {
		return r, err
	}
	var variables []string
	for _, variable := range description.Variables {
		variables = append(variables, variable.Name)
	}
	r.Knowledge, err = e.ReadKnowledge(t.Context(), api.KnowledgeFile{File: knowledge, Variables: variables})
	return r, err
}

func learn(t *testing.T, e *api.Engine, r api.LearnRequest) api.LearnResult {
	t.Helper()
	result, err := e.Learn(t.Context(), r)
	testkit.OK(t, err)
	return result
}

// spell writes the arcs in alphabetical order, each with what settles its
// direction. An open direction is written as a link.
func spell(arcs []api.LearnedArc) string {
	var words []string
	for _, a := range arcs {
		if a.Direction == "open" {
			words = append(words, min(a.From, a.To)+" – "+max(a.From, a.To))
		} else {
			words = append(words, a.From+" → "+a.To+" by "+a.Direction)
		}
	}
	slices.Sort(words)
	return strings.Join(words, ", ")
}

func likely(from, to string) api.Belief {
	return api.Belief{From: from, To: to, Forward: 0.8, Reverse: 0.1, None: 0.1}
}
