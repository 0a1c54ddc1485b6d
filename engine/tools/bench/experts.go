package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"credence/engine/internal/structure/belief"
)

// benchmark is a folder of cases, with the targets for its mean Hamming distances.
type benchmark struct {
	folder  string
	targets map[string]float64
}

func init() {
	suites["experts"] = benchmark{".", map[string]float64{nobody: 13, "right": 7.6, "wrong25": 10.6, "wrong50": 12.3}}.run
	suites["published"] = benchmark{"published", map[string]float64{nobody: 22.2, "right": 15.6, "wrong25": 18.6, "wrong50": 20.5}}.run
	suites["numbers"] = benchmark{"numbers", map[string]float64{nobody: 13.9, "right": 8.7, "wrong25": 10.7, "wrong50": 13}}.run
}

// denier is the right expert, who also denies the false links that the data alone give at least doubtfulLink.
const (
	denier       = "denier"
	doubtfulLink = 0.1
)

func learnWithDenierToo(ctx context.Context, c *testCase) (map[string]learned, error) {
	engine := newEngine()
	results, err := learnWithEachExpert(ctx, engine, c)
	if err != nil {
		return nil, err
	}
	beliefs := slices.Clone(c.Experts["right"])
	for _, p := range results[nobody].Pairs {
		if pair := c.pair(p.From, p.To); 1-p.None >= doubtfulLink && !c.truth.Linked(pair.From, pair.To) {
			beliefs = append(beliefs, c.claim(pair, belief.None))
		}
	}
	results[denier], err = c.learn(ctx, engine, defaults, beliefs)
	return results, err
}

// run runs the default learner with each kind of expert.
func (m benchmark) run(ctx context.Context, b *bench) error {
	folder := filepath.Join(b.benchmark, m.folder)
	cases, err := b.benchmarkCases(folder)
	if err != nil {
		return err
	}
	f := figures{}
	peers, err := addRecorded(f, folder, cases)
	if err != nil {
		return err
	}
	results, err := measureEach(ctx, cases, learnWithDenierToo)
	if err != nil {
		return err
	}
	var judged verdicts
	var alone, advised calibration
	settled := 0
	for i, c := range cases {
		f.addGraph(c, ours, denier, results[i][denier].graph)
		for _, kind := range kinds {
			r := results[i][kind]
			f.addGraph(c, ours, kind, r.graph)
			judged.add(c, r.Beliefs)
			if kind == nobody {
				alone.add(c, r.Pairs)
			} else {
				advised.add(c, r.Pairs)
			}
			if r.Convergence.Settled {
				settled++
			}
		}
	}
	fmt.Printf("Means over %d samples. The runs settled in %s of the cases.\n\n", len(cases), percent(settled, len(cases)*len(kinds)))
	m.printDistances(f, peers, networksOf(cases))
	judged.print()
	alone.print("no expert")
	advised.print("any expert")
	return nil
}

// addRecorded adds the Hamming distances in the benchmark's bnlearn.csv, if it
// has one, and returns the names of their configurations.
func addRecorded(f figures, folder string, cases []*testCase) (peers []string, err error) {
	file, err := os.Open(filepath.Join(folder, "bnlearn.csv"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	reader := csv.NewReader(file)
	reader.FieldsPerRecord = 4 // sample, expert, config, hamming
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		at := slices.IndexFunc(cases, func(c *testCase) bool { return c.Sample == row[0] })
		if at < 0 {
			continue
		}
		distance, err := strconv.ParseFloat(row[3], 64)
		if err != nil {
			return nil, err
		}
		peer := "bnlearn " + row[2]
		if !slices.Contains(peers, peer) {
			peers = append(peers, peer)
		}
		f.add(cases[at], hamming, peer, row[1], distance)
	}
	return peers, nil
}

func (m benchmark) printDistances(f figures, peers, networks []string) {
	printKindsHeader(hamming)
	for _, learner := range append(peers, ours) {
		printFigures(learner, "%.2f", kinds, f.means(hamming, learner, overall))
	}
	mean := f.means(hamming, ours, overall)
	targets := maps.Clone(m.targets)
	targets["wrong100"], targets["reversed"] = 1.05*mean(nobody), mean(nobody)
	printTargets(mean, func(kind string) float64 { return targets[kind] })
	fmt.Printf("\nThe right expert who also denies the doubtful false links: %.2f (%s).\n\n", mean(denier), atMost(mean(denier), mean("right")))

	printKindsHeader(ours)
	for _, group := range groupsOf(networks) {
		for _, learner := range append(peers, ours) {
			printFigures(group+": "+learner, "%.2f", kinds, f.means(hamming, learner, group))
		}
	}
	for _, network := range networks {
		printFigures("Hamming, "+network, "%.2f", kinds, f.means(hamming, ours, network))
	}
	for _, measure := range []string{shd, arcsDrawn} {
		printFigures(measure, "%.2f", kinds, f.means(measure, ours, overall))
	}
	fmt.Println()
}
