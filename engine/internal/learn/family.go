package learn

import (
	"cmp"
	"context"
	"slices"

	"credence/engine/internal/score"
)

const maxFamilyRows = 32

// Family is the part of the data score that belongs to one variable, cut short to its commonest rows.
type Family struct {
	score.Breakdown
	Omitted, Unseen, Parameters int
	OmittedFit                  float64
}

// Family breaks down the score of a child whose parents come from a graph that passes Check.
func (t *Task) Family(ctx context.Context, child int, parents []int) Family {
	f, configurations := Family{Breakdown: t.scorer(ctx).Breakdown(child, parents)}, int(t.Data.Configurations(parents))
	f.Unseen, f.Parameters = configurations-len(f.Rows), configurations*(t.Data.States(child)-1)
	if len(f.Rows) > maxFamilyRows {
		slices.SortStableFunc(f.Rows, func(a, b score.Row) int { return cmp.Compare(b.Size, a.Size) })
		for _, row := range f.Rows[maxFamilyRows:] {
			f.Omitted, f.OmittedFit = f.Omitted+1, f.OmittedFit+row.Fit
		}
		f.Rows = f.Rows[:maxFamilyRows]
	}
	return f
}
