package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"time"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/network"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
)

func init() { suites["climb"] = benchClimb }

var (
	climbJob = newJob("climb", climbWithEachSeed)

	//go:embed climb.R
	climbR string
	//go:embed climb.py
	climbPython string
)

const (
	climbProcesses  = 3 // fresh processes for each contender, started in turn
	climbSeeds      = 4 // climbs in each of Credence's processes
	peerRepeatLimit = 2 // seconds; a peer that takes longer runs only once
	pyagrumLimit    = 15 * time.Second
	warmTarget      = 20
	coldTarget      = 12
	dense           = "dense"
)

// climbCase is a sample and a score. The score has bnlearn's name.
type climbCase struct {
	network   string
	rows      int
	score     string
	inSummary bool
}

var climbCases = []climbCase{
	{"alarm", 20_000, "bic", true},
	{"hailfinder", 20_000, "bic", true},
	{"hepar2", 20_000, "bic", true},
	{"andes", 5_000, "bic", true},
	{"pigs", 5_000, "bic", true},
	{dense, 20_000, "bic", false},
	{"alarm", 20_000, "bde", false},
}

// climb is the outcome of one search.
type climb struct{ Seconds, Score float64 }

// climbTimes holds the best times on one sample, and our worst score. A peer that is missing has 0.
type climbTimes struct {
	cold, warm, native, score float64
	bnlearn                   climb
	pyagrum                   float64
}

// benchClimb times hill climbing beside bnlearn's hc and pyAgrum's greedy search.
func benchClimb(ctx context.Context, b *bench) error {
	bnlearn, pyagrum := b.bnlearn(ctx), b.pyagrum(ctx)
	printHeader("network", "rows", "cold", "warm", "native Go", "bnlearn "+bnlearn, "faster, cold", "faster, warm",
		"score gain", "pyAgrum "+pyagrum, "faster, warm")
	var cold, warm []float64
	for _, c := range climbCases {
		if !b.samples.MatchString(c.network) {
			continue
		}
		r, err := c.measure(ctx, b, bnlearn != "", pyagrum != "")
		if err != nil {
			return err
		}
		r.print(c)
		if c.inSummary && bnlearn != "" {
			cold, warm = append(cold, r.bnlearn.Seconds/r.cold), append(warm, r.bnlearn.Seconds/r.warm)
		}
	}
	if cold != nil {
		mean, least := stat.GeometricMean(warm, nil), slices.Min(cold)
		fmt.Printf("\nAgainst bnlearn on the first %d: %.0f× warm in geometric mean (%s), and %.1f× or more cold (%s).\n",
			len(cold), mean, atLeast(mean, warmTarget), least, atLeast(least, coldTarget))
	}
	fmt.Println()
	return nil
}

func (r climbTimes) print(c climbCase) {
	cells := []string{c.network, strconv.Itoa(c.rows), milliseconds(r.cold), milliseconds(r.warm), milliseconds(r.native), "–", "–", "–", "–", "–", "–"}
	if c.score == "bde" {
		cells[0] += ", BDeu"
	}
	if peer := r.bnlearn.Seconds; peer > 0 {
		copy(cells[5:], []string{milliseconds(peer), ratio(peer, r.cold), ratio(peer, r.warm), fmt.Sprintf("%+.2f%%", 100*(1-r.score/r.bnlearn.Score))})
	}
	if math.IsInf(r.pyagrum, 1) {
		cells[9] = "stopped at " + pyagrumLimit.String()
	} else if r.pyagrum > 0 {
		copy(cells[9:], []string{milliseconds(r.pyagrum), ratio(r.pyagrum, r.warm)})
	}
	printRow(cells...)
}

