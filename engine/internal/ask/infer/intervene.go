package infer

import (
	"slices"

	"credence/engine/internal/model/network"
)

// Intervene returns the network in which each given variable has lost its
// parents and is certain of its state. The other tables are shared with net.
func Intervene(net *network.Network, do Evidence) *network.Network {
	cut := *net
	cut.Nodes = slices.Clone(net.Nodes)
	for v, state := range do {
		node := &cut.Nodes[v]
		node.Parents, node.Table = nil, certain(len(node.States), state)
	}
	return &cut
}

// certain is the distribution that gives everything to one state.
func certain(states, state int) []float64 {
	distribution := make([]float64, states)
	distribution[state] = 1
	return distribution
}
