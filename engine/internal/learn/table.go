package learn

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc64"
	"math/rand/v2"
	"slices"
	"sync"

	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/impute"
	"credence/engine/internal/memo"
	"credence/engine/internal/names"
	"credence/engine/internal/posterior"
	"credence/engine/internal/progress"
	"credence/engine/internal/score"
	"credence/engine/internal/strength"
)

// Table is a dataset with its caches under one score. It serves any number of tasks, one at a time.
type Table struct {
	// Data is the table as read, with its columns in order of name. Cells may be missing.
	Data  *dataset.Dataset
	Names names.Index
	Gauge *strength.Gauge

	// scored is the table as the score sees it.
	scored    *dataset.Dataset
	model     score.Model
	regresses bool
	complete  *score.Scorer // nil if a cell is missing
	checksum  func() uint64
	gaps      func() *posterior.Gaps
	// alone is the latest finished set of chains without beliefs, which most edits of the beliefs leave valid.
	alone *chainSet
	// Structural EM takes the beliefs into account, so its results are kept by those.
	filled   memo.Latest[string, *dataset.Dataset]
	ofFilled memo.Latest[string, *score.Scorer]
}

// Table readies a dataset for the plan's score, or refuses one that the score cannot read.
func (p Plan) Table(data *dataset.Dataset) (*Table, error) {
	data = data.Canonical()
	t := &Table{Data: data, Names: names.NewIndex(dataset.Names(data.Variables())), scored: data, model: p.Score.Value.model(p.Settings.ISS)}
	t.regresses = p.Score.Value.regresses
	if view := p.Score.Value.view; view != nil {
		var err error
		if t.scored, err = view(data); err != nil {
			return nil, err
		}
	}
	if !data.Incomplete() {
		t.complete = score.Under(t.scored, t.model)
	}
	t.Gauge = strength.NewGauge(data)
	t.checksum, t.gaps = sync.OnceValue(t.sumCells), sync.OnceValue(t.findGaps)
	return t, nil
}

// sumCells is a checksum of all that a score reads.
func (t *Table) sumCells() uint64 {
	sum := crc64.New(checksums)
	write := func(cells any) { _ = binary.Write(sum, binary.LittleEndian, cells) } // a hash takes any slice of numbers
	write(t.scored.Cases)
	for _, column := range t.scored.Columns {
		for _, cells := range []any{column.Codes, column.Values, column.Set, uint8(column.Scale)} {
			write(cells)
		}
	}
	return sum.Sum64()
}

// findGaps returns nil if no cell is missing.
func (t *Table) findGaps() *posterior.Gaps {
	if t.complete != nil {
		return nil
	}
	incomplete := impute.NewIncomplete(t.scored, t.model, t.regresses)
	count, widest := incomplete.Missing()
	return &posterior.Gaps{Count: count, Widest: widest, Hidden: incomplete.Hidden(), Fill: func(saved []byte, random *rand.Rand) posterior.Filling {
		return filling{incomplete.Fill(saved, random)}
	}}
}

// compelled is [dag.Compelled] for a table that may hold experiments. Setting one end of
// an arc, and not the other, tells its direction (Hauser and Bühlmann, 2012).
func (t *Table) compelled(g *dag.Graph, known ...dag.Arc) *dag.Graph {
	tested := slices.DeleteFunc(g.Arcs(), func(a dag.Arc) bool { return !t.Data.SetApart(a.From, a.To) || slices.Contains(known, a) })
	return dag.Compelled(g, append(tested, known...)...)
}

// filling gives an [impute.Filling] the type that the sampler asks for.
type filling struct{ *impute.Filling }

func (f filling) Afresh(v int, before, after *dag.Graph, random *rand.Rand) (posterior.Filling, float64) {
	other, logOdds := f.Filling.Afresh(v, before, after, random)
	return filling{other}, logOdds
}

// Filled is the table with its missing cells accounted for, which may take a while.
func (t *Task) Filled(ctx context.Context) *dataset.Dataset {
	if t.complete != nil {
		return t.Data
	}
	filled, _ := t.filled.Get(t.fillingKey(), func() (*dataset.Dataset, error) {
		return t.fill(ctx, t.Data), ctx.Err() // a stopped filling serves once and is not kept
	})
	return filled
}

// scorer scores the table with its missing cells accounted for.
func (t *Task) scorer(ctx context.Context) *score.Scorer {
	if t.complete != nil {
		return t.complete
	}
	scorer, _ := t.ofFilled.Get(t.fillingKey(), func() (*score.Scorer, error) {
		if t.scored == t.Data {
			return score.Under(t.Filled(ctx), t.model), ctx.Err()
		}
		return score.Under(t.fill(ctx, t.scored), t.model), ctx.Err()
	})
	return scorer
}

func (t *Task) fillingKey() string {
	return fmt.Sprint(t.Settings.Seed, t.Knowledge.Beliefs, t.Knowledge.Tier)
}

func (t *Task) fill(ctx context.Context, data *dataset.Dataset) *dataset.Dataset {
	return impute.Complete(ctx, data, t.Knowledge, uint64(t.Settings.Seed), func() {
		progress.Tell(ctx, func() progress.Report { return progress.Report{Stage: "Estimating the missing cells"} })
	})
}
