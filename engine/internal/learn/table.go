package learn

import (
	"bytes"
	"context"
	"fmt"
	"hash/crc64"
	"math/rand/v2"
	"sync"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/impute"
	"credence/engine/internal/memo"
	"credence/engine/internal/names"
	"credence/engine/internal/posterior"
	"credence/engine/internal/progress"
	"credence/engine/internal/score"
)

// Table is a dataset with its caches under one score. It serves any number of tasks, one at a time.
type Table struct {
	// Data is the table as read, with its columns in order of name. Cells may be missing.
	Data  *dataset.Dataset
	Names names.Index

	kind     score.Kind
	checksum func() uint64
	gaps     func() *posterior.Gaps
	complete *score.Scorer // nil if a cell is missing
	// alone is the latest finished set of chains without beliefs, which most edits of the beliefs leave valid.
	alone *chainSet
	// Filling in the missing cells takes the beliefs into account, so the data alone have a filling of their own.
	informed, uninformed memo.Latest[string, *score.Scorer]
}

// Table readies a dataset for the plan's score.
func (p Plan) Table(data *dataset.Dataset) *Table {
	data = data.Canonical()
	t := &Table{Data: data, Names: names.NewIndex(dataset.Names(data.Variables())), kind: p.Score.Value.kind(p.Settings.ISS)}
	t.checksum = sync.OnceValue(func() (sum uint64) {
		for _, column := range data.Columns {
			sum = crc64.Update(sum, checksums, column.Codes)
		}
		return sum
	})
	t.gaps = sync.OnceValue(t.findGaps)
	if !data.Incomplete() {
		t.complete = score.New(data, t.kind)
	}
	return t
}

// findGaps returns nil if no cell is missing.
func (t *Table) findGaps() *posterior.Gaps {
	if t.complete != nil {
		return nil
	}
	count := 0
	for _, column := range t.Data.Columns {
		count += bytes.Count(column.Codes, []byte{dataset.Missing})
	}
	return &posterior.Gaps{Count: count, Hidden: impute.Hidden(t.Data), Fill: func(saved []byte, random *rand.Rand) posterior.Filling {
		return filling{impute.NewFilling(t.Data, t.kind, saved, random)}
	}}
}

// filling gives an [impute.Filling] the type that the sampler asks for.
type filling struct{ *impute.Filling }

func (f filling) Afresh(v int, before, after *dag.Graph, random *rand.Rand) (posterior.Filling, float64) {
	other, logOdds := f.Filling.Afresh(v, before, after, random)
	return filling{other}, logOdds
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
