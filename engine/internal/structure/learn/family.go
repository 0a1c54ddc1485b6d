package learn

import (
	"cmp"
	"context"
	"slices"

	"credence/engine/internal/model/score"
)

const maxFamilyRows = 32

// Family is the part of the data score that belongs to one variable, cut short to its commonest rows.
type Family struct {
	score.Breakdown
	Omitted, Unseen, Parameters int
	OmittedFit                  float64
	// Parts takes the place of the rows under a score that is not made of counts.
	Parts *FamilyParts
}

// FamilyParts is the score of the child alone, and what each parent adds to those before it.
type FamilyParts struct {
	Alone float64
	Gains []float64
}

// Family breaks down the score of a child whose parents come from a graph that passes Check.
func (t *Task) Family(ctx context.Context, child int, parents []int) Family {
	scorer := t.scorer(ctx)
	if !scorer.Counts() {
		parts, total := &FamilyParts{Alone: scorer.Family(child, nil), Gains: make([]float64, len(parents))}, scorer.Family(child, parents)
		for i := range parents {
			parts.Gains[i] = scorer.Family(child, parents[:i+1]) - scorer.Family(child, parents[:i])
		}
		return Family{Breakdown: score.Breakdown{Fit: total, Total: total}, Parts: parts}
	}
	f, configurations := Family{Breakdown: scorer.Breakdown(child, parents)}, int(t.Data.Configurations(parents))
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
