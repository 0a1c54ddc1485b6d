package infer

import (
	"context"
	"errors"
	"maps"

	"credence/engine/internal/factor"
	"credence/engine/internal/network"
)

// The limits on a tree that somebody waits for, in WebAssembly.
const (
	interactiveCells    = 1 << 25 // of its cliques, each of which is stored in turn: 256 MiB at most
	interactiveProducts = 1 << 27 // of a clique's cell with one of its inputs: a few seconds
)

// Solver answers many questions about one network on a tree that it plans once.
type Solver struct {
	net     *network.Network
	space   factor.Space
	all     []int // the variables
	cliques []clique
	err     error // why there is no tree
}

// NewSolver plans a tree for net, if one is small enough for somebody to wait on.
func NewSolver(net *network.Network) *Solver {
	s := &Solver{net: net, space: spaceOf(net), all: make([]int, len(net.Nodes))}
	for v := range s.all {
		s.all[v] = v
	}
	s.cliques, s.err = plan(s.space, factorsFor(net, s.all, nil))
	return s
}

// plan returns the cliques of a tree within the interactive limits.
func plan(space factor.Space, factors []factor.Factor) ([]clique, error) {
	cliques, err := triangulate(space, factors, nil, interactiveCells)
	if err != nil {
		return nil, err
	}
	home, inputs := homes(space, cliques), make([]float64, len(cliques)+1)
	for _, f := range factors {
		inputs[home(f.Variables)]++
	}
	products := 0.0
	for i, c := range cliques {
		inputs[home(c.separator)]++
		products += (inputs[i] + 1) * space.Cells(c.separator) * float64(space[c.variable])
	}
	if products > interactiveProducts {
		return nil, ErrTooLarge
	}
	return cliques, nil
}

// Marginals returns the posterior of every variable after the interventions.
// These only shrink tables, so the same tree serves.
func (s *Solver) Marginals(given, do Evidence) (Posterior, error) {
	if s.err != nil {
		return Posterior{}, s.err
	}
	t, err := collect(s.space, s.cliques, factorsFor(Intervene(s.net, do), s.all, given), nil)
	if err != nil {
		return Posterior{}, err
	}
	return Posterior{t.distribute(), t.logEvidence}, nil
}

// Conflict returns observations that cannot occur together after the interventions,
// or none if it can prove no such thing. If the network has a tree and ctx lasts,
// the set is minimal: without any one of them, the rest can occur.
func (s *Solver) Conflict(ctx context.Context, given, do Evidence) Evidence {
	net := Intervene(s.net, do)
	if !s.rulesOut(net, given) {
		return nil
	}
	conflict := maps.Clone(given)
	for _, v := range given.Variables() {
		if ctx.Err() != nil {
			break
		}
		if delete(conflict, v); !s.rulesOut(net, conflict) {
			conflict[v] = given[v]
		}
	}
	return conflict
}

// rulesOut needs only the ancestors of the evidence, which may have a tree where the whole network has none.
func (s *Solver) rulesOut(net *network.Network, evidence Evidence) bool {
	factors, cliques, err := factorsFor(net, nil, evidence), s.cliques, s.err
	if err != nil {
		cliques, err = plan(s.space, factors)
	}
	if err == nil {
		_, err = collect(s.space, cliques, factors, nil)
	}
	return errors.Is(err, ErrImpossible)
}
