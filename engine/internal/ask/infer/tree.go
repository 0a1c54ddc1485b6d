package infer

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/model/factor"
)

// tree is a junction tree in which only separators keep tables. Children come before their
// parents, and a last node, the root, holds the variables that were not eliminated.
type tree struct {
	space    factor.Space
	cliques  []clique
	inputs   [][]factor.Factor // the factors placed at each node, and its children's messages
	children [][]int
	up       []factor.Factor // each clique's message to its parent
	// root is the posterior of the kept variables.
	root        factor.Factor
	logEvidence float64
}

// collect builds a tree and passes messages towards its root.
func collect(ctx context.Context, space factor.Space, cliques []clique, factors []factor.Factor, keep []int) (*tree, error) {
	root := len(cliques)
	t := &tree{space: space, cliques: cliques, inputs: make([][]factor.Factor, root+1), children: make([][]int, root+1)}
	home := homes(space, cliques)
	for _, f := range factors {
		at := home(f.Variables)
		t.inputs[at] = append(t.inputs[at], f)
	}
	for i, c := range cliques {
		message, logSum, err := t.combine(ctx, t.inputs[i], c.separator)
		if err != nil {
			return nil, err
		}
		t.up, t.logEvidence = append(t.up, message), t.logEvidence+logSum
		parent := home(c.separator)
		t.children[parent], t.inputs[parent] = append(t.children[parent], i), append(t.inputs[parent], message)
	}
	posterior, logSum, err := t.combine(ctx, t.inputs[root], keep)
	if err != nil {
		return nil, err
	}
	if t.root, t.logEvidence = posterior, t.logEvidence+logSum; math.IsInf(t.logEvidence, -1) {
		return nil, ErrImpossible
	}
	return t, nil
}

// homes returns a function that finds the first node of a tree to hold some linked variables.
func homes(space factor.Space, cliques []clique) func(variables []int) int {
	root := len(cliques)
	node := slices.Repeat([]int{root}, len(space))
	for i, c := range cliques {
		node[c.variable] = i
	}
	return func(variables []int) int {
		first := root
		for _, v := range variables {
			first = min(first, node[v])
		}
		return first
	}
}

// distribute passes messages back in a tree that keeps no variable, and returns every marginal.
// As in Hugin, a child hears its parent's posterior divided by what it said itself, so a clique's
// inputs are multiplied once however many children it has.
func (t *tree) distribute(ctx context.Context) ([][]float64, error) {
	marginals := make([][]float64, len(t.space))
	for i, c := range slices.Backward(t.cliques) {
		joint, _, err := t.combine(ctx, t.inputs[i], append([]int{c.variable}, c.separator...))
		if err != nil {
			return nil, err
		}
		posterior := []factor.Factor{joint}
		for _, child := range t.children[i] {
			message, err := t.space.SumProduct(ctx, posterior, t.cliques[child].separator)
			if err != nil {
				return nil, err
			}
			divide(message.Values, t.up[child].Values)
			t.inputs[child] = append(t.inputs[child], message)
		}
		marginals[c.variable], t.inputs[i] = shares(joint.Values, t.space[c.variable]), nil
	}
	return marginals, nil
}

// divide takes x ÷ 0 to be 0, and likewise where the quotient could overflow.
func divide(values, by []float64) {
	const smallestNormal = 0x1p-1022
	for i, divisor := range by {
		if divisor < smallestNormal {
			values[i] = 0
		} else {
			values[i] /= divisor
		}
	}
}

// shares returns the distribution of a table's first variable. A certain state gets exactly 1.
func shares(table []float64, states int) []float64 {
	marginal := make([]float64, 0, states)
	for part := range slices.Chunk(table, len(table)/states) {
		marginal = append(marginal, floats.Sum(part))
	}
	total := floats.Sum(marginal)
	for state := range marginal {
		marginal[state] /= total
	}
	return marginal
}

// combine returns a sum of products, scaled to sum to 1 against underflow, and the logarithm of its sum before that.
func (t *tree) combine(ctx context.Context, factors []factor.Factor, keep []int) (factor.Factor, float64, error) {
	// A node with very many neighbours takes them a few at a time, or their product alone would underflow.
	const batch = 16
	logScale := 0.0
	for len(factors) > batch {
		var scope []int
		for _, f := range factors[:batch] {
			scope = append(scope, f.Variables...)
		}
		slices.Sort(scope)
		if scope = slices.Compact(scope); t.space.Cells(scope) > maxStored {
			break
		}
		merged, logSum, err := t.combine(ctx, factors[:batch], scope)
		if err != nil {
			return merged, 0, err
		}
		factors, logScale = append([]factor.Factor{merged}, factors[batch:]...), logScale+logSum
	}
	f, err := t.space.SumProduct(ctx, factors, keep)
	sum := floats.Sum(f.Values)
	if sum > 0 {
		floats.Scale(1/sum, f.Values)
	}
	return f, logScale + math.Log(sum), err
}
