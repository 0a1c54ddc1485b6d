package belieffile

import (
	"slices"

	"credence/engine/internal/base/names"
	"credence/engine/internal/graph/dag"
)

// unseen returns the confounded pairs and the variables that decided which rows are in the table: those that the file states
// and, in a network, those that its unmeasured variables imply. A name in a list that the table lacks is more likely a slip.
//
// A selected node that is a column stands for itself, and any other for its nearest measured causes. If it also shares an unmeasured
// cause with a variable, then among the chosen rows that variable shares one with all else that the selection depends on.
func (g *Graph) unseen(measured map[string]string) (confounded []names.Arc, selectedBy []string) {
	if g.Network == nil {
		return g.confounded, g.selected
	}
	selection := len(g.Variables)
	graph, unmeasured := dag.New(selection+1, g.Network.Graph().Arcs()...), dag.NewSet(selection+1)
	for v, name := range g.Variables {
		if measured[name] == "" {
			unmeasured.Add(v)
		}
	}
	for _, v := range g.Network.Selected {
		if unmeasured.Has(v) { // it is the same in every row, so it passes nothing on
			for _, child := range slices.Collect(graph.Children(v).All()) {
				graph.Remove(v, child)
			}
		}
		graph.Add(v, selection)
	}
	projected, shared := graph.Project(g.Network.Confounded, unmeasured)
	var pairs []dag.Arc
	dependsOn := slices.Clone(projected.Parents(selection))
	for _, pair := range shared {
		if pair.To != selection {
			pairs = append(pairs, pair)
			continue
		}
		for _, other := range dependsOn {
			if other != pair.From {
				pairs = append(pairs, dag.Arc{From: other, To: pair.From})
			}
		}
		dependsOn = append(dependsOn, pair.From)
	}
	variables := names.List(g.Variables)
	return variables.Arcs(dag.Pairs(pairs)...), variables.Of(projected.Parents(selection))
}
