package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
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

const (
	tablesTarget = 0.8 // of the released commit's KL
	evenly       = "pseudocount 1"
)

// benchTables measures how far fitted networks are from the true ones.
func benchTables(ctx context.Context, b *bench) error {
	if err := b.printLearnedTables(ctx); err != nil {
		return err
	}
	return b.printTablesOfTrueGraphs(ctx)
}

// printLearnedTables sets today's learner and fitting beside the released ones, at 100 rows with a right expert.
func (b *bench) printLearnedTables(ctx context.Context) error {
	cases, err := b.benchmarkCases(b.benchmark)
	if err != nil {
		return err
	}
	cases = slices.DeleteFunc(cases, func(c *testCase) bool { return !strings.Contains(c.Sample, "-100-") })
	released, err := b.buildReleasedCommand(ctx)
	if err != nil {
		return err
	}
	results, err := measureEach(ctx, cases, func(ctx context.Context, c *testCase) (map[string]float64, error) {
		return b.divergences(ctx, c, released)
	})
	if err != nil {
		return err
	}
	f := figures{}
	for i, c := range cases {
		for fitting, kl := range results[i] {
			f.add(c, divergence, ours, fitting, kl)
		}
	}
	columns := []string{releasedCommit, evenly, ours}
	printHeader(append([]string{"KL at 100 rows, right expert"}, columns...)...)
	for _, name := range append(networksOf(cases), overall) {
		printFigures(name, "%.3f", columns, f.means(divergence, ours, name))
	}
	mean := f.means(divergence, ours, overall)
	share := mean(ours) / mean(releasedCommit)
	fmt.Printf("\nThat is %.3f of %s's; %s.\n\n", share, releasedCommit, atMost(share, tablesTarget))
	return nil
}

// divergences returns a case's KL as released, and for today's graph with each fitting.
func (b *bench) divergences(ctx context.Context, c *testCase, released string) (map[string]float64, error) {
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
	then, err := b.learnAsReleased(ctx, released, c, c.Experts["right"])
	if err != nil {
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
	kls := map[string]float64{releasedCommit: kl(then, 1), evenly: kl(now, 1), ours: kl(now, 0)}
	return kls, err
}

func fittedDivergence(ctx context.Context, truth *network.Network, data *dataset.Dataset, g *dag.Graph, pseudocount float64) (float64, error) {
	model, err := fit.Tables(ctx, data, g, pseudocount, nil)
	if err != nil {
		return 0, err
	}
	return infer.NewTruth(truth).KL(model)
}

func (b *bench) buildReleasedCommand(ctx context.Context) (string, error) {
	source, err := b.releasedSource(ctx)
	if err != nil {
		return "", err
	}
	program := filepath.Join(b.scratch, "credence-"+releasedCommit)
	_, err = output(exec.CommandContext(ctx, "go", "build", "-C", source, "-o", program, "./engine/cmd/credence"))
	return program, err
}

func (b *bench) learnAsReleased(ctx context.Context, program string, c *testCase, beliefs []api.Belief) (api.LearnResult, error) {
	text, path := []byte("from,to,forward,reverse,none\n"), filepath.Join(b.scratch, c.Sample+".beliefs.csv")
	for _, belief := range beliefs {
		text = fmt.Appendf(text, "%s,%s,%g,%g,%g\n", belief.From, belief.To, belief.Forward, belief.Reverse, belief.None)
	}
	if err := os.WriteFile(path, text, 0o600); err != nil {
		return api.LearnResult{}, err
	}
	learn := exec.CommandContext(ctx, program, "learn", c.path, "--beliefs", path, "--json")
	learn.Stderr = io.Discard // notes on constant columns
	return outputOf[api.LearnResult](learn)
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
