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

// findGaps returns nil if no cell is missing.
func (t *Table) findGaps() *posterior.Gaps {
	if t.complete != nil {
		return nil
	}
	incomplete := t.incomplete()
	count, widest := incomplete.Missing()
	const fewGaps = 0.05 // of the rows: too few for the imputation's own model to sway the result
	gaps := &posterior.Gaps{
		Count: count, Widest: widest,
		Chained: t.regresses && float64(widest) <= fewGaps*float64(t.scored.Observations()),
	}
	if gaps.Chained {
		incomplete = incomplete.Spread()
	} else {
		gaps.Hidden = incomplete.Hidden()
	}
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
	return fmt.Sprint(t.Settings.Seed, t.Knowledge.All(), t.Knowledge.Tier)
}

func reportFilling(ctx context.Context) func() {
	return func() {
		progress.Tell(ctx, func() progress.Report { return progress.Report{Stage: "Estimating the missing cells"} })
	}
}
