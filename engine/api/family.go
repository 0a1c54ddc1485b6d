package api

import (
	"cmp"
	"context"
	"slices"

	"credence/engine/internal/dag"
	"credence/engine/internal/score"
)

const maxFamilyRows = 32

// sketch scores a drawing under the rules that a search obeys.
func (e *Engine) sketch(ctx context.Context, request SketchRequest) (Sketch, error) {
	request.Settings.Search, request.Start = "hc", request.Arcs
	t, err := e.task(ctx, request.LearnRequest)
	if err != nil {
		return Sketch{}, err
	}
	g := t.Repair(t.Start)
	if request.Strict {
		if _, err := t.graph(request.Arcs); err != nil {
			return Sketch{}, err
		}
		if i := slices.IndexFunc(t.Start, func(a dag.Arc) bool { return !g.Has(a.From, a.To) }); i >= 0 {
			return Sketch{}, t.refuseDropped(t.Start[i])
		}
	}
	t.fill(ctx)
	return Sketch{nameArcs(t.names, g.Arcs()), scoreOf(t.Evaluate(g).Score)}, nil
}

// refuseDropped explains why no search would keep an arc of a legal graph.
func (t *task) refuseDropped(dropped dag.Arc) error {
	arc := nameArc(t.names, dropped)
	err := refuse("“%s” would have more parents than the limit of %d. Remove one, or raise “Most parents”.", arc.To, t.MaxParents)
	if !t.MayLearn(dropped.From, dropped.To) {
		err = refuse("“%s” or “%s” has the same value in every row, so an arc between them explains nothing.", arc.From, arc.To)
	}
	err.Arcs = []Arc{arc}
	return err
}

// family breaks down the part of Score's data term that belongs to one variable.
func (e *Engine) family(ctx context.Context, request FamilyRequest) (Family, error) {
	request.Settings.Search = "hc"
	t, err := e.task(ctx, request.LearnRequest)
	if err != nil {
		return Family{}, err
	}
	g, err := t.graph(request.Arcs)
	if err != nil {
		return Family{}, err
	}
	child, err := t.names.Find(request.Child)
	if err != nil {
		return Family{}, refuse("No counts can be shown, as %v.", err)
	}
	t.fill(ctx)
	data, parents := t.Scorer.Data, slices.Sorted(slices.Values(g.Parents(child)))
	b, configurations := t.Scorer.Breakdown(child, parents), int(data.Configurations(parents))
	shown, omitted := commonest(b.Rows)
	family := Family{
		Child:   Variable(data.Columns[child].Variable),
		Parents: t.names.Of(parents),
		Omitted: len(omitted), Unseen: configurations - len(b.Rows), Parameters: configurations * (data.States(child) - 1),
		Filled: t.scorers.incomplete, Fit: b.Fit, Penalty: b.Penalty, Total: b.Total,
		Score: scores[slices.IndexFunc(scores, func(o option[scoreMaker]) bool { return o.name == t.Settings.Score })].label,
	}
	for _, row := range shown {
		given := make([]string, len(parents))
		for i, p := range parents {
			given[i] = data.Columns[p].States[row.Given[i]]
		}
		family.Rows = append(family.Rows, FamilyRow{given, row.Counts, row.Fit})
	}
	for _, row := range omitted {
		family.OmittedFit += row.Fit
	}
	return family, nil
}

// commonest cuts a long table short.
func commonest(rows []score.Row) (shown, omitted []score.Row) {
	if len(rows) <= maxFamilyRows {
		return rows, nil
	}
	slices.SortStableFunc(rows, func(a, b score.Row) int { return cmp.Compare(b.Size, a.Size) })
	return rows[:maxFamilyRows], rows[maxFamilyRows:]
}
