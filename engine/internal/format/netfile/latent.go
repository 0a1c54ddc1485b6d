package netfile

import (
	"fmt"
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
)

// projectLatents replaces the latent nodes of a graph without tables by the arcs and the confounded pairs that they imply.
// A selected node stays, even if it is latent too.
func (d *draft) projectLatents() {
	for _, v := range d.Selected {
		delete(d.latent, v)
	}
	if d.Confounded = dag.Pairs(d.Confounded); len(d.latent) == 0 {
		return
	}
	hidden, place := dag.NewSet(len(d.Nodes)), make([]int, len(d.Nodes))
	var measured []network.Node
	var dropped []string
	positions := map[int]Point{}
	for v, node := range d.Nodes {
		if d.latent[v] {
			hidden.Add(v)
			dropped = append(dropped, node.Name)
			continue
		}
		place[v], measured = len(measured), append(measured, node)
		if at, placed := d.Positions[v]; placed {
			positions[place[v]] = at
		}
	}
	g, pairs := d.Graph().Project(d.Confounded, hidden)
	switch line := d.lines[slices.Collect(hidden.All())[0]]; {
	case len(measured) == 0:
		d.fail(line, "every variable is latent. Take the mark off those that were measured")
	case len(g.Arcs())+len(pairs) > maxStatedArcs:
		d.fail(line, "the latent variables join more than %d pairs", maxStatedArcs)
	}
	for v := range d.Nodes {
		if !hidden.Has(v) {
			measured[place[v]].Parents = lists.Map(g.Parents(v), func(parent int) int { return place[parent] })
		}
	}
	d.Nodes, d.Positions = measured, positions
	for i, v := range d.Selected {
		d.Selected[i] = place[v]
	}
	d.Confounded = lists.Map(pairs, func(pair dag.Arc) dag.Arc { return dag.Arc{From: place[pair.From], To: place[pair.To]} })
	d.note(fmt.Sprintf("What is latent (%.200s) was replaced by the arcs and the unmeasured common causes that it implies.", strings.Join(dropped, ", ")))
}
