package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc64"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"credence/engine/api"
	"credence/engine/internal/graph/dag"
)

// nobody is the kind of expert who states no beliefs.
const nobody = "nobody"

var (
	kinds = []string{nobody, "right", "wrong25", "wrong50", "wrong100", "reversed"}

	defaults = api.Settings{Seed: 1}
	climbBIC = api.Settings{Search: "hc", Prior: "entropy", Score: "bic", Seed: 1}
)

// testCase is a sample, the graph behind it, and the beliefs of each kind of expert.
type testCase struct {
	Sample, Network string
	Experts         map[string][]api.Belief

	path  string
	names []string
	truth *dag.Graph
}

func (c *testCase) String() string { return c.Sample }

// benchmarkCases reads the chosen cases of a wrong-expert benchmark.
func (b *bench) benchmarkCases(folder string) ([]*testCase, error) {
	truths, err := readJSON[map[string][][2]string](filepath.Join(folder, "truth.json"))
	if err != nil {
		return nil, fmt.Errorf("%w; set BENCHMARK to the benchmark's folder", err)
	}
	lines, err := os.ReadFile(filepath.Join(folder, "cases.jsonl"))
	if err != nil {
		return nil, err
	}
	var cases []*testCase
	for line := range bytes.Lines(lines) {
		c := &testCase{}
		if err := json.Unmarshal(line, c); err != nil {
			return nil, err
		}
		if !b.samples.MatchString(c.Sample) {
			continue
		}
		if err := c.open(filepath.Join(folder, "samples", c.Sample+".csv"), truths[c.Network]); err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// open gives the case its table and its true arcs.
func (c *testCase) open(path string, truth [][2]string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if c.names, err = csv.NewReader(bytes.NewReader(text)).Read(); err != nil {
		return err
	}
	c.path, c.truth = path, c.graph(truth)
	return nil
}

func (c *testCase) pair(from, to string) dag.Arc {
	return dag.Arc{From: slices.Index(c.names, from), To: slices.Index(c.names, to)}
}

func (c *testCase) graph(arcs [][2]string) *dag.Graph {
	g := dag.New(len(c.names))
	for _, arc := range arcs {
		pair := c.pair(arc[0], arc[1])
		g.Add(pair.From, pair.To)
	}
	return g
}

func (c *testCase) hamming(g *dag.Graph) float64 { return float64(dag.Compare(g, c.truth).Hamming()) }

// random returns a source that depends on the case's name alone.
func (c *testCase) random() *rand.Rand {
	return rand.New(rand.NewPCG(crc64.Checksum([]byte(c.Sample), crc64.MakeTable(crc64.ECMA)), 0))
}

// learned is the engine's result for a case.
type learned struct {
	*api.Average
	graph *dag.Graph
}

func (c *testCase) learn(ctx context.Context, engine *api.Engine, settings api.Settings, beliefs []api.Belief) (learned, error) {
	return c.ask(ctx, engine, request(c.path, settings, beliefs))
}

func (c *testCase) ask(ctx context.Context, engine *api.Engine, r api.LearnRequest) (learned, error) {
	result, err := engine.Learn(ctx, r)
	var arcs [][2]string
	for _, arc := range result.Arcs {
		arcs = append(arcs, [2]string{arc.From, arc.To})
	}
	return learned{result.Average, c.graph(arcs)}, errors.Join(err, ctx.Err())
}

// learnWithEachExpert runs the default learner, and returns the results by kind of expert.
func learnWithEachExpert(ctx context.Context, engine *api.Engine, c *testCase) (results map[string]learned, err error) {
	results = map[string]learned{}
	for _, kind := range kinds {
		if results[kind], err = c.learn(ctx, engine, defaults, c.Experts[kind]); err != nil {
			return nil, err
		}
	}
	return results, nil
}

// everyColumn keeps near copies, for the suites that ask about every variable of a true network.
var everyColumn = &api.Recipe{Condense: new(false)}

// request reads a table as the page and the command line do: copies are set aside, unless a belief names them.
func request(path string, settings api.Settings, beliefs []api.Belief) api.LearnRequest {
	recipe := &api.Recipe{}
	for _, b := range beliefs {
		for _, name := range []string{b.From, b.To} {
			if !slices.ContainsFunc(recipe.Columns, func(c api.ColumnRecipe) bool { return c.Source == name }) {
				recipe.Columns = append(recipe.Columns, api.ColumnRecipe{Source: name, Include: new(true)})
			}
		}
	}
	return api.LearnRequest{
		Data:      api.Data{File: api.File{ID: path, Name: filepath.Base(path)}, Recipe: recipe},
		Knowledge: api.Knowledge{Beliefs: beliefs},
		Settings:  settings,
	}
}

// newEngine returns an engine that takes a file's ID for its path.
func newEngine() *api.Engine {
	return api.New(func(file api.File) (*io.SectionReader, error) {
		content, err := os.ReadFile(file.ID)
		return io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))), err
	})
}

// measureEach spreads the cases over the cores and returns their results in order.
func measureEach[Case fmt.Stringer, T any](ctx context.Context, cases []Case, measure func(context.Context, Case) (T, error)) ([]T, error) {
	if len(cases) == 0 {
		return nil, errors.New("SAMPLES matches no sample")
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	results, cores := make([]T, len(cases)), make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, c := range cases {
		if cores <- struct{}{}; ctx.Err() != nil {
			break
		}
		running.Go(func() {
			var err error
			if results[i], err = measure(ctx, c); err != nil {
				fail(fmt.Errorf("%s: %w", c, err))
			}
			<-cores
		})
	}
	running.Wait()
	return results, context.Cause(ctx)
}
