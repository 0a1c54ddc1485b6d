package infer

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/factor"
)

// tree is a junction tree on which messages pass as in Shenoy and Shafer (1990),
// so that only separators have tables. Children come before their parents, and
// a last node, the root, holds the variables that were not eliminated.
type tree struct {
	space    factor.Space
	cliques  []clique
	own      [][]factor.Factor // the factors placed at each node
	children [][]int
	up       []factor.Factor // each clique's message to its parent
	// root is the posterior of the kept variables.
	root        factor.Factor
	logEvidence float64
}

// collect builds a tree and passes messages towards its root.
func collect(space factor.Space, factors []factor.Factor, keep []int) (*tree, error) {
	cliques, err := triangulate(space, factors, keep)
	if err != nil {
		return nil, err
	}
	root := len(cliques)
	t := &tree{space: space, cliques: cliques, own: make([][]factor.Factor, root+1), children: make([][]int, root+1)}
	node := slices.Repeat([]int{root}, len(space))
	for i, c := range cliques {
		node[c.variable] = i
	}
	home := func(variables []int) int {
		first := root
		for _, v := range variables {
			first = min(first, node[v])
		}
		return first
	}
	for _, f := range factors {
		at := home(f.Variables)
		t.own[at] = append(t.own[at], f)
	}
	for i, c := range cliques {
		message, logSum := t.combine(t.inputs(i, -1), c.separator)
		t.up, t.logEvidence = append(t.up, message), t.logEvidence+logSum
		parent := home(c.separator)
		t.children[parent] = append(t.children[parent], i)
	}
	var logSum float64
	t.root, logSum = t.combine(t.inputs(root, -1), keep)
	if t.logEvidence += logSum; math.IsInf(t.logEvidence, -1) {
		return nil, ErrImpossible
	}
	return t, nil
}

// distribute passes messages back in a tree that keeps no variable, and returns every marginal.
func (t *tree) distribute() [][]float64 {
	marginals, down := make([][]float64, len(t.space)), make([][]factor.Factor, len(t.cliques))
	for i, c := range slices.Backward(t.cliques) {
		for _, child := range t.children[i] {
			message, _ := t.combine(append(t.inputs(i, child), down[i]...), t.cliques[child].separator)
			down[child] = []factor.Factor{message}
		}
		marginal, _ := t.combine(append(t.inputs(i, -1), down[i]...), []int{c.variable})
		marginals[c.variable], down[i] = marginal.Values, nil
	}
	return marginals
}

// inputs returns a node's factors and the messages of all its children but one.
func (t *tree) inputs(node, except int) []factor.Factor {
	inputs := slices.Clone(t.own[node])
	for _, child := range t.children[node] {
		if child != except {
			inputs = append(inputs, t.up[child])
		}
	}
	return inputs
}

// combine returns a sum of products, scaled to sum to 1 against underflow, and the logarithm of its sum before that.
func (t *tree) combine(factors []factor.Factor, keep []int) (factor.Factor, float64) {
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
		merged, logSum := t.combine(factors[:batch], scope)
		factors, logScale = append([]factor.Factor{merged}, factors[batch:]...), logScale+logSum
	}
	f := t.space.SumProduct(factors, keep)
	sum := floats.Sum(f.Values)
	if sum > 0 {
		floats.Scale(1/sum, f.Values)
	}
	return f, logScale + math.Log(sum)
}
