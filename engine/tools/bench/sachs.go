package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"credence/engine/api"
	"credence/engine/internal/dag"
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
	printHeader("learner", hamming, fmt.Sprintf("links found, of %d", links), "extra", "reversed")
	for _, learner := range []struct {
		name     string
		settings api.Settings
	}{{ours, defaults}, {climber, climbBIC}} {
		result, err := c.learn(ctx, newEngine(), learner.settings, nil)
		if err != nil {
			return err
		}
		d := dag.Compare(result.graph, c.truth)
		printRow(learner.name, strconv.Itoa(d.Hamming()), strconv.Itoa(links-len(d.Missing)), strconv.Itoa(len(d.Extra)), strconv.Itoa(len(d.Reversed)))
	}
	fmt.Println()
	return nil
}

func (b *bench) sachsCase() (*testCase, error) {
	graph, err := os.ReadFile(filepath.Join(b.real, "sachs-consensus-graph.txt"))
	if err != nil {
		return nil, err
	}
	var arcs [][2]string
	for _, match := range tetradArc.FindAllStringSubmatch(string(graph), -1) {
		arcs = append(arcs, [2]string(match[1:]))
	}
	tabbed, err := os.ReadFile(filepath.Join(b.real, "sachs-discrete.txt"))
	if err != nil {
		return nil, err
	}
	c, path := &testCase{}, filepath.Join(b.scratch, "sachs.csv")
	if err := os.WriteFile(path, bytes.ReplaceAll(tabbed, []byte("\t"), []byte(",")), 0o600); err != nil {
		return nil, err
	}
	return c, c.open(path, arcs)
}
