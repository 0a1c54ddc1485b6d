package main

import (
	"regexp"
	"testing"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/testkit"
)

// TestExpertsErrAsTheirKindSays holds our simulated experts and the benchmark's to one description.
func TestExpertsErrAsTheirKindSays(t *testing.T) {
	b := sharedBench(t)
	cases, err := b.benchmarkCases(b.benchmark)
	testkit.OK(t, err)
	drawn, _, err := b.generalCases()
	testkit.OK(t, err)
	for _, c := range append(cases, drawn...) {
		for kind, share := range errorShares {
			var count [len(correctnessNames)]int
			stated := dag.New(len(c.names))
			for _, belief := range c.Experts[kind] {
				count[c.correctness(belief)]++
				pair := c.pair(belief.From, belief.To)
				stated.Add(min(pair.From, pair.To), max(pair.From, pair.To))
			}
			half := (len(c.truth.Arcs()) + 1) / 2
			excess := float64(half-count[isTrue]) - share*float64(half)
			if len(stated.Arcs()) != half || max(excess, -excess) > 0.5 || kind == "reversed" && count[isReversed] != half {
				t.Errorf("%s, %s: the beliefs are %v of %v on %d pairs, want %d pairs", c.Sample, kind, count, correctnessNames, len(stated.Arcs()), half)
			}
		}
	}
}

func sharedBench(t *testing.T) *bench {
	return &bench{
		networks: testkit.Shared(t, "networks"), benchmark: testkit.Shared(t, "benchmark"),
		samples: regexp.MustCompile("-100-"), scratch: t.TempDir(),
	}
}
