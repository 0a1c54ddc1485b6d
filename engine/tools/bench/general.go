package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"path/filepath"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
	"credence/engine/internal/peer"
)

func init() { suites["general"] = benchGeneral }

var (
	// generalNetworks are not among those of the wrong-expert benchmark.
	generalNetworks = []string{"cancer", "earthquake", "survey", "water", "hailfinder", "hepar2", "win95pts", "barley"}

	//go:embed general.R
	generalScript string
)

const (
	generalSamples = 2   // of each network at each size
	generalTarget  = 0.9 // of tuned bnlearn's Hamming distance

	tuned   = "tuned bnlearn"
	climber = "hill climbing, BIC"
)

// benchGeneral compares the default learner with tuned bnlearn on fresh samples of other networks.
func benchGeneral(ctx context.Context, b *bench) error {
	cases, networks, err := b.generalCases()
	if err != nil {
		return err
	}
	f, version := figures{}, b.bnlearn(ctx)
	if version != "" {
		if err := b.addTuned(ctx, f, version, cases, networks); err != nil {
			return err
		}
	}
	results, err := measureEach(ctx, cases, func(ctx context.Context, c *testCase) ([]fitted, error) {
		return c.learnAndFit(ctx, networks[c.Network])
	})
	if err != nil {
		return err
	}
	for i, c := range cases {
		for _, r := range results[i] {
			f.addGraph(c, r.learner, r.kind, r.graph)
			f.add(c, divergence, r.learner, r.kind, r.kl)
		}
	}
	fmt.Printf("Means over %d samples.\n\n", len(cases))
	printGeneral(f, networksOf(cases), version != "")
	return nil
}

func (b *bench) generalCases() (cases []*testCase, networks map[string]*network.Network, err error) {
	networks = map[string]*network.Network{}
	for _, name := range generalNetworks {
		if networks[name], err = b.network(name); err != nil {
			return nil, nil, err
		}
		for _, rows := range []int{100, 500} {
			for i := range generalSamples {
				sample := fmt.Sprintf("%s-%d-%02d", name, rows, i+1)
				if !b.samples.MatchString(sample) {
					continue
				}
				c, err := b.drawCase(sample, name, networks[name], rows)
				if err != nil {
					return nil, nil, err
				}
				cases = append(cases, c)
			}
		}
	}
	return cases, networks, nil
}

// addTuned records the graphs of tuned bnlearn.
func (b *bench) addTuned(ctx context.Context, f figures, version string, cases []*testCase, networks map[string]*network.Network) error {
	for _, c := range cases {
		states := map[string][]string{}
		for _, node := range networks[c.Network].Nodes {
			states[node.Name] = node.States
		}
		input := filepath.Join(b.scratch, "experts.json")
		if err := writeJSON(input, map[string]any{"states": states, "experts": c.Experts}); err != nil {
			return err
		}
		arcs, err := runRCached[map[string][][2]string](ctx, b, version, generalScript, c.path, input)
		if err != nil {
			return fmt.Errorf("%s: %w", c.Sample, err)
		}
		for _, kind := range kinds {
			f.addGraph(c, tuned, kind, c.graph(arcs[kind]))
		}
	}
	return nil
}

// fitted is a learned graph and its KL from the truth, or NaN where that is too large to work out.
type fitted struct {
	learner, kind string
	graph         *dag.Graph
	kl            float64
}

// learnAndFit runs our learners and fits their tables, as by default, over the true network's states.
func (c *testCase) learnAndFit(ctx context.Context, net *network.Network) ([]fitted, error) {
	averaged, err := learnWithEachExpert(ctx, newEngine(), c)
	if err != nil {
		return nil, err
	}
	climbed, err := c.learn(ctx, newEngine(), climbBIC, nil)
	if err != nil {
		return nil, err
	}
	results := []fitted{{learner: climber, kind: nobody, graph: climbed.graph}}
	for _, kind := range kinds {
		results = append(results, fitted{learner: ours, kind: kind, graph: averaged[kind].graph})
	}
	data, err := load(c.path)
	if err != nil {
		return nil, err
	}
	if data, err = peer.Recode(data, net.Variables()); err != nil {
		return nil, err
	}
	truth := infer.NewTruth(net)
	for i, r := range results {
		model, err := fit.Tables(ctx, data, r.graph, 0, nil)
		if err == nil {
			results[i].kl, err = truth.KL(model)
		}
		if errors.Is(err, infer.ErrTooLarge) {
			fmt.Printf("No KL for %s (%s, %s), nor for the means that need it: %v.\n\n", c.Sample, r.learner, r.kind, err)
			results[i].kl = math.NaN()
		} else if err != nil {
			return nil, err
		}
	}
	return results, nil
}

func printGeneral(f figures, networks []string, withPeer bool) {
	for _, measure := range []string{hamming, shd, arcsDrawn} {
		printKindsHeader(measure)
		for _, learner := range []string{ours, tuned, climber} {
			printFigures(learner, "%.2f", kinds, f.means(measure, learner, overall))
		}
		if withPeer && measure == hamming {
			share := func(kind string) float64 {
				return f.means(hamming, ours, overall)(kind) / f.means(hamming, tuned, overall)(kind)
			}
			printFigures("ratio to "+tuned, "%.3f", kinds, share)
			printTargets(share, func(string) float64 { return generalTarget })
		}
		fmt.Println()
	}

	printKindsHeader("Hamming: ours / " + tuned)
	for _, network := range networks {
		cells := []string{network}
		for _, kind := range kinds {
			our, their := f.means(hamming, ours, network)(kind), f.means(hamming, tuned, network)(kind)
			cell := fmt.Sprintf("%.1f", our)
			if withPeer {
				cell += fmt.Sprintf(" / %.1f = %.2f", their, our/their)
			}
			cells = append(cells, cell)
		}
		printRow(cells...)
	}
	fmt.Println()

	columns := append([]string{climber}, kinds...)
	printHeader(append([]string{"KL, in nats"}, columns...)...)
	for _, network := range append(networks, overall) {
		printFigures(network, "%.3f", columns, func(column string) float64 {
			if column == climber {
				return f.means(divergence, climber, network)(nobody)
			}
			return f.means(divergence, ours, network)(column)
		})
	}
	fmt.Println()
}
