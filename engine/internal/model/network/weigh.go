package network

import (
	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
)

// Weigh multiplies a distribution over v's states by the child's table, with the
// rest of that family in the given states, and rescales it unless it is all 0.
// It does nothing and reports false if one of those states is [dataset.Missing].
func (n *Network) Weigh(weights []float64, v, child int, stateOf func(int) uint8) bool {
	node, cell, stride := &n.Nodes[child], 0, 0
	for i := range len(node.Parents) + 1 {
		member := child
		if i < len(node.Parents) {
			member = node.Parents[i]
		}
		states := len(n.Nodes[member].States)
		cell, stride = cell*states, stride*states
		switch state := stateOf(member); {
		case member == v:
			stride = 1
		case state == dataset.Missing:
			return false
		default:
			cell += int(state)
		}
	}
	for state := range weights {
		weights[state] *= node.Table[cell+state*stride]
	}
	if sum := floats.Sum(weights); sum > 0 {
		floats.Scale(1/sum, weights)
	}
	return true
}
