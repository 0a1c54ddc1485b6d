package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

func init() { suites["experts"] = benchExperts }

// benchExperts runs the default learner on the wrong-expert benchmark.
func benchExperts(ctx context.Context, b *bench) error {
	cases, err := b.benchmarkCases()
	if err != nil {
		return err
	}
	f := figures{}
	peers, err := b.addRecorded(f, cases)
	if err != nil {
		return err
	}
	results, err := measureEach(ctx, cases, learnWithEachExpert)
	if err != nil {
		return err
	}
	var judged verdicts
	var alone, advised calibration
	settled := 0
	for i, c := range cases {
		for _, kind := range kinds {
			r := results[i][kind]
			if r.Average == nil {
				return errNoAverage
			}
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
	fmt.Printf("Means over %d samples. The chains agreed in %s of the runs.\n\n", len(cases), percent(settled, len(cases)*len(kinds)))
	printDistances(f, peers, networksOf(cases))
	judged.print()
	alone.print("no expert")
	advised.print("any expert")
	return nil
}

var errNoAverage = errors.New("the default learner gave no probabilities")

// addRecorded adds the Hamming distances in the benchmark's bnlearn.csv, if it
// has one, and returns the names of their configurations.
func (b *bench) addRecorded(f figures, cases []*testCase) (peers []string, err error) {
	file, err := os.Open(filepath.Join(b.benchmark, "bnlearn.csv"))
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

func printDistances(f figures, peers, networks []string) {
	printKindsHeader(hamming)
	for _, learner := range append(peers, ours) {
		printFigures(learner, "%.2f", kinds, f.means(hamming, learner, overall))
	}
	mean := f.means(hamming, ours, overall)
	targets := map[string]float64{
		nobody: 13.5, "right": 9.2, "wrong25": 10.6, "wrong50": 11.8,
		"wrong100": 1.03 * mean(nobody), "reversed": mean(nobody),
	}
	printTargets(mean, func(kind string) float64 { return targets[kind] })
	fmt.Println()

	printKindsHeader(ours)
	for _, network := range networks {
		printFigures("Hamming, "+network, "%.2f", kinds, f.means(hamming, ours, network))
	}
	for _, measure := range []string{shd, arcsDrawn} {
		printFigures(measure, "%.2f", kinds, f.means(measure, ours, overall))
	}
	fmt.Println()
}
