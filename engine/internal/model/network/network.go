// Package network holds a Bayesian network: variables, a DAG and its tables.
package network

import (
	"math/rand/v2"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
)

// Node is a variable with its conditional distribution.
type Node struct {
	dataset.Variable
	Parents []int
	// Table has one distribution over States for each configuration of Parents,
	// of which the last varies fastest.
	Table []float64
}

// Network is an acyclic list of nodes.
type Network struct {
	Name  string
	Nodes []Node
}

// Variables returns the nodes' variables.
func (n *Network) Variables() []dataset.Variable {
	variables := make([]dataset.Variable, len(n.Nodes))
	for v, node := range n.Nodes {
		variables[v] = node.Variable
	}
	return variables
}

// Graph returns the structure.
func (n *Network) Graph() *dag.Graph {
	g := dag.New(len(n.Nodes))
	for v, node := range n.Nodes {
		for _, p := range node.Parents {
			g.Add(p, v)
		}
	}
	return g
}

// maxSampleCells bounds rows × variables in a sample.
const maxSampleCells = 100_000_000

// CheckSampleSize refuses a number of rows that a user may not ask for.
func (n *Network) CheckSampleSize(rows int) error {
	if most := maxSampleCells / max(1, len(n.Nodes)); rows < 1 || rows > most {
		return fault.New("Ask for 1 to %s rows, not %d.", words.Count(float64(most)), rows)
	}
	return nil
}

// Sample draws independent rows, parents before children.
func (n *Network) Sample(rows int, random *rand.Rand) *dataset.Dataset {
	columns := make([]*dataset.Column, len(n.Nodes))
	for _, v := range n.Graph().Order() {
		node := n.Nodes[v]
		codes, states := make([]uint8, rows), len(node.States)
		for row := range codes {
			configuration := 0
			for _, p := range node.Parents {
				configuration = configuration*len(columns[p].States) + int(columns[p].Codes[row])
			}
			codes[row] = uint8(Draw(node.Table[configuration*states:][:states], random.Float64()))
		}
		columns[v] = &dataset.Column{Variable: node.Variable, Codes: codes}
	}
	return dataset.New(columns)
}

// Draw returns the index at which the running sum of the weights passes u,
// never one of weight 0.
func Draw(weights []float64, u float64) int {
	drawn := 0
	for i, weight := range weights {
		if weight > 0 {
			drawn = i
			if u -= weight; u < 0 {
				break
			}
		}
	}
	return drawn
}

// Seeded returns the source of a sample that a user's seed stands for.
func Seeded(seed uint32) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }
