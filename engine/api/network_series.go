package api

import (
	"context"
	"fmt"
	"math"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/learn"
)

// withBackground gives a graph of a series the arcs that are never shown: from each variable's
// last value, and from whatever else of its own past and the calendar raises its score.
func withBackground(ctx context.Context, t *learn.Task, shown *dag.Graph) (*dag.Graph, error) {
	if t.Data.Time == nil {
		return shown, nil
	}
	g, err := t.Check(append(shown.Arcs(), t.Knowledge.Memory()...))
	if err != nil {
		return nil, err
	}
	for _, memory := range t.Knowledge.Memory() {
		child := memory.To
		for {
			best, top := g, t.Family(ctx, child, g.Parents(child)).Total
			for p := t.Data.Present(); p < t.Data.Len(); p++ {
				if !t.Knowledge.IsBackground(p, child) || g.Has(p, child) {
					continue
				}
				if larger, err := t.Check(append(g.Arcs(), dag.Arc{From: p, To: child})); err == nil {
					if score := t.Family(ctx, child, larger.Parents(child)).Total; score > top {
						best, top = larger, score
					}
				}
			}
			if best == g {
				break
			}
			g = best
		}
	}
	return g, nil
}

// unroll readies a learned network for a file, and says what the roles of its table mean for it.
func (e *Engine) unroll(ctx context.Context, fitted Fitted, doc *netfile.Document, hasTables bool) (notes []string, err error) {
	t, err := e.task(ctx, fitted.LearnRequest)
	if err != nil {
		return nil, err
	}
	if time := t.Data.Time; time != nil {
		placeBackground(doc, time.Present, time.Lags)
		dropIdleBackground(doc, time.Present)
		notes = append(notes, fmt.Sprintf("The file holds one %s, with a node for each earlier value that acts on it, such as “%s”. "+
			"Those nodes have no causes in the file, so set them all before you ask it anything.", time.Unit, doc.Nodes[min(time.Present, len(doc.Nodes)-1)].Name))
	}
	if groups := t.Data.Groups; groups != nil && hasTables {
		notes = append(notes, fmt.Sprintf("The tables say what each parent does within a “%s”, averaged over all of them. “%s” is no node in the file.", groups.Name, groups.Name))
	}
	return notes, nil
}

// placeBackground repeats the layout of the present to its left for each lag, and puts the calendar above it.
func placeBackground(doc *netfile.Document, present, lags int) {
	const gap = 200
	if len(doc.Positions) < present {
		return
	}
	left, right, top := math.Inf(1), math.Inf(-1), math.Inf(1)
	for _, at := range doc.Positions {
		left, right, top = min(left, at.X), max(right, at.X), min(top, at.Y)
	}
	for v := present; v < len(doc.Nodes); v++ {
		if place := v - present*(1+lags); place >= 0 {
			doc.Positions[v] = netfile.Point{X: left + gap*float64(place), Y: top - gap}
		} else {
			at := doc.Positions[v-present]
			doc.Positions[v] = netfile.Point{X: at.X - (right - left + gap), Y: at.Y}
		}
	}
}

// dropIdleBackground leaves out the nodes of the past and the calendar that act on nothing.
func dropIdleBackground(doc *netfile.Document, present int) {
	g, nodes, positions := doc.Graph(), doc.Nodes, doc.Positions
	doc.Nodes, doc.Positions = nil, map[int]netfile.Point{}
	places := make([]int, len(nodes))
	for v, node := range nodes {
		if v >= present && len(slices.Collect(g.Children(v).All())) == 0 {
			continue
		}
		places[v], doc.Nodes = len(doc.Nodes), append(doc.Nodes, node)
		if at, isPlaced := positions[v]; isPlaced {
			doc.Positions[places[v]] = at
		}
	}
	for v, node := range doc.Nodes {
		doc.Nodes[v].Parents = lists.Map(node.Parents, func(p int) int { return places[p] })
	}
}
