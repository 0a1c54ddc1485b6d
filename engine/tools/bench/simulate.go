package main

import (
	"math"
	"math/rand/v2"

	"credence/engine/api"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
	"credence/engine/internal/structure/belief"
)

// errorShares is the share of each kind of expert's statements that are false.
var errorShares = map[string]float64{"right": 0, "wrong25": 0.25, "wrong50": 0.5, "wrong100": 1, "reversed": 1}

// drawCase makes a fresh case. The columns are shuffled, since their order in a
// network file gives the directions away.
func (b *bench) drawCase(sample, name string, net *network.Network, rows int) (*testCase, error) {
	c := &testCase{Sample: sample, Network: name, Experts: map[string][]api.Belief{}}
	c.names, c.truth = dataset.Names(net.Variables()), net.Graph()
	random := c.random()
	for _, kind := range kinds[1:] {
		c.Experts[kind] = c.simulateExpert(kind, random)
	}
	var err error
	c.path, err = b.save(sample, dataset.New(shuffled(net.Sample(rows, random).Columns, random)))
	return c, err
}

// simulateExpert states beliefs on a random half of the true arcs. An error is as likely
// to reverse the arc as to deny it or to invent another in its place.
func (c *testCase) simulateExpert(kind string, random *rand.Rand) (beliefs []api.Belief) {
	arcs := shuffled(c.truth.Arcs(), random)
	arcs = arcs[:(len(arcs)+1)/2]
	unlinked := shuffled(c.pairs(func(p dag.Arc) bool { return !c.truth.Linked(p.From, p.To) }), random)
	mistakes := int(math.RoundToEven(errorShares[kind] * float64(len(arcs))))
	for i, arc := range arcs {
		switch mistake := random.IntN(3); {
		case i >= mistakes:
			beliefs = append(beliefs, c.claim(arc, belief.Forward))
		case kind == "reversed" || mistake == 0:
			beliefs = append(beliefs, c.claim(arc.Reversed(), belief.Forward))
		case mistake == 1:
			beliefs = append(beliefs, c.claim(eitherWay(arc, random), belief.None))
		default:
			beliefs = append(beliefs, c.claim(eitherWay(unlinked[i], random), belief.Forward))
		}
	}
	return shuffled(beliefs, random)
}

// claim gives 0.8 to one state of a pair and 0.1 to each other.
func (c *testCase) claim(pair dag.Arc, state belief.State) api.Belief {
	p := belief.Distribution{0.1, 0.1, 0.1}
	p[state] = 0.8
	return api.Belief{From: c.names[pair.From], To: c.names[pair.To], Forward: p[belief.Forward], Reverse: p[belief.Reverse], None: p[belief.None]}
}

// pairs returns the unordered pairs of variables that pass a test.
func (c *testCase) pairs(wanted func(dag.Arc) bool) (pairs []dag.Arc) {
	for to := range c.names {
		for from := range to {
			if pair := (dag.Arc{From: from, To: to}); wanted(pair) {
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs
}

func eitherWay(arc dag.Arc, random *rand.Rand) dag.Arc {
	if random.IntN(2) == 0 {
		return arc.Reversed()
	}
	return arc
}

// shuffled shuffles items in place and returns them.
func shuffled[T any](items []T, random *rand.Rand) []T {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
