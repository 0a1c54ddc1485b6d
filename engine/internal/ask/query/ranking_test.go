package query_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/ask/query"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
	"credence/engine/internal/testkit"
)

// entropyOf finds the entropy of one or two variables, in bits, by going through every state of the whole network.
func entropyOf(s query.Scenario, a, b int) (bits float64) {
	var sizes []int
	for _, node := range s.Net.Nodes {
		sizes = append(sizes, len(node.States))
	}
	joint, total := map[[2]int]float64{}, 0.0
	for _, world := range combin.Cartesian(sizes) {
		p := 1.0
		for v, node := range s.Net.Nodes {
			row := 0
			for _, parent := range node.Parents {
				row = row*sizes[parent] + world[parent]
			}
			if s.Given.Has(v) && s.Given[v] != world[v] || s.Do.Has(v) && s.Do[v] != world[v] {
				p = 0
			} else if !s.Do.Has(v) {
				p *= node.Table[row*sizes[v]+world[v]]
			}
		}
		joint[[2]int{world[a], world[b]}] += p
		total += p
	}
	for _, p := range joint {
		if p > 0 {
			bits -= p / total * math.Log2(p/total)
		}
	}
	return bits
}

func TestTheRankingMatchesEnumeration(t *testing.T) {
	const n = 7
	for seed := range testkit.Sweep(45, 450) {
		r := testkit.Seeded(seed)
		s := query.Scenario{Model: query.NewModel(r.Network(r.DAG(n, 3)), nil), Given: infer.Evidence{}, Do: infer.Evidence{}}
		order := r.Perm(n)
		for i := range seed % 3 {
			s.Given[order[1+i]] = r.IntN(2)
		}
		for i := range seed / 3 % 3 {
			s.Do[order[3+i]] = r.IntN(2)
		}
		target := order[0]
		got, err := s.Rank(t.Context(), target, 1)
		testkit.OK(t, err)
		if !got.Exact || len(got.Candidates) != n-1-len(s.Given)-len(s.Do) {
			t.Fatalf("seed %d: got %+v", seed, got)
		}
		entropy, previous := entropyOf(s, target, target), math.Inf(1)
		for _, c := range got.Candidates {
			want := entropy + entropyOf(s, c.Variable, c.Variable) - entropyOf(s, target, c.Variable)
			if math.Abs(c.Bits-want) > 1e-10 || math.Abs(c.Share-want/entropy) > 1e-10 || want > previous+1e-10 {
				t.Errorf("seed %d: got %+v after %v bits, want %v bits of %v", seed, c, previous, want, entropy)
			}
			previous = want
		}
	}
}

func TestADenseNetworkIsRankedBySimulation(t *testing.T) {
	// Each pair of the causes has a child, so that one clique would hold them all.
	const causes = 26
	g, child := dag.New(causes+causes*(causes-1)/2), causes
	for _, pair := range combin.Combinations(causes, 2) {
		g.Add(pair[0], child)
		g.Add(pair[1], child)
		child++
	}
	net := testkit.Seeded(1).Network(g)
	got, err := query.Scenario{Model: query.NewModel(net, nil)}.Rank(t.Context(), 0, 1)
	testkit.OK(t, err)
	best := got.Candidates[0]
	family := net.Nodes[best.Variable]
	small := &network.Network{Nodes: []network.Node{net.Nodes[0], net.Nodes[family.Parents[1]], family}}
	small.Nodes[2].Parents = []int{0, 1}
	s := query.Scenario{Model: query.NewModel(small, nil)}
	if want := entropyOf(s, 0, 0) + entropyOf(s, 2, 2) - entropyOf(s, 0, 2); got.Exact || math.Abs(best.Bits-want) > 0.01 {
		t.Errorf("got %+v (exact: %v), want %v bits", best, got.Exact, want)
	}
}

func TestARankingSaysWhyItCannotBeGiven(t *testing.T) {
	net := testkit.Seeded(1).Network(dag.New(4))
	for v := range 2 {
		net.Nodes[v].States = []string{"a", "b"}
	}
	net.Nodes[0].Table = []float64{0.5, 0.5}
	net.Nodes[1].Parents, net.Nodes[1].Table = []int{0}, []float64{1, 0, 0, 1}
	for phrase, c := range map[string]struct {
		target    int
		given, do infer.Evidence
	}{
		"“v0” is set already":     {0, nil, infer.Evidence{0: 1}},
		"“v0” is certain already": {0, infer.Evidence{1: 1}, nil},
		"impossible together":     {2, infer.Evidence{0: 0, 1: 1}, nil},
		"left to observe":         {3, infer.Evidence{0: 0, 1: 0}, infer.Evidence{2: 0}},
	} {
		_, err := query.Scenario{Model: query.NewModel(net, nil), Given: c.given, Do: c.do}.Rank(t.Context(), c.target, 1)
		testkit.Refused(t, err, phrase)
	}
}
