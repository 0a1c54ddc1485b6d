package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"credence/engine/api"
	"credence/engine/internal/ask/infer"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
	"credence/engine/internal/peer"
)

func init() { suites["tables"] = benchTables }

const evenly = "pseudocount 1"

// benchTables measures how far fitted networks are from the true ones.
func benchTables(ctx context.Context, b *bench) error {
	if err := b.printLearnedTables(ctx); err != nil {
		return err
	}
	return b.printTablesOfTrueGraphs(ctx)
}

// printLearnedTables measures the learned graphs under each way of fitting, at 100 rows with a right expert.
func (b *bench) printLearnedTables(ctx context.Context) error {
	cases, err := b.benchmarkCases(b.benchmark)
	if err != nil {
		return err
	}
	cases = slices.DeleteFunc(cases, func(c *testCase) bool { return !strings.Contains(c.Sample, "-100-") })
	results, err := measureEach(ctx, cases, b.divergences)
	if err != nil {
		return err
	}
	f := figures{}
	for i, c := range cases {
		for fitting, kl := range results[i] {
			f.add(c, divergence, ours, fitting, kl)
		}
	}
	columns := []string{evenly, ours}
	printHeader(append([]string{"KL at 100 rows, right expert"}, columns...)...)
	for _, name := range append(networksOf(cases), overall) {
		printFigures(name, "%.3f", columns, f.means(divergence, ours, name))
	}
	fmt.Println()
	return nil
}

// divergences returns a case's KL for the learned graph with each fitting.
func (b *bench) divergences(ctx context.Context, c *testCase) (map[string]float64, error) {
	net, err := b.network(c.Network)
	if err != nil {
		return nil, err
	}
	data, err := load(c.path)
	if err != nil {
		return nil, err
	}
	if data, err = peer.Recode(data, net.Variables()); err != nil {
		return nil, err
	}
	now, err := newEngine().Learn(ctx, request(c.path, defaults, c.Experts["right"]))
	if err != nil {
		return nil, err
	}
	names := dataset.Names(net.Variables())
	kl := func(result api.LearnResult, pseudocount float64) float64 {
		g := dag.New(len(names))
		for _, arc := range result.Arcs {
			g.Add(slices.Index(names, arc.From), slices.Index(names, arc.To))
		}
		kl, failure := fittedDivergence(ctx, net, data, g, pseudocount)
		err = errors.Join(err, failure)
		return kl
	}
	kls := map[string]float64{evenly: kl(now, 1), ours: kl(now, 0)}
	return kls, err
}

func fittedDivergence(ctx context.Context, truth *network.Network, data *dataset.Dataset, g *dag.Graph, pseudocount float64) (float64, error) {
	model, err := fit.Tables(ctx, data, g, pseudocount, nil)
	if err != nil {
		return 0, err
	}
	return infer.NewTruth(truth).KL(model)
}

// printTablesOfTrueGraphs measures the fitting alone, on networks that had no part in its design.
func (b *bench) printTablesOfTrueGraphs(ctx context.Context) error {
	const samples = 5
	printHeader("KL on the true graph: "+ours+" / "+evenly, "100 rows", "1,000", "10,000")
	for _, name := range generalNetworks {
		net, err := b.network(name)
		if err != nil {
			return err
		}
		cells := []string{name}
		for _, rows := range []int{100, 1000, 10_000} {
			var means [2]float64 // by pseudocount
			for seed := range uint32(samples) {
				data := net.Sample(rows, network.Seeded(seed))
				for pseudocount := range means {
					kl, err := fittedDivergence(ctx, net, data, net.Graph(), float64(pseudocount))
					if err != nil {
						return err
					}
					means[pseudocount] += kl / samples
				}
			}
			cells = append(cells, fmt.Sprintf("%.3g / %.3g = %.2f", means[0], means[1], means[0]/means[1]))
		}
		printRow(cells...)
	}
	fmt.Println()
	return nil
}
