package learn

import (
	"context"
	"fmt"
	"math/rand/v2"

	"credence/engine/internal/base/progress"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/impute"
	"credence/engine/internal/structure/posterior"
)

// isPooled reports whether one pool of imputations stands for the missing cells. Regressions are too slow to fit again for each filling,
// and a pool is near enough while few cells are missing: of the table, and of any one column.
func (t *Table) isPooled() bool {
	const ofTable, ofColumn = 0.1, 0.3
	if t.complete != nil || !t.regresses {
		return false
	}
	all, widest := t.incomplete().Missing()
	return float64(all) <= ofTable*float64(t.scored.Rows*t.scored.Present()) && float64(widest) <= ofColumn*float64(t.scored.Rows)
}

// findGaps returns nil unless the chains must draw the missing cells.
func (t *Table) findGaps() *posterior.Gaps {
	if t.complete != nil || t.isPooled() {
		return nil
	}
	incomplete := t.incomplete()
	gaps := &posterior.Gaps{Hidden: incomplete.Hidden()}
	gaps.Count, gaps.Widest = incomplete.Missing()
	gaps.Fill = func(saved []byte, random *rand.Rand) posterior.Filling {
		return filling{incomplete.Fill(saved, random)}
	}
	return gaps
}

// filling gives an [impute.Filling] the type that the sampler asks for.
type filling struct{ *impute.Filling }

func (f filling) Afresh(v int, before, after *dag.Graph, random *rand.Rand) (posterior.Filling, float64) {
	other, logOdds := f.Filling.Afresh(v, before, after, random)
	return filling{other}, logOdds
}

// filled is a table with its missing cells accounted for: as read, and ready to be scored.
type filled struct {
	data   *dataset.Dataset
	scorer *score.Scorer
}

// Filled is the table with its missing cells accounted for, which may take a while.
func (t *Task) Filled(ctx context.Context) *dataset.Dataset { return t.fill(ctx).data }

func (t *Task) scorer(ctx context.Context) *score.Scorer { return t.fill(ctx).scorer }

func (t *Task) fill(ctx context.Context) filled {
	if t.complete != nil {
		return filled{t.Data, t.complete}
	}
	// A stopped filling serves once and is not kept.
	f, _ := t.filled.Get(t.fillingKey(), func() (filled, error) {
		seed := uint64(t.Settings.Seed)
		if t.isPooled() {
			pool := t.incomplete().Pool(ctx, reportFilling(ctx))
			return filled{impute.Restore(t.Data, t.scored, pool.Stack(), 0), score.Under(pool.Data, t.model)}, ctx.Err()
		}
		if !t.regresses {
			stack := impute.ByCounts(t.Data).Complete(ctx, t.Knowledge, seed, reportFilling(ctx))
			return filled{stack, score.Under(stack, t.model)}, ctx.Err()
		}
		stack := t.incomplete().Complete(ctx, t.Knowledge, seed, reportFilling(ctx))
		return filled{impute.Restore(t.Data, t.scored, stack, seed), score.Under(stack, t.model)}, ctx.Err()
	})
	return f
}

func (t *Task) fillingKey() string {
	if t.isPooled() {
		return ""
	}
	return fmt.Sprint(t.Settings.Seed, t.Knowledge.All(), t.Knowledge.Tier)
}

func reportFilling(ctx context.Context) func() {
	return func() {
		progress.Tell(ctx, func() progress.Report { return progress.Report{Stage: "Estimating the missing cells"} })
	}
}
