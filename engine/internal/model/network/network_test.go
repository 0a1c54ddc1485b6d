package network_test

import (
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/model/network"
	"credence/engine/internal/testkit"
)

func TestSampleFollowsTheJointDistribution(t *testing.T) {
	const rows = 100_000
	for seed := range 8 {
		random := testkit.Seeded(seed)
		net := random.Network(random.DAG(4, 3))
		data, cells := net.Sample(rows, random.Rand), 1
		for _, node := range net.Nodes {
			cells *= len(node.States)
		}
		observed, expected := make([]float64, cells), make([]float64, cells)
		for row := range rows {
			cell := 0
			for v := len(net.Nodes) - 1; v >= 0; v-- {
				cell = cell*data.States(v) + int(data.Columns[v].Codes[row])
			}
			observed[cell]++
		}
		for cell := range expected {
			expected[cell] = rows * joint(net, cell)
		}
		if p := (distuv.ChiSquared{K: float64(cells - 1)}).Survival(stat.ChiSquare(observed, expected)); p < 1e-4 {
			t.Errorf("seed %d: the sample departs from the network, p = %g", seed, p)
		}
	}
}

// joint returns the probability of one cell of the full table, in which the first node varies fastest.
func joint(net *network.Network, cell int) float64 {
	states := make([]int, len(net.Nodes))
	for v, node := range net.Nodes {
		states[v], cell = cell%len(node.States), cell/len(node.States)
	}
	probability := 1.0
	for v, node := range net.Nodes {
		row := 0
		for _, p := range node.Parents {
			row = row*len(net.Nodes[p].States) + states[p]
		}
		probability *= node.Table[row*len(node.States)+states[v]]
	}
	return probability
}

func TestDrawNeverPicksTheImpossible(t *testing.T) {
	weights := []float64{0, 0.5, 0, 0.4999, 0} // rounding may leave the sum below u
	for u, want := range map[float64]int{0: 1, 0.4999: 1, 0.5: 3, 0.99999: 3} {
		if got := network.Draw(weights, u); got != want {
			t.Errorf("u = %g draws %d, want %d", u, got, want)
		}
	}
}
