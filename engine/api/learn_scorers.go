package api

import (
	"context"
	"fmt"

	"credence/engine/internal/belief"
	"credence/engine/internal/dataset"
	"credence/engine/internal/impute"
	"credence/engine/internal/names"
	"credence/engine/internal/progress"
	"credence/engine/internal/score"
)

// scorers holds the score caches of one table, in the canonical order of its columns.
type scorers struct {
	names names.Index
	kind  score.Kind
	// asRead may be asked for the table's shape, but can score only if no cell is missing.
	asRead     *score.Scorer
	incomplete bool
	// Filling in the missing cells takes the beliefs into account, so the data alone have a filling of their own.
	informed, uninformed latest[string, *score.Scorer]
}

type scorersKey struct {
	data  *dataset.Dataset
	score string
	iss   float64
}

func (e *Engine) scorersOf(data *dataset.Dataset, p plan) *scorers {
	s, _ := e.scorers.get(scorersKey{data, p.Score, p.ISS}, func() (*scorers, error) {
		return newScorers(data.Canonical(), p.score(p.ISS)), nil
	})
	return s
}

func newScorers(canonical *dataset.Dataset, kind score.Kind) *scorers {
	return &scorers{
		names: indexOf(canonical.Variables()), kind: kind,
		asRead: score.New(canonical, kind), incomplete: canonical.Incomplete(),
	}
}

// given returns a scorer of the table with its missing cells accounted for.
func (s *scorers) given(ctx context.Context, k *belief.Knowledge, seed uint64) *score.Scorer {
	if !s.incomplete {
		return s.asRead
	}
	cache := &s.informed
	if k.Empty() {
		cache = &s.uninformed
	}
	scorer, _ := cache.get(fmt.Sprint(seed, k.Beliefs, k.Tier), func() (*score.Scorer, error) {
		completed := impute.Complete(ctx, s.asRead.Data, k, seed, func() {
			progress.Tell(ctx, func() progress.Report { return progress.Report{Stage: "Estimating the missing cells"} })
		})
		return score.New(completed, s.kind), ctx.Err() // a stopped filling serves once and is not kept
	})
	return scorer
}
