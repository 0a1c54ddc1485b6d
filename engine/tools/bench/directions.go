package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"credence/engine/api"
)

func init() { suites["directions"] = benchDirections }

const (
	rightShareTarget   = 0.85
	rightHeadsTarget   = 25
	reversedTarget     = 0.08
	contradictedTarget = 0.04
	doubtedTarget      = 2
	sureDirection      = 0.9
)

// orderedTable is a real table whose tiers are known.
type orderedTable struct {
	path    string // less its extension
	rows    int    // drawn at random, or 0 for all
	scratch string
}

func (t orderedTable) String() string { return filepath.Base(t.path) }

// file returns the path of a CSV with the table's rows.
func (t orderedTable) file() (string, error) {
	text, err := os.ReadFile(t.path + ".csv")
	if t.rows == 0 || err != nil {
		return t.path + ".csv", err
	}
	lines, path := strings.Split(strings.TrimSpace(string(text)), "\n"), filepath.Join(t.scratch, t.String()+".csv")
	rows := shuffled(lines[1:], rand.New(rand.NewPCG(1, 0)))
	return path, os.WriteFile(path, []byte(lines[0]+"\n"+strings.Join(rows[:min(t.rows, len(rows))], "\n")), 0o600)
}

// ratioOf counts how often something holds.
type ratioOf struct{ hits, total int }

func (r *ratioOf) count(holds bool) {
	if r.total++; holds {
		r.hits++
	}
}

func (r ratioOf) share() float64 { return float64(r.hits) / float64(r.total) }

// directionTrial holds the counts over links whose ends lie in different tiers.
type directionTrial struct {
	// Of the heads told by the data, and of the directions given 90% or more, these count the right ones.
	heads, sure ratioOf
	// These are of an expert who states each of those links the right way round.
	reversed, contradicted, doubted ratioOf
}

// benchDirections learns real tables without their tiers, and holds the directions against those tiers.
func benchDirections(ctx context.Context, b *bench) error {
	paths, err := filepath.Glob(filepath.Join(b.benchmark, "order", "*.tiers.csv"))
	if err != nil {
		return err
	}
	for _, rows := range []int{0, 300, 100} {
		var tables []orderedTable
		for _, path := range paths {
			if table := (orderedTable{strings.TrimSuffix(path, ".tiers.csv"), rows, b.scratch}); b.samples.MatchString(table.String()) {
				tables = append(tables, table)
			}
		}
		if err := printDirections(ctx, tables); err != nil {
			return err
		}
	}
	return nil
}

func printDirections(ctx context.Context, tables []orderedTable) error {
	trials, err := measureEach(ctx, tables, tryDirections)
	if err != nil {
		return err
	}
	title := fmt.Sprintf("%d real tables", len(tables))
	if rows := tables[0].rows; rows > 0 {
		title = fmt.Sprintf("the same, cut to %d rows, for which the targets were not set", rows)
	}
	printHeader(title, "count", "of", "share", "target")
	row := func(title string, of func(directionTrial) ratioOf, verdict func(ratioOf) string) {
		var sum ratioOf
		for _, trial := range trials {
			sum.hits, sum.total = sum.hits+of(trial).hits, sum.total+of(trial).total
		}
		printRow(title, strconv.Itoa(sum.hits), strconv.Itoa(sum.total), percent(sum.hits, sum.total), verdict(sum))
	}
	row("heads told by the data that are right", func(t directionTrial) ratioOf { return t.heads },
		func(r ratioOf) string {
			return atLeast(r.share(), rightShareTarget) + "; " + atLeast(float64(r.hits), rightHeadsTarget)
		})
	row("directions of 90% or more that are right", func(t directionTrial) ratioOf { return t.sure },
		func(r ratioOf) string { return atLeast(r.share(), rightShareTarget) })
	row("a right expert's arcs that end up reversed", func(t directionTrial) ratioOf { return t.reversed },
		func(r ratioOf) string { return atMost(r.share(), reversedTarget) })
	row("those that are called contradicted", func(t directionTrial) ratioOf { return t.contradicted },
		func(r ratioOf) string { return atMost(r.share(), contradictedTarget) })
	row("tables on which that expert is doubted", func(t directionTrial) ratioOf { return t.doubted },
		func(r ratioOf) string { return atMost(float64(r.hits), doubtedTarget) })
	fmt.Println()
	return nil
}

func tryDirections(ctx context.Context, table orderedTable) (trial directionTrial, err error) {
	path, err := table.file()
	if err != nil {
		return trial, err
	}
	engine, r := newEngine(), request(path, defaults, nil)
	tiers, err := readTiers(table.path + ".tiers.csv")
	if err != nil {
		return trial, err
	}
	isKnown := func(a api.Arc) bool { return min(tiers[a.From], tiers[a.To]) > 0 && tiers[a.From] != tiers[a.To] }
	isRight := func(a api.Arc) bool { return tiers[a.From] < tiers[a.To] }
	alone, err := engine.Learn(ctx, r)
	if err != nil {
		return trial, err
	}
	for _, pair := range alone.Pairs {
		if isKnown(pair.Arc) && max(pair.Forward, pair.Reverse) >= sureDirection {
			trial.sure.count(isRight(pair.Arc) == (pair.Forward > pair.Reverse))
		}
	}
	for _, arc := range alone.Arcs {
		if !isKnown(arc.Arc) {
			continue
		}
		if arc.Direction == "data" {
			trial.heads.count(isRight(arc.Arc))
		}
		if !isRight(arc.Arc) {
			arc.From, arc.To = arc.To, arc.From
		}
		r.Knowledge.Beliefs = append(r.Knowledge.Beliefs, api.Belief{From: arc.From, To: arc.To, Forward: 0.8, Reverse: 0.1, None: 0.1})
	}
	advised, err := engine.Learn(ctx, r)
	if err != nil {
		return trial, err
	}
	for _, b := range advised.Beliefs {
		trial.contradicted.count(b.Verdict == contradicted)
		trial.reversed.count(slices.ContainsFunc(advised.Arcs, func(a api.LearnedArc) bool { return a.From == b.To && a.To == b.From }))
	}
	for _, expert := range advised.Experts {
		trial.doubted.count(expert.Standing == "doubted")
	}
	return trial, nil
}

// readTiers gives each column's tier, from 1. The engine's own reader would refuse a column that is set aside.
func readTiers(path string) (map[string]int, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	tiers := map[string]int{}
	for i := 1; i < len(rows) && err == nil; i++ {
		tiers[rows[i][0]], err = strconv.Atoi(rows[i][1])
	}
	return tiers, err
}
