package infer_test

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/model/network"
	"credence/engine/internal/testkit"
)

// withZeros rules out one state in most rows of every table.
func withZeros(r testkit.Random, net *network.Network) *network.Network {
	for _, node := range net.Nodes {
		for row := range slices.Chunk(node.Table, len(node.States)) {
			if r.IntN(4) > 0 {
				row[r.IntN(len(row))] = 0
				floats.Scale(1/floats.Sum(row), row)
			}
		}
	}
	return net
}

// truncated sums the truncated factorisation over all worlds, for marginals that are not normalised.
func truncated(net *network.Network, given, do infer.Evidence) (sums [][]float64, total float64) {
	for _, node := range net.Nodes {
		sums = append(sums, make([]float64, len(node.States)))
	}
	for _, world := range worlds(net) {
		p := 1.0
		for v, node := range net.Nodes {
			if given.Has(v) && given[v] != world[v] || do.Has(v) && do[v] != world[v] {
				p = 0
			} else if !do.Has(v) {
				p *= node.Table[cellOf(net, node.Parents, world)*len(node.States)+world[v]]
			}
		}
		for v, state := range world {
			sums[v][state] += p
		}
		total += p
	}
	return sums, total
}

func TestOneSolverMatchesEnumerationInManyScenarios(t *testing.T) {
	const n = 6
	possible, impossible := 0, 0
	for seed := range 30 {
		r := testkit.Seeded(seed)
		net := withZeros(r, r.Network(r.DAG(n, 3)))
		solver := infer.NewSolver(net)
		for range 6 {
			given, do := infer.Evidence{}, infer.Evidence{}
			for _, v := range r.Perm(n)[:r.IntN(n)] {
				[]infer.Evidence{given, given, do}[r.IntN(3)][v] = r.IntN(2)
			}
			want, total := truncated(net, given, do)
			got, err := solver.Marginals(t.Context(), given, do)
			if total == 0 {
				if impossible++; !errors.Is(err, infer.ErrImpossible) {
					t.Fatalf("seed %d: got %v, want ErrImpossible", seed, err)
				}
				checkMinimal(t, net, solver.Conflict(t.Context(), given, do), do)
				continue
			}
			possible++
			testkit.OK(t, err)
			flat := slices.Concat(want...)
			floats.Scale(1/total, flat)
			if !floats.EqualApprox(slices.Concat(got.Marginals...), flat, 1e-12) || !testkit.Near(got.LogEvidence, math.Log(total), 1e-12) {
				t.Fatalf("seed %d, given %v, do %v: got %v, want %v with ln P = %v", seed, given, do, got, flat, math.Log(total))
			}
		}
	}
	if min(possible, impossible) < 20 {
		t.Errorf("%d possible and %d impossible scenarios are too few", possible, impossible)
	}
}

func checkMinimal(t *testing.T, net *network.Network, conflict, do infer.Evidence) {
	t.Helper()
	if _, total := truncated(net, conflict, do); total > 0 {
		t.Fatalf("the conflict %v has probability %v", conflict, total)
	}
	for v := range conflict {
		rest := maps.Clone(conflict)
		delete(rest, v)
		if _, total := truncated(net, rest, do); total == 0 {
			t.Fatalf("the conflict %v does not need v%d", conflict, v)
		}
	}
}

func TestWeightingIsWithinItsStatedError(t *testing.T) {
	const n = 10
	worst := 0.0
	for seed := range 12 {
		r := testkit.Seeded(seed)
		net, evidence := withZeros(r, r.Network(r.DAG(n, 3))), infer.Evidence{}
		seen := net.Sample(1, r.Rand)
		for _, v := range r.Perm(n)[:seed%4] {
			evidence[v] = int(seen.Columns[v].Codes[0])
		}
		want, err := infer.NewSolver(net).Marginals(t.Context(), evidence, nil)
		testkit.OK(t, err)
		got, err := infer.Weigh(t.Context(), net, evidence, r.Rand, func(float64) {})
		testkit.OK(t, err)
		off := floats.Distance(slices.Concat(got.Marginals...), slices.Concat(want.Marginals...), math.Inf(1)) / got.StandardError
		if off > 4 || math.Abs(got.LogEvidence-want.LogEvidence) > 4/math.Sqrt(got.EffectiveSamples) {
			t.Errorf("seed %d: off by %.1f standard errors, with ln P = %v for %v", seed, off, got.LogEvidence, want.LogEvidence)
		}
		worst = max(worst, off)
	}
	if worst < 1 {
		t.Errorf("no estimate is off by more than %.1f standard errors, so they are overstated", worst)
	}
}

func TestStoppedWeightingKeepsWhatItHas(t *testing.T) {
	r := testkit.Seeded(1)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	got, err := infer.Weigh(ctx, r.Network(r.DAG(100, 3)), infer.Evidence{0: 1}, r.Rand, func(float64) { stop() })
	testkit.OK(t, err)
	if !got.Stopped || got.Samples > 2000 || got.StandardError < 0.01 || !testkit.Near(floats.Sum(got.Marginals[1]), 1, 1e-12) {
		t.Errorf("got %d samples, error %v, stopped %v, marginal %v", got.Samples, got.StandardError, got.Stopped, got.Marginals[1])
	}
}
