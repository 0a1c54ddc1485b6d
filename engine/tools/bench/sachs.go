package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"credence/engine/api"
	"credence/engine/internal/graph/dag"
)

func init() { suites["sachs"] = benchSachs }

var tetradArc = regexp.MustCompile(`(\w+) --> (\w+)`)

// benchSachs compares what is learned from the laboratory data of Sachs and others (2005) with their consensus graph.
func benchSachs(ctx context.Context, b *bench) error {
	c, err := b.sachsCase()
	if err != nil {
		return fmt.Errorf("%w; set REAL to a folder that holds the Sachs data and graph", err)
	}
	links := len(c.truth.Arcs())
	printHeader("table", "learner", hamming, fmt.Sprintf("right way, of %d", links), "reversed", "extra")
	for _, table := range []struct{ name, file, interventions string }{
		{"discretised", "sachs-discrete.txt", ""},
		{"discretised, with its experiments", "sachs-experiments.csv", "set"},
		{"continuous", "sachs-continuous.txt", ""},
	} {
		for _, learner := range []struct {
			name     string
			settings api.Settings
		}{{ours, defaults}, {ours + ", `--score adaptive`", api.Settings{Score: "adaptive"}}, {climber, climbBIC}} {
			r := request(filepath.Join(b.real, table.file), learner.settings, nil)
			r.Data.Recipe.Interventions = table.interventions
			result, err := c.ask(ctx, newEngine(), r)
			if err != nil {
				return err
			}
			d := dag.Compare(result.graph, c.truth)
			printRow(table.name, learner.name, strconv.Itoa(d.Hamming()), strconv.Itoa(links-len(d.Missing)-len(d.Reversed)), strconv.Itoa(len(d.Reversed)), strconv.Itoa(len(d.Extra)))
		}
	}
	fmt.Println()
	return nil
}

// sachsCase has the consensus graph, and no table.
func (b *bench) sachsCase() (*testCase, error) {
	graph, err := os.ReadFile(filepath.Join(b.real, "sachs-consensus-graph.txt"))
	if err != nil {
		return nil, err
	}
	c := &testCase{}
	var arcs [][2]string
	for _, match := range tetradArc.FindAllStringSubmatch(string(graph), -1) {
		arcs, c.names = append(arcs, [2]string(match[1:])), append(c.names, match[1:]...)
	}
	c.names = slices.Compact(slices.Sorted(slices.Values(c.names)))
	c.truth = c.graph(arcs)
	return c, nil
}
