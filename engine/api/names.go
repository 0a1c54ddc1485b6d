package api

import (
	"fmt"
	"math"
	"strings"

	"github.com/agnivade/levenshtein"

	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
)

// names translates between the names of variables and the engine's indices.
type names struct {
	list  []string
	index map[string]int
}

func newNames(list []string) names {
	n := names{list, make(map[string]int, len(list))}
	for v, name := range list {
		n.index[name] = v
	}
	return n
}

func namesOf(variables []dataset.Variable) names { return newNames(dataset.Names(variables)) }

// find returns the index of a name. Letter case matters only where it tells two variables apart.
func (n names) find(name string) (int, error) {
	if v, ok := n.index[name]; ok {
		return v, nil
	}
	var alike []int
	for v, candidate := range n.list {
		if strings.EqualFold(name, candidate) {
			alike = append(alike, v)
		}
	}
	if len(alike) == 1 {
		return alike[0], nil
	}
	return 0, fmt.Errorf("there is no variable “%s” (the nearest is “%s”)", name, nearest(name, n.list))
}

func nearest(word string, candidates []string) string {
	const compared = 200 // bytes; the distance takes quadratic time
	clip := func(s string) string { return strings.ToLower(s[:min(len(s), compared)]) }
	best, shortest := "", math.MaxInt
	for _, candidate := range candidates {
		if distance := levenshtein.ComputeDistance(clip(word), clip(candidate)); distance < shortest {
			best, shortest = candidate, distance
		}
	}
	return best
}

func (n names) findArc(arc Arc) (dag.Arc, error) {
	from, err := n.find(arc.From)
	if err != nil {
		return dag.Arc{}, err
	}
	to, err := n.find(arc.To)
	if err == nil && from == to {
		err = fmt.Errorf("“%s” cannot cause itself", arc.From)
	}
	return dag.Arc{From: from, To: to}, err
}

func (n names) findArcs(arcs []Arc) (found []dag.Arc, err error) {
	found = make([]dag.Arc, len(arcs))
	for i, arc := range arcs {
		if found[i], err = n.findArc(arc); err != nil {
			return nil, refuse("In the arc %s → %s, %v.", arc.From, arc.To, err)
		}
	}
	return found, nil
}

func (n names) all(indices []int) []string {
	return mapped(indices, func(v int) string { return n.list[v] })
}

func (n names) arc(arc dag.Arc) Arc { return Arc{n.list[arc.From], n.list[arc.To]} }

func (n names) arcs(arcs []dag.Arc) []Arc { return mapped(arcs, n.arc) }

// mapped never returns nil, which JSON would write as null.
func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
