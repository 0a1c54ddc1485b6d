package api

import (
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
)

func indexOf(variables []dataset.Variable) names.Index {
	return names.NewIndex(dataset.Names(variables))
}

func indexWith(variables, aside []string) names.Index {
	index := names.NewIndex(variables)
	index.Aside = aside
	return index
}

func findArcs(index names.Index, arcs []Arc) (found []dag.Arc, err error) {
	found = make([]dag.Arc, len(arcs))
	for i, arc := range arcs {
		if found[i], err = index.FindArc(names.Arc(arc)); err != nil {
			return nil, refuse("In the arc %s → %s, %v.", arc.From, arc.To, err)
		}
	}
	return found, nil
}

func nameArc(index names.Index, arc dag.Arc) Arc { return Arc(index.Arc(arc)) }

// nameArcs leaves out the background of a series, and tells a link with a lag from the past.
func nameArcs(index names.Index, arcs []dag.Arc) []Arc {
	named := []Arc{}
	for _, arc := range arcs {
		if arc.To >= len(index.Present()) {
			arc = arc.Reversed()
		}
		if index.Shows(arc) {
			named = append(named, nameArc(index, arc))
		}
	}
	return named
}

// arcsFrom keeps nil, for the lists that JSON leaves out.
func arcsFrom(named []names.Arc) (arcs []Arc) {
	for _, arc := range named {
		arcs = append(arcs, Arc(arc))
	}
	return arcs
}

func named(arcs []Arc) []names.Arc {
	return lists.Map(arcs, func(arc Arc) names.Arc { return names.Arc(arc) })
}
