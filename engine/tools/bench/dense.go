package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

func init() { suites["dense"] = benchDense }

const denseTarget = 42 // for the mean Hamming distance

// benchDense runs the default learner on numbers that have 4 or 8 links each, so that many have more than a few parents.
func benchDense(ctx context.Context, b *bench) error {
	cases, err := b.denseCases()
	if err != nil {
		return err
	}
	results, err := measureEach(ctx, cases, func(ctx context.Context, c *testCase) (learned, error) {
		return c.learn(ctx, newEngine(), defaults, nil)
	})
	if err != nil {
		return err
	}
	printHeader("sample", "true arcs", "Hamming", "most parents", "settled")
	mean := 0.0
	for i, c := range cases {
		r, most := results[i], 0
		for v := range r.graph.Len() {
			most = max(most, len(r.graph.Parents(v)))
		}
		mean += c.hamming(r.graph) / float64(len(cases))
		printRow(c.Sample, strconv.Itoa(len(c.truth.Arcs())), fmt.Sprint(c.hamming(r.graph)), strconv.Itoa(most), strconv.FormatBool(r.Convergence.Settled))
	}
	fmt.Printf("\nMean Hamming over %d samples: %.2f (%s).\n\n", len(cases), mean, atMost(mean, denseTarget))
	return nil
}

func (b *bench) denseCases() (cases []*testCase, err error) {
	folder := filepath.Join(b.benchmark, "studies")
	lines, err := os.ReadFile(filepath.Join(folder, "dense.jsonl"))
	if err != nil {
		return nil, fmt.Errorf("%w; set BENCHMARK to the benchmark's folder", err)
	}
	for line := range bytes.Lines(lines) {
		var study struct {
			Sample string
			Arcs   [][2]string
		}
		if err := json.Unmarshal(line, &study); err != nil {
			return nil, err
		}
		if !b.samples.MatchString(study.Sample) {
			continue
		}
		c := &testCase{Sample: study.Sample}
		if err := c.open(filepath.Join(folder, "samples", c.Sample+".csv"), study.Arcs); err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return cases, nil
}
