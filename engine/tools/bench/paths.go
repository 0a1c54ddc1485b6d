package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"time"

	"gonum.org/v1/gonum/stat"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

func init() { suites["paths"] = benchPaths }

const (
	rightPaths, asArcs, wrongPaths = "true paths", "the same as arcs", "false paths"

	rightPathsTarget, wrongPathsTarget = 0.95, 1.05 // of the Hamming distance with no expert
	pathTimeTarget                     = 3          // times that of the same beliefs as arcs
)

var pathExperts = []string{nobody, rightPaths, asArcs, wrongPaths}

// pathExpert states as many paths as half the true arcs, at 0.8. A false one is as likely to be a true one reversed as an unconnected pair.
func (c *testCase) pathExpert(isRight bool, random *rand.Rand) (beliefs []api.Belief) {
	ancestry := dag.NewAncestry(c.truth)
	isConnected := func(p dag.Arc) bool { return belief.PathStateIn(ancestry, p) != belief.None }
	connected := shuffled(c.pairs(isConnected), random)
	unconnected := shuffled(c.pairs(func(p dag.Arc) bool { return !isConnected(p) }), random)
	for i, pair := range connected[:(len(c.truth.Arcs())+1)/2] {
		path, _ := belief.PathStateIn(ancestry, pair).Arc(pair)
		if !isRight {
			if path = path.Reversed(); i < len(unconnected) && random.IntN(2) == 0 {
				path = eitherWay(unconnected[i], random)
			}
		}
		b := c.claim(path, belief.Forward)
		b.Kind = "path"
		beliefs = append(beliefs, b)
	}
	return beliefs
}

type pathTrial struct {
	hamming, seconds float64
	verdicts         []string
}

// tryPaths runs the data alone first, so that each later time is that of the chains with beliefs.
func tryPaths(ctx context.Context, c *testCase) (map[string]pathTrial, error) {
	random, engine, trials := c.random(), newEngine(), map[string]pathTrial{}
	experts := map[string][]api.Belief{rightPaths: c.pathExpert(true, random), wrongPaths: c.pathExpert(false, random)}
	experts[asArcs] = lists.Map(experts[rightPaths], func(b api.Belief) api.Belief { b.Kind = ""; return b })
	for _, kind := range pathExperts {
		r, start := request(c.path, defaults, slices.Concat(experts[rightPaths], experts[wrongPaths])), time.Now() // the same columns for all
		r.Knowledge.Beliefs = experts[kind]
		result, err := c.ask(ctx, engine, r)
		if err != nil {
			return nil, err
		}
		verdicts := lists.Map(result.Beliefs, func(b api.JudgedBelief) string { return b.Verdict })
		trials[kind] = pathTrial{c.hamming(result.graph), time.Since(start).Seconds(), verdicts}
	}
	return trials, nil
}

// benchPaths gives the published networks experts who know ancestors, and not parents.
func benchPaths(ctx context.Context, b *bench) error {
	cases, err := b.benchmarkCases(filepath.Join(b.benchmark, "published"))
	if err != nil {
		return err
	}
	trials, err := measureEach(ctx, cases, tryPaths)
	if err != nil {
		return err
	}
	mean := func(kind string, of func(pathTrial) float64) float64 {
		return stat.Mean(lists.Map(trials, func(t map[string]pathTrial) float64 { return of(t[kind]) }), nil)
	}
	hamming := func(kind string) float64 { return mean(kind, func(t pathTrial) float64 { return t.hamming }) }
	seconds := func(kind string) float64 { return mean(kind, func(t pathTrial) float64 { return t.seconds }) }
	printHeader(append([]string{fmt.Sprintf("%d samples", len(cases))}, pathExperts...)...)
	printFigures("Hamming", "%.2f", pathExperts, hamming)
	printFigures("seconds", "%.2f", pathExperts, seconds)
	for _, verdict := range []string{"supported", "contradicted"} {
		printFigures(verdict, "%.1f%%", pathExperts, func(kind string) float64 {
			all := slices.Concat(lists.Map(trials, func(t map[string]pathTrial) []string { return t[kind].verdicts })...)
			count := float64(len(all))
			return 100 * float64(len(slices.DeleteFunc(all, func(v string) bool { return v != verdict }))) / count
		})
	}
	right, wrong, slower := hamming(rightPaths)/hamming(nobody), hamming(wrongPaths)/hamming(nobody), seconds(rightPaths)/seconds(asArcs)
	fmt.Printf("\nTrue paths leave %.3f of the errors (%s), and false ones %.3f (%s). They take %.2f times as long as arcs (%s).\n\n",
		right, atMost(right, rightPathsTarget), wrong, atMost(wrong, wrongPathsTarget), slower, atMost(slower, pathTimeTarget))
	return nil
}
