package learn

import (
	"encoding/binary"
	"fmt"
	"hash/crc64"
	"slices"
	"sync"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/memo"
	"credence/engine/internal/base/names"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/mixed"
	"credence/engine/internal/model/score"
	"credence/engine/internal/model/strength"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/chains"
	"credence/engine/internal/structure/impute"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/registry"
	"credence/engine/internal/structure/search"
)

// Table is a dataset with its caches under one score. It serves any number of tasks, one at a time.
type Table struct {
	// Data is the table as read, and as [dataset.Dataset.Arranged] leaves it. Cells may be missing.
	Data  *dataset.Dataset
	Names names.Index
	Gauge *strength.Gauge

	// scored is the table as the score sees it.
	scored     *dataset.Dataset
	model      score.Model
	shape      *score.Shape
	regresses  bool
	complete   *score.Scorer // nil if a cell is missing
	checksum   func() uint64
	incomplete func() *impute.Incomplete
	gaps       func() *posterior.Gaps
	lastRun    chains.Memory
	searched   memo.Latest[string, Result]
	// roughScorer serves provisional pictures alone.
	roughScorer func() search.Scorer
	// Structural EM takes the beliefs into account, so its results are kept by those.
	filled memo.Latest[string, filled]
	// regressed is the same table under regressions. It is nil unless the score reads categories alone, and has those in reserve.
	regressed func() *Table
}

// NewTable readies a dataset for the plan's score, or refuses one that the score cannot read.
func NewTable(p registry.Plan, data *dataset.Dataset) (*Table, error) {
	data = data.Arranged()
	if data.Rows == 0 {
		return nil, fault.New("No row has another one %s before it, so “%s” makes no series. Take the role of time from it.", data.Time.Unit, data.Time.Name)
	}
	chosen, scored := p.Score.Value, data
	if chosen.View != nil {
		var err error
		if scored, err = chosen.View(data); err != nil {
			return nil, err
		}
	}
	t := newTable(data, scored, chosen.Model(p.Settings.ISS), chosen.Regresses && mixed.Regresses(scored))
	if chosen.Regresses && !t.regresses {
		t.regressed = sync.OnceValue(func() *Table {
			other := newTable(data, scored, mixed.Regressions, true)
			other.Names = t.Names // which the caller may have added to
			return other
		})
	}
	return t, nil
}

func newTable(data, scored *dataset.Dataset, model score.Model, regresses bool) *Table {
	t := &Table{
		Data: data, Names: data.Index(), Gauge: strength.NewGauge(data),
		scored: scored, model: model, shape: score.ShapeUnder(scored, model), regresses: regresses,
	}
	if !data.Incomplete() {
		t.complete = score.Under(scored, model)
	}
	t.incomplete = sync.OnceValue(func() *impute.Incomplete { return impute.NewIncomplete(scored, model, regresses) })
	t.checksum, t.gaps = sync.OnceValue(t.sumCells), sync.OnceValue(t.findGaps)
	t.roughScorer = sync.OnceValue(t.scoreRoughly)
	return t
}

// holding returns the table under a score that suits the graph that hard rules demand. Counts say little of parents
// with more configurations than there are rows, so regressions then join in. They do so for every family: if they
// came in only above some size, a family just below it would gain by any further parent, however idle.
func (t *Table) holding(demanded *dag.Graph) *Table {
	for v := 0; v < demanded.Len() && t.regressed != nil; v++ {
		if parents := demanded.Parents(v); t.scored.Configurations(parents) > float64(t.scored.Observations()) || !t.shape.Allows(v, parents) {
			return t.regressed()
		}
	}
	return t
}

// sumCells is a checksum of all that a score reads, and of the order of computed columns.
func (t *Table) sumCells() uint64 {
	sum := crc64.New(crc64.MakeTable(crc64.ECMA))
	write := func(cells any) { _ = binary.Write(sum, binary.LittleEndian, cells) } // a hash takes any slice of numbers
	write(t.scored.Cases)
	if t.scored.Groups != nil {
		write(t.scored.Groups.Of)
	}
	for _, column := range t.scored.Columns {
		for _, cells := range []any{column.Codes, column.Values, column.Set, uint8(column.Scale)} {
			write(cells)
		}
	}
	for _, c := range t.computed() {
		write(fmt.Append(nil, c))
	}
	return sum.Sum64()
}

// layout says what the roles of the table mean for a graph.
func (t *Table) layout() belief.Layout {
	layout := belief.Layout{Present: t.Data.Present(), Lags: t.Names.Lags()}
	if t.Data.Groups != nil {
		layout.OfGroup = t.Data.Groups.Own
	}
	return layout
}

// computed lists the columns that were computed from others.
func (t *Table) computed() (computed []belief.Computed) {
	for v, column := range t.Data.Columns {
		if column.Sources != nil {
			sources := lists.Map(column.Sources, func(name string) int { return slices.Index(t.Names.List, name) })
			computed = append(computed, belief.Computed{Variable: v, Sources: slices.DeleteFunc(sources, func(s int) bool { return s < 0 })})
		}
	}
	return computed
}

// Compelled is [dag.Compelled] for a table that may hold experiments. Setting one end of
// an arc, and not the other, tells its direction (Hauser and Bühlmann, 2012).
func (t *Table) Compelled(g *dag.Graph, known ...dag.Arc) *dag.Graph {
	tested := slices.DeleteFunc(g.Arcs(), func(a dag.Arc) bool { return !t.Tested(a) || slices.Contains(known, a) })
	return dag.Compelled(g, append(tested, known...)...)
}

// Tested reports whether an experiment set one end of a link in rows where the other was free.
func (t *Table) Tested(link dag.Arc) bool { return t.Data.SetApart(link.From, link.To) }

// Strengths measures each of a child's parents, given the others.
func (t *Table) Strengths(child int, parents []int) []float64 {
	if len(parents) == 0 {
		return nil
	}
	return lists.Map(parents, t.Gauge.Family(child, parents).Strength)
}
