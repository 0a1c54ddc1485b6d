package infer_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/combin"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
	"credence/engine/internal/peer"
	"credence/engine/internal/testkit"
)

func worlds(net *network.Network) [][]int {
	var sizes []int
	for _, node := range net.Nodes {
		sizes = append(sizes, len(node.States))
	}
	return combin.Cartesian(sizes)
}

func cellOf(net *network.Network, variables, world []int) (cell int) {
	for _, v := range variables {
		cell = cell*len(net.Nodes[v].States) + world[v]
	}
	return cell
}

func probability(net *network.Network, world []int) float64 {
	p := 1.0
	for v, node := range net.Nodes {
		p *= node.Table[cellOf(net, node.Parents, world)*len(node.States)+world[v]]
	}
	return p
}

// enumerate returns the posterior of some variables and the probability of the evidence.
func enumerate(net *network.Network, variables []int, evidence infer.Evidence) (joint []float64, total float64) {
	all := worlds(net)
	joint = make([]float64, cellOf(net, variables, all[len(all)-1])+1)
	for _, world := range all {
		p := probability(net, world)
		for v, state := range evidence {
			if world[v] != state {
				p = 0
			}
		}
		joint[cellOf(net, variables, world)] += p
		total += p
	}
	floats.Scale(1/total, joint)
	return joint, total
}

func TestPosteriorsMatchEnumeration(t *testing.T) {
	const n = 7
	for seed := range 40 {
		r := testkit.Seeded(seed)
		net, evidence := r.Network(r.DAG(n, 3)), infer.Evidence{}
		for range r.IntN(4) {
			evidence[r.IntN(n)] = r.IntN(2)
		}
		posterior, err := infer.NewSolver(net).Marginals(t.Context(), evidence, nil)
		testkit.OK(t, err)
		for v, got := range posterior.Marginals {
			want, total := enumerate(net, []int{v}, evidence)
			if !floats.EqualApprox(got, want, 1e-12) || !testkit.Near(posterior.LogEvidence, math.Log(total), 1e-12) {
				t.Fatalf("seed %d: v%d is %v with ln P = %v, want %v with %v", seed, v, got, posterior.LogEvidence, want, math.Log(total))
			}
		}
		asked := r.Perm(n)[:r.IntN(5)]
		joint, err := infer.Joint(t.Context(), net, asked, evidence)
		testkit.OK(t, err)
		if want, _ := enumerate(net, asked, evidence); !floats.EqualApprox(joint.Values, want, 1e-12) {
			t.Fatalf("seed %d: the joint of %v is %v, want %v", seed, asked, joint.Values, want)
		}
	}
}

func TestKLMatchesEnumerationInAnyOrderOfNames(t *testing.T) {
	const n = 6
	for seed := range 30 {
		r := testkit.Seeded(seed)
		net, place := r.Network(r.DAG(n, 3)), r.Perm(n)
		variables := make([]dataset.Variable, n)
		for v, node := range net.Nodes {
			variables[place[v]] = dataset.Variable{Name: node.Name, States: slices.Clone(node.States)}
			slices.Reverse(variables[place[v]].States)
		}
		data, err := peer.Recode(net.Sample(30, r.Rand), variables)
		testkit.OK(t, err)
		fitted, err := fit.Network(data, r.DAG(n, 3), 1)
		testkit.OK(t, err)
		want, theirs := 0.0, make([]int, n)
		for _, world := range worlds(net) {
			for v, state := range world {
				theirs[place[v]] = len(net.Nodes[v].States) - 1 - state
			}
			p := probability(net, world)
			want += p * math.Log(p/probability(fitted, theirs))
		}
		got, err := infer.NewTruth(net).KL(fitted)
		testkit.OK(t, err)
		if !testkit.Near(got, want, 1e-11) {
			t.Fatalf("seed %d: KL is %v, want %v", seed, got, want)
		}
	}
}

func TestALackingStateCountsOnlyIfPossible(t *testing.T) {
	coin := func(states []string, table ...float64) *network.Network {
		return &network.Network{Nodes: []network.Node{{Variable: dataset.Variable{Name: "coin", States: states}, Table: table}}}
	}
	for tails, want := range map[float64]float64{0: 0, 0.5: math.Inf(1)} {
		got, err := infer.NewTruth(coin([]string{"tails", "heads"}, tails, 1-tails)).KL(coin([]string{"heads"}, 1))
		testkit.OK(t, err)
		if got != want {
			t.Errorf("with P(tails) = %v, KL is %v, want %v", tails, got, want)
		}
	}
}

func TestMuchEvidenceDoesNotUnderflow(t *testing.T) {
	const children = 1200
	variable := dataset.Variable{States: []string{"a", "b"}}
	net, evidence := &network.Network{Nodes: []network.Node{{Variable: variable, Table: []float64{0.3, 0.7}}}}, infer.Evidence{}
	for v := 1; v <= children; v++ {
		net.Nodes = append(net.Nodes, network.Node{Variable: variable, Parents: []int{0}, Table: []float64{0.9, 0.1, 0.1, 0.9}})
		evidence[v] = v % 2 // so that the observations cancel
	}
	joint, err := infer.Joint(t.Context(), net, []int{0}, evidence)
	testkit.OK(t, err)
	if !floats.EqualApprox(joint.Values, net.Nodes[0].Table, 1e-9) {
		t.Errorf("got %v, want the prior", joint.Values)
	}
}

func gridNetwork(side int) *network.Network {
	grid := dag.New(side * side)
	for v := range grid.Len() {
		if v%side > 0 {
			grid.Add(v-1, v)
		}
		if v >= side {
			grid.Add(v-side, v)
		}
	}
	return testkit.Seeded(1).Network(grid)
}

func TestAStopAtAnyMomentGivesNoAnswerAndSpoilsNoLaterOne(t *testing.T) {
	const planning = 8 // looks, before any table is made
	net, evidence := gridNetwork(8), infer.Evidence{63: 0}
	want, err := infer.NewSolver(net).Marginals(t.Context(), evidence, nil)
	testkit.OK(t, err)
	for looks := 0; ; looks++ {
		solver := infer.NewSolver(net)
		_, err := solver.Marginals(testkit.StopAfter(t.Context(), looks), evidence, nil)
		if err == nil {
			if looks <= planning {
				t.Errorf("only %d looks at the context", looks)
			}
			break
		}
		got, _ := solver.Marginals(t.Context(), evidence, nil)
		if !errors.Is(err, context.Canceled) || !reflect.DeepEqual(got, want) {
			t.Fatalf("stopped after %d looks: got %v, and then %v", looks, err, got)
		}
	}
	if _, err := infer.Joint(testkit.StopAfter(t.Context(), planning), net, []int{0}, evidence); !errors.Is(err, context.Canceled) {
		t.Errorf("elimination: got %v, want a stop", err)
	}
}

func TestAWideTreeIsRefused(t *testing.T) {
	if _, err := infer.NewSolver(gridNetwork(20)).Marginals(t.Context(), nil, nil); !errors.Is(err, infer.ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}
