package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"credence/engine/api"
)

func init() { suites["seeds"] = benchSeeds }

const seedCount = 8

// benchSeeds measures how far the seed moves any link of the real tables.
func benchSeeds(ctx context.Context, b *bench) error {
	var cases []*testCase
	for _, name := range append(slices.Clip(smallRealTables), "sachs-discrete.txt", "mushrooms.csv") {
		cases = append(cases, &testCase{Sample: name, path: filepath.Join(b.real, name)})
	}
	rows, err := measureEach(ctx, cases, overSeeds)
	if err != nil {
		return err
	}
	printHeader("table", "widest gap", "links with a gap above 0.1", "largest stated error", fmt.Sprintf("settled, of %d", seedCount))
	for _, row := range rows {
		printRow(row...)
	}
	fmt.Println()
	return nil
}

func overSeeds(ctx context.Context, c *testCase) ([]string, error) {
	engine, links := newEngine(), map[api.Arc][]float64{}
	stated, settled := 0.0, 0
	for seed := range seedCount {
		result, err := engine.Learn(ctx, request(c.path, api.Settings{Seed: uint32(seed + 1)}, nil))
		if err != nil {
			return nil, err
		}
		for _, p := range result.Pairs {
			if links[p.Arc] == nil {
				links[p.Arc] = make([]float64, seedCount)
			}
			links[p.Arc][seed] = 1 - p.None
		}
		if stated = max(stated, result.Convergence.Error); result.Convergence.Settled {
			settled++
		}
	}
	widest, wide := 0.0, 0
	for _, bySeed := range links {
		gap := slices.Max(bySeed) - slices.Min(bySeed)
		if widest = max(widest, gap); gap > 0.1 {
			wide++
		}
	}
	return []string{c.Sample, fmt.Sprintf("%.3f", widest), strconv.Itoa(wide), fmt.Sprintf("%.3f", stated), strconv.Itoa(settled)}, nil
}
