package main

import (
	"context"
	_ "embed"
	"fmt"
	"math"
	"runtime"
	"strconv"
	"time"

	"credence/engine/internal/belief"
	"credence/engine/internal/dataset"
	"credence/engine/internal/prior"
	"credence/engine/internal/score"
	"credence/engine/internal/search"
)

func init() { suites["climb"] = benchClimb }

var (
	climbJob = newJob("climb", climbWithEachSeed)

	//go:embed climb.R
	climbScript string
)

const (
	climbRepetitions = 5 // fresh processes on each side, in turn
	climbSeeds       = 5 // climbs in each of ours
)

// climb is the outcome of one search.
type climb struct{ Seconds, BIC float64 }

// climbRace holds the best times on one sample, and our worst score.
type climbRace struct {
	cold, warm, bic float64
	peer            climb
}

// benchClimb times hill climbing with BIC beside bnlearn's hc.
func benchClimb(ctx context.Context, b *bench) error {
	version := b.bnlearn(ctx)
	titles := []string{"network", "rows", "cold", "warm", "lowest BIC"}
	if version != "" {
		titles = append(titles, "bnlearn "+version, "its BIC", "faster, cold", "faster, warm", "BIC gain")
	}
	printHeader(titles...)
	for _, c := range []struct {
		network string
		rows    int
	}{{"alarm", 20_000}, {"hailfinder", 20_000}, {"andes", 5_000}} {
		path, err := b.sample(c.network, c.rows, 1)
		if err != nil {
			return err
		}
		r, err := raceClimbs(ctx, b, path, version != "")
		if err != nil {
			return err
		}
		cells := []string{c.network, strconv.Itoa(c.rows), milliseconds(r.cold), milliseconds(r.warm), fmt.Sprintf("%.0f", r.bic)}
		if version != "" {
			cells = append(cells, milliseconds(r.peer.Seconds), fmt.Sprintf("%.0f", r.peer.BIC),
				ratio(r.peer.Seconds, r.cold), ratio(r.peer.Seconds, r.warm), fmt.Sprintf("%+.2f%%", 100*(1-r.bic/r.peer.BIC)))
		}
		printRow(cells...)
	}
	fmt.Println()
	return nil
}

func raceClimbs(ctx context.Context, b *bench, path string, withPeer bool) (climbRace, error) {
	r := climbRace{cold: math.Inf(1), warm: math.Inf(1), peer: climb{Seconds: math.Inf(1)}}
	for repetition := range uint64(climbRepetitions) {
		climbs, err := climbJob.run(ctx, b, climbInput{path, repetition*climbSeeds + 1})
		if err != nil {
			return r, err
		}
		r.cold, r.bic = min(r.cold, climbs[0].Seconds), min(r.bic, climbs[0].BIC)
		for _, c := range climbs[1:] {
			r.warm, r.bic = min(r.warm, c.Seconds), min(r.bic, c.BIC)
		}
		if withPeer {
			peer, err := runR[climb](ctx, b, climbScript, path)
			if err != nil {
				return r, err
			}
			r.peer = climb{min(r.peer.Seconds, peer.Seconds), peer.BIC}
		}
	}
	return r, nil
}

type climbInput struct {
	Path      string
	FirstSeed uint64
}

// climbWithEachSeed times everything that follows reading the file. Each climb
// gets new columns, so that it builds its own bitsets and caches.
func climbWithEachSeed(in climbInput) ([]climb, error) {
	loaded, err := load(in.Path)
	if err != nil {
		return nil, err
	}
	var climbs []climb
	for i := range uint64(climbSeeds) {
		runtime.GC() // as R does before it times anything
		start := time.Now()
		var columns []*dataset.Column
		for _, column := range loaded.Columns {
			columns = append(columns, &dataset.Column{Variable: column.Variable, Codes: column.Codes})
		}
		data := dataset.New(columns).Canonical()
		knowledge, err := belief.New(dataset.Names(data.Variables()), nil, nil)
		if err != nil {
			return nil, err
		}
		result := search.HillClimb(context.Background(), &search.Problem{
			Scorer: score.New(data, score.BIC), Prior: prior.Flat(data.Len()), Knowledge: knowledge, Seed: in.FirstSeed + i,
		})
		climbs = append(climbs, climb{time.Since(start).Seconds(), result.Score.Data})
	}
	return climbs, nil
}
