package api

import (
	"context"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/structure/posterior"
)

// glance gives a provisional picture. It has no bearing on any result. When ctx ends, it returns what it has.
func (e *Engine) glance(ctx context.Context, request GlanceRequest) (Glance, error) {
	t, err := e.task(ctx, request.LearnRequest)
	if err != nil || !t.Method.Averages {
		return Glance{[]LikelyArc{}}, err
	}
	if request.Earlier == nil {
		return Glance{nameLinks(t.Names, t.Glance(ctx))}, nil
	}
	request.Knowledge = request.Earlier.Knowledge
	earlier, err := e.task(ctx, request.LearnRequest)
	if err != nil {
		return Glance{}, err
	}
	arcs, err := findArcs(t.Names, lists.Map(request.Earlier.Arcs, func(a LikelyArc) Arc { return a.Arc }))
	if err != nil {
		return Glance{}, err
	}
	learned := make([]posterior.Link, len(arcs))
	for i, arc := range arcs {
		learned[i] = posterior.Link{Arc: arc, Probability: request.Earlier.Arcs[i].Probability}
	}
	return Glance{nameLinks(t.Names, t.Revise(ctx, earlier, learned))}, nil
}

func nameLinks(index names.Index, links []posterior.Link) []LikelyArc {
	named := []LikelyArc{}
	for _, link := range links {
		if link.To >= len(index.Present()) { // a link with a lag is told from the past
			link.Arc = link.Reversed()
		}
		if index.Shows(link.Arc) {
			named = append(named, LikelyArc{nameArc(index, link.Arc), rounded(link.Probability), link.Oriented})
		}
	}
	return named
}
