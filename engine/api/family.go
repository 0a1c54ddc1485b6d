package api

import (
	"context"
	"slices"
)

// sketch scores a drawing under the rules that a search obeys.
func (e *Engine) sketch(ctx context.Context, request SketchRequest) (Sketch, error) {
	request.Start = request.Arcs
	t, err := e.task(ctx, request.forOneGraph())
	if err == nil && request.Strict {
		err = refusal(t.CheckDrawing(t.Start))
	}
	if err != nil {
		return Sketch{}, err
	}
	g, err := withBackground(ctx, t, t.Repair(t.Start))
	if err != nil {
		return Sketch{}, refusal(err)
	}
	return Sketch{nameArcs(t.Names, g.Arcs()), scoreOf(t.Evaluate(ctx, g))}, nil
}

// family breaks down the part of Score's data term that belongs to one variable.
func (e *Engine) family(ctx context.Context, request FamilyRequest) (Family, error) {
	t, g, err := e.taskWithGraph(ctx, request.forOneGraph(), request.Arcs)
	if err != nil {
		return Family{}, err
	}
	child, err := t.Names.Find(request.Child)
	if err != nil {
		return Family{}, refuse("No counts can be shown, as %v.", err)
	}
	parents := slices.Sorted(slices.Values(g.Parents(child)))
	f := t.Family(ctx, child, parents)
	family := Family{
		Child: Variable(t.Data.Columns[child].Variable), Parents: t.Names.Of(parents),
		Omitted: f.Omitted, OmittedFit: f.OmittedFit, Unseen: f.Unseen, Parameters: f.Parameters,
		Filled: t.Data.Incomplete(), Fit: f.Fit, Penalty: f.Penalty, Total: f.Total, Score: t.Score.Label,
		Rows: []FamilyRow{}, Parts: (*FamilyParts)(f.Parts),
	}
	for _, row := range f.Rows {
		given := make([]string, len(parents))
		for i, p := range parents {
			given[i] = t.Data.Columns[p].States[row.Given[i]]
		}
		family.Rows = append(family.Rows, FamilyRow{given, row.Counts, row.Fit})
	}
	return family, nil
}
