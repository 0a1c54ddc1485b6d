package infer

import (
	"context"
	"fmt"
	"math"
	"slices"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/factor"
	"credence/engine/internal/model/network"
)

// Truth is a network that others are measured against. It remembers the joint
// marginals that it has worked out, and is not safe for concurrent use.
type Truth struct {
	net    *network.Network
	joints map[string]factor.Factor
}

// NewTruth returns a measure of the distance from net.
func NewTruth(net *network.Network) *Truth { return &Truth{net, map[string]factor.Factor{}} }

// KL returns KL(truth ‖ fitted) in nats. Variables and states are matched by
// name. It is +∞ if fitted rules out, or lacks a state for, something possible.
func (t *Truth) KL(fitted *network.Network) (float64, error) {
	if len(fitted.Nodes) != len(t.net.Nodes) {
		return 0, fmt.Errorf("the networks have %d and %d variables", len(t.net.Nodes), len(fitted.Nodes))
	}
	cross, err := t.crossEntropy(fitted)
	if err != nil {
		return 0, err
	}
	entropy, err := t.crossEntropy(t.net)
	return cross - entropy, err
}

// crossEntropy is the mean of −ln Q under the truth, which is a sum over Q's families.
func (t *Truth) crossEntropy(q *network.Network) (total float64, err error) {
	names, space := dataset.Names(t.net.Variables()), spaceOf(t.net)
	for v, node := range q.Nodes {
		var members []int
		cells := []int{0} // where each true configuration lies in q's table, or −1
		for _, member := range family(q, v) {
			theirs := q.Nodes[member]
			ours := slices.Index(names, theirs.Name)
			if ours < 0 {
				return 0, fmt.Errorf("the true network has no variable “%s”", theirs.Name)
			}
			if members = append(members, ours); space.Cells(members) > maxStored {
				return 0, ErrTooLarge
			}
			cells = extend(cells, t.net.Nodes[ours].States, theirs.States)
		}
		joint, err := t.joint(members)
		if err != nil {
			return 0, err
		}
		if joint, err = space.SumProduct(context.Background(), []factor.Factor{joint}, members); err != nil {
			return 0, err
		}
		for i, p := range joint.Values {
			switch {
			case p == 0:
			case cells[i] < 0:
				return math.Inf(1), nil
			default:
				total -= p * math.Log(node.Table[cells[i]])
			}
		}
	}
	return total, nil
}

// extend adds one variable to a map from our configurations to theirs.
func extend(cells []int, ours, theirs []string) []int {
	extended := slices.Repeat([]int{-1}, len(cells)*len(ours))
	for s, state := range ours {
		match := slices.Index(theirs, state)
		for i, cell := range cells {
			if cell >= 0 && match >= 0 {
				extended[i*len(ours)+s] = cell*len(theirs) + match
			}
		}
	}
	return extended
}

func (t *Truth) joint(variables []int) (joint factor.Factor, err error) {
	variables = slices.Sorted(slices.Values(variables))
	key := fmt.Sprint(variables)
	joint, known := t.joints[key]
	if !known {
		if joint, err = Joint(context.Background(), t.net, variables, nil); err == nil {
			t.joints[key] = joint
		}
	}
	return joint, err
}
