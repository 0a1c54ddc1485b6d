package main

import (
	"context"
	_ "embed"
	"fmt"
	"math"
	"os/exec"
	"slices"
	"strconv"
	"time"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
)

func init() { suites["order"] = benchOrder }

var (
	orderJob = newJob("order", searchOrders)

	//go:embed order.R
	orderR string
	//go:embed order.py
	orderPython string
)

// foundGraph is the outcome of a search, Credence's or a peer's.
type foundGraph struct {
	Seconds float64
	Arcs    [][2]string
}

// benchOrder compares the order search with the peers' climbs and tabu searches. Our scorer judges every graph.
func benchOrder(ctx context.Context, b *bench) error {
	withR, withPython := b.bnlearn(ctx) != "", b.pyagrum(ctx) != ""
	printHeader("network", "rows", "BIC", "above the peers' best", "time", "bnlearn hc", "tabu", "pyAgrum greedy", "tabu")
	for _, network := range []string{"water", "alarm", "barley", "hailfinder", "hepar2", "win95pts"} {
		for _, rows := range []int{500, 5000} {
			path, err := b.sample(network, rows, 7)
			if err != nil {
				return err
			}
			ours, err := orderJob.run(ctx, b, path)
			fromR, fromPython := make([]foundGraph, 2), make([]foundGraph, 2)
			if err == nil && withR {
				fromR, err = runR[[]foundGraph](ctx, b, orderR, path)
			}
			if err == nil && withPython {
				fromPython, err = outputOf[[]foundGraph](exec.CommandContext(ctx, b.python, "-c", orderPython, path))
			}
			if err != nil {
				return err
			}
			cells, err := compareGraphs(path, ours, slices.Concat(fromR, fromPython))
			if err != nil {
				return err
			}
			printRow(append([]string{network, strconv.Itoa(rows)}, cells...)...)
		}
	}
	fmt.Println()
	return nil
}

// compareGraphs skips the peers that did not run.
func compareGraphs(path string, ours foundGraph, peers []foundGraph) ([]string, error) {
	data, err := load(path)
	if err != nil {
		return nil, err
	}
	scorer, names := score.New(data, score.BIC), dataset.Names(data.Variables())
	bic := func(found foundGraph) float64 {
		g := dag.New(len(names))
		for _, arc := range found.Arcs {
			g.Add(slices.Index(names, arc[0]), slices.Index(names, arc[1]))
		}
		return scorer.Graph(g)
	}
	cells, best := []string{fmt.Sprintf("%.1f", bic(ours)), "–", milliseconds(ours.Seconds)}, math.Inf(-1)
	for _, peer := range peers {
		if peer.Arcs == nil {
			cells = append(cells, "–")
			continue
		}
		best = max(best, bic(peer))
		cells[1] = fmt.Sprintf("%+.1f", bic(ours)-best)
		cells = append(cells, milliseconds(peer.Seconds))
	}
	return cells, nil
}

func searchOrders(path string) (found foundGraph, err error) {
	loaded, err := load(path)
	if err != nil {
		return found, err
	}
	start, data := time.Now(), loaded.Arranged()
	names := dataset.Names(data.Variables())
	result := search.Order(1)(context.Background(), &search.Problem{
		Rules:  search.Rules{Families: score.ShapeOf(data), Knowledge: belief.Ignorance(names)},
		Scorer: score.New(data, score.BIC), Prior: prior.Flat(data.Len()), Seed: 1,
	})
	found.Seconds = time.Since(start).Seconds()
	for _, arc := range result.Graph.Arcs() {
		found.Arcs = append(found.Arcs, [2]string{names[arc.From], names[arc.To]})
	}
	return found, nil
}
