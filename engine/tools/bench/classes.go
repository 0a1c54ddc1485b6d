package main

import (
	"context"
	_ "embed"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/peer"
)

func init() {
	suites["classes"] = benchClasses
	suites["pc-speed"] = benchPCSpeed
}

var classSearches = []string{"average", "ges", "pc", "hc"}

type classTrial struct{ hamming, shd, bic float64 }

// benchClasses sets PC and GES beside the default learner and hill climbing, with no expert.
func benchClasses(ctx context.Context, b *bench) error {
	cases, err := b.benchmarkCases(b.benchmark)
	if err != nil {
		return err
	}
	trials, err := measureEach(ctx, cases, func(ctx context.Context, c *testCase) (map[string]classTrial, error) {
		engine, trials := newEngine(), map[string]classTrial{}
		for _, search := range classSearches {
			result, err := engine.Learn(ctx, request(c.path, api.Settings{Search: search, Seed: 1}, nil))
			if err != nil {
				return nil, err
			}
			g := c.graph(lists.Map(result.Arcs, func(a api.LearnedArc) [2]string { return [2]string{a.From, a.To} }))
			trials[search] = classTrial{c.hamming(g), float64(peer.SHD(g, c.truth)), result.Score.Data}
		}
		return trials, nil
	})
	if err != nil {
		return err
	}
	mean := func(of func(classTrial) float64) func(string) float64 {
		return func(search string) float64 {
			return stat.Mean(lists.Map(trials, func(t map[string]classTrial) float64 { return of(t[search]) }), nil)
		}
	}
	printHeader(append([]string{fmt.Sprintf("%d samples", len(cases))}, classSearches...)...)
	printFigures("Hamming", "%.2f", classSearches, mean(func(t classTrial) float64 { return t.hamming }))
	printFigures("between classes (SHD)", "%.2f", classSearches, mean(func(t classTrial) float64 { return t.shd }))
	leads := lists.Map(trials, func(t map[string]classTrial) float64 { return 100 * (1 - t["ges"].bic/t["hc"].bic) })
	fmt.Printf("\nGES's BIC is %+.2f%% from hill climbing's on average, %+.2f%% at worst, and more than 0.5%% below it in %d samples.\n\n",
		stat.Mean(leads, nil), slices.Min(leads), len(slices.DeleteFunc(slices.Clone(leads), func(lead float64) bool { return lead >= -0.5 })))
	return nil
}

var (
	searchJob = newJob("search", func(r api.LearnRequest) (float64, error) {
		result, err := newEngine().Learn(context.Background(), r)
		return result.Elapsed.Seconds(), err
	})

	//go:embed pc.R
	pcScript string
)

const pcTarget = 10 // times bnlearn's speed

// benchPCSpeed times PC in WebAssembly, cold, beside bnlearn's. Neither time holds the reading of the file.
func benchPCSpeed(ctx context.Context, b *bench) error {
	version := b.bnlearn(ctx)
	if version == "" {
		return nil
	}
	printHeader("5,000 rows", "PC", "pc.stable, bnlearn "+version, "ratio", "target")
	for _, name := range []string{"alarm", "hepar2"} {
		path, err := b.sample(name, 5000, 1)
		if err != nil {
			return err
		}
		ours, theirs := make([]float64, averageRepetitions), make([]float64, averageRepetitions)
		for i := range ours {
			if ours[i], err = searchJob.run(ctx, b, api.LearnRequest{Data: api.Data{File: api.File{ID: path}, Recipe: everyColumn}, Settings: api.Settings{Search: "pc"}}); err != nil {
				return err
			}
			if theirs[i], err = runR[float64](ctx, b, pcScript, path); err != nil {
				return err
			}
		}
		printRow(name, milliseconds(median(ours)), milliseconds(median(theirs)), ratio(median(theirs), median(ours)), atLeast(median(theirs)/median(ours), pcTarget))
	}
	fmt.Println()
	return nil
}
