package infer

import (
	"context"
	"errors"
	"maps"

	"credence/engine/internal/model/factor"
	"credence/engine/internal/model/network"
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
	all     []int // the indices of all variables
	cliques []clique
	err     error // why there is no tree
	planned bool
}

// NewSolver returns a solver for net. It is not safe for concurrent use.
func NewSolver(net *network.Network) *Solver {
	s := &Solver{net: net, space: spaceOf(net), all: make([]int, len(net.Nodes))}
	for v := range s.all {
		s.all[v] = v
	}
	return s
}

// tree returns the network's cliques, if they are small enough for somebody to wait on.
func (s *Solver) tree(ctx context.Context) ([]clique, error) {
	if !s.planned {
		s.cliques, s.err = plan(ctx, s.space, factorsFor(s.net, s.all, nil))
		s.planned = s.err == nil || errors.Is(s.err, ErrTooLarge)
	}
	return s.cliques, s.err
}

// plan returns the cliques of a tree within the interactive limits.
func plan(ctx context.Context, space factor.Space, factors []factor.Factor) ([]clique, error) {
	cliques, err := triangulate(ctx, space, factors, nil, interactiveCells)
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
// These only shrink tables, so the same tree serves. It fails if ctx ends.
func (s *Solver) Marginals(ctx context.Context, given, do Evidence) (Posterior, error) {
	cliques, err := s.tree(ctx)
	if err != nil {
		return Posterior{}, err
	}
	t, err := collect(ctx, s.space, cliques, factorsFor(Intervene(s.net, do), s.all, given), nil)
	if err != nil {
		return Posterior{}, err
	}
	marginals, err := t.distribute(ctx)
	return Posterior{marginals, t.logEvidence}, err
}

// Conflict returns observations that cannot occur together after the interventions,
// or none if it can prove no such thing. If the network has a tree and ctx lasts,
// the set is minimal: without any one of them, the rest can occur.
func (s *Solver) Conflict(ctx context.Context, given, do Evidence) Evidence {
	net := Intervene(s.net, do)
	if !s.rulesOut(ctx, net, given) {
		return nil
	}
	conflict := maps.Clone(given)
	for _, v := range given.Variables() {
		if ctx.Err() != nil {
			break
		}
		if delete(conflict, v); !s.rulesOut(ctx, net, conflict) {
			conflict[v] = given[v]
		}
	}
	return conflict
}

// rulesOut needs only the ancestors of the evidence, which may have a tree where the whole network has none.
func (s *Solver) rulesOut(ctx context.Context, net *network.Network, evidence Evidence) bool {
	factors := factorsFor(net, nil, evidence)
	cliques, err := s.tree(ctx)
	if err != nil {
		cliques, err = plan(ctx, s.space, factors)
	}
	if err == nil {
		_, err = collect(ctx, s.space, cliques, factors, nil)
	}
	return errors.Is(err, ErrImpossible)
}