func (c climbCase) measure(ctx context.Context, b *bench, withR, withPython bool) (r climbTimes, err error) {
	path, err := c.sample(b)
	if err != nil {
		return r, err
	}
	for process := range uint64(climbProcesses) {
		climbs, err := climbJob.run(ctx, b, climbInput{path, c.score, process*climbSeeds + 1})
		if err != nil {
			return r, err
		}
		r.cold, r.warm = best(r.cold, climbs[0].Seconds), best(r.warm, fastest(climbs[1:]))
		for _, own := range climbs {
			r.score = min(r.score, own.Score)
		}
		if withR && r.bnlearn.Seconds < peerRepeatLimit {
			peer, err := runR[climb](ctx, b, climbR, path, c.score)
			if err != nil {
				return r, err
			}
			r.bnlearn = climb{best(r.bnlearn.Seconds, peer.Seconds), peer.Score}
		}
		if withPython && r.pyagrum < peerRepeatLimit {
			seconds, err := c.timePyagrum(ctx, b, path)
			if err != nil {
				return r, err
			}
			r.pyagrum = best(r.pyagrum, seconds)
		}
	}
	climbs, err := climbWithEachSeed(climbInput{path, c.score, 1})
	r.native = fastest(climbs)
	return r, err
}

// timePyagrum returns +∞ if it gives up waiting.
func (c climbCase) timePyagrum(ctx context.Context, b *bench, path string) (float64, error) {
	ctx, cancel := context.WithTimeout(ctx, pyagrumLimit)
	defer cancel()
	seconds, err := outputOf[float64](exec.CommandContext(ctx, b.python, "-c", climbPython, path, c.score))
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return math.Inf(1), nil
	}
	return seconds, err
}

// best is the lower of two times, of which the first is 0 if there is none yet.
func best(soFar, seconds float64) float64 { return min(cmp.Or(soFar, seconds), seconds) }

func fastest(climbs []climb) (seconds float64) {
	for _, c := range climbs {
		seconds = best(seconds, c.Seconds)
	}
	return seconds
}

func (c climbCase) sample(b *bench) (string, error) {
	if c.network != dense {
		return b.sample(c.network, c.rows, 1)
	}
	random := rand.New(rand.NewPCG(1, 0))
	return b.save(dense, denseNetwork(random).Sample(c.rows, random))
}

// denseNetwork is hard on bitsets: its families are large, and none of their cells is rare.
func denseNetwork(random *rand.Rand) *network.Network {
	const nodes, parents = 30, 4
	states, net := []string{"a", "b", "c"}, &network.Network{}
	for v := range nodes {
		node := network.Node{Variable: dataset.Variable{Name: fmt.Sprintf("v%02d", v), States: states}, Parents: random.Perm(v)[:min(v, parents)]}
		for range int(math.Pow(float64(len(states)), float64(len(node.Parents)))) {
			a, b, c := random.ExpFloat64(), random.ExpFloat64(), random.ExpFloat64() // uniform over distributions, once scaled
			node.Table = append(node.Table, a/(a+b+c), b/(a+b+c), c/(a+b+c))
		}
		net.Nodes = append(net.Nodes, node)
	}
	return net
}

type climbInput struct {
	Path, Score string
	FirstSeed   uint64
}

// climbWithEachSeed times everything that follows reading the file. Each climb
// gets new columns, so that it builds its own bitsets and caches.
func climbWithEachSeed(in climbInput) ([]climb, error) {
	loaded, err := load(in.Path)
	if err != nil {
		return nil, err
	}
	kind := map[string]score.Kind{"bic": score.BIC, "bde": score.BDeu(1)}[in.Score]
	var climbs []climb
	for i := range uint64(climbSeeds) {
		runtime.GC() // as R does before it times anything
		start := time.Now()
		var columns []*dataset.Column
		for _, column := range loaded.Columns {
			columns = append(columns, &dataset.Column{Variable: column.Variable, Codes: column.Codes})
		}
		data := dataset.New(columns).Arranged()
		result := search.HillClimb(context.Background(), &search.Problem{
			Rules:  search.Rules{Families: score.ShapeOf(data), Knowledge: belief.Ignorance(dataset.Names(data.Variables()))},
			Scorer: score.New(data, kind), Prior: prior.Flat(data.Len()), Seed: in.FirstSeed + i,
		})
		climbs = append(climbs, climb{time.Since(start).Seconds(), result.Score.Data})
	}
	return climbs, nil
}
