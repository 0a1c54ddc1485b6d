// Package predict guesses one variable of a row from the others: in a
// whole table, and in held-out rows to test what was learned.
package predict

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/network"
)

const maxRemembered = 1 << 16

// Predictor gives the posterior of one target, and remembers its answers.
type Predictor struct {
	net      *network.Network
	target   int
	families []int // the nodes whose tables mention the target
	known    map[string][]float64
}

// New returns a predictor of the target.
func New(net *network.Network, target int) *Predictor {
	families := append(slices.Collect(net.Graph().Children(target).All()), target)
	return &Predictor{net, target, families, map[string][]float64{}}
}

// After returns the predictor for a row in which an experiment set some variables, which then say nothing of their causes.
func (p *Predictor) After(set func(v int) bool, codes []uint8) *Predictor {
	do := infer.Evidence{}
	for v, code := range codes {
		if set(v) && code != dataset.Missing {
			do[v] = int(code)
		}
	}
	if len(do) == 0 {
		return p
	}
	return New(infer.Intervene(p.net, do), p.target)
}

// Row takes a state or [dataset.Missing] for each node, and ignores the target's.
// Its errors are those of package infer. The result is to be read only.
func (p *Predictor) Row(ctx context.Context, codes []uint8) ([]float64, error) {
	if posterior, complete := p.fromBlanket(codes); complete {
		if floats.Sum(posterior) == 0 {
			return nil, infer.ErrImpossible
		}
		return posterior, nil
	}
	if posterior := p.known[string(codes)]; posterior != nil {
		return posterior, nil
	}
	evidence := infer.Evidence{}
	for v, code := range codes {
		if v != p.target && code != dataset.Missing {
			evidence[v] = int(code)
		}
	}
	joint, err := infer.Joint(ctx, p.net, []int{p.target}, evidence)
	if len(p.known) == maxRemembered {
		clear(p.known)
	}
	p.known[string(codes)] = joint.Values
	return joint.Values, err
}

// fromBlanket needs no inference, but all of the target's Markov blanket.
func (p *Predictor) fromBlanket(codes []uint8) (posterior []float64, complete bool) {
	posterior = slices.Repeat([]float64{1}, len(p.net.Nodes[p.target].States))
	for _, child := range p.families {
		if !p.net.Weigh(posterior, p.target, child, func(v int) uint8 { return codes[v] }) {
			return nil, false
		}
	}
	return posterior, true
}
