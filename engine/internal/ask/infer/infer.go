// Package infer answers questions about a network exactly, on a junction tree.
// What is too large for that is refused before any table is made, and may be
// estimated by [Weigh] instead.
package infer

import (
	"context"
	"errors"
	"maps"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/factor"
	"credence/engine/internal/model/network"
)

// The limits on a tree, in cells.
const (
	maxStored = 1 << 26 // of its separators: 512 MiB for each direction
	maxWork   = 1 << 32 // of its cliques
)

// The reasons why a question has no answer.
var (
	ErrTooLarge   = errors.New("the network is too densely linked for exact inference; allow fewer parents or fewer states")
	ErrImpossible = errors.New("the network gives this evidence probability 0; withdraw one of the observations")
)

// Evidence maps each observed variable to its state.
type Evidence map[int]int

// Has reports whether v is observed.
func (e Evidence) Has(v int) bool {
	_, observed := e[v]
	return observed
}

// Variables returns the observed variables in increasing order.
func (e Evidence) Variables() []int { return slices.Sorted(maps.Keys(e)) }

// Posterior is what a network says given some evidence.
type Posterior struct {
	Marginals   [][]float64 // by variable and state
	LogEvidence float64     // ln P(evidence)
}

// Joint returns the posterior of a few distinct variables together, in the order given. It fails if ctx ends.
func Joint(ctx context.Context, net *network.Network, variables []int, evidence Evidence) (factor.Factor, error) {
	space, factors := spaceOf(net), factorsFor(net, variables, evidence)
	cliques, err := triangulate(ctx, space, factors, variables, maxWork)
	if err != nil {
		return factor.Factor{}, err
	}
	t, err := collect(ctx, space, cliques, factors, variables)
	if err != nil {
		return factor.Factor{}, err
	}
	return t.root, nil
}

func spaceOf(net *network.Network) factor.Space {
	space := make(factor.Space, len(net.Nodes))
	for v, node := range net.Nodes {
		space[v] = len(node.States)
	}
	return space
}

func family(net *network.Network, v int) []int { return append(slices.Clone(net.Nodes[v].Parents), v) }

// factorsFor returns the evidence, and the tables of the asked and observed
// variables and their ancestors. The other tables would sum to 1.
func factorsFor(net *network.Network, asked []int, evidence Evidence) (factors []factor.Factor) {
	seen := dag.NewSet(len(net.Nodes))
	for queue := slices.Concat(asked, evidence.Variables()); len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if seen.Has(v) {
			continue
		}
		seen.Add(v)
		node := net.Nodes[v]
		queue = append(queue, node.Parents...)
		factors = append(factors, factor.Factor{Variables: family(net, v), Values: node.Table})
		if state, observed := evidence[v]; observed {
			factors = append(factors, factor.Factor{Variables: []int{v}, Values: certain(len(node.States), state)})
		}
	}
	return factors
}
