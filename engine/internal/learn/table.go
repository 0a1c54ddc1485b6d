package learn

import (
	"context"
	"fmt"

	"credence/engine/internal/belief"
	"credence/engine/internal/dataset"
	"credence/engine/internal/impute"
	"credence/engine/internal/memo"
	"credence/engine/internal/names"
	"credence/engine/internal/progress"
	"credence/engine/internal/score"
)

// Table is a dataset with its caches under one score. It serves any number of tasks, one at a time.
type Table struct {
	// Data is the table as read, with its columns in order of name. Cells may be missing.
	Data  *dataset.Dataset
	Names names.Index

	kind     score.Kind
	complete *score.Scorer // nil if a cell is missing
	// Filling in the missing cells takes the beliefs into account, so the data alone have a filling of their own.
	informed, uninformed memo.Latest[string, *score.Scorer]
}

// Table readies a dataset for the plan's score.
func (p Plan) Table(data *dataset.Dataset) *Table {
	data = data.Canonical()
	t := &Table{Data: data, Names: names.NewIndex(dataset.Names(data.Variables())), kind: p.Score.Value.kind(p.Settings.ISS)}
	if !data.Incomplete() {
		t.complete = score.New(data, t.kind)
	}
	return t
}

// scorer scores the table with its missing cells accounted for.
func (t *Table) scorer(ctx context.Context, k *belief.Knowledge, seed uint64) *score.Scorer {
	if t.complete != nil {
		return t.complete
	}
	cache := &t.informed
	if k.Empty() {
		cache = &t.uninformed
	}
	scorer, _ := cache.Get(fmt.Sprint(seed, k.Beliefs, k.Tier), func() (*score.Scorer, error) {
		completed := impute.Complete(ctx, t.Data, k, seed, func() {
			progress.Tell(ctx, func() progress.Report { return progress.Report{Stage: "Estimating the missing cells"} })
		})
		return score.New(completed, t.kind), ctx.Err() // a stopped filling serves once and is not kept
	})
	return scorer
}
