package score

import (
	"slices"

	"credence/engine/internal/data/dataset"
)

// maxPickedCells bounds the copies of a table that are kept for its experiments.
const maxPickedCells = 1 << 26

// experimental rates each child on the rows in which no experiment set it.
type experimental struct {
	data   *dataset.Dataset
	model  Model
	grid   grid
	whole  Rater
	picked map[int]Rater // by child, once needed; those set in the same rows share one
	cells  int           // the number of cells that picked holds
}

// raterOf applies a model to a dataset that may hold experiments.
func raterOf(data *dataset.Dataset, model Model) Rater {
	if !slices.ContainsFunc(data.Columns, func(c *dataset.Column) bool { return c.Set != nil }) {
		return model(data)
	}
	return &experimental{data: data, model: model, grid: gridFor(data), whole: model(data), picked: map[int]Rater{}}
}

func (e *experimental) Rate(child int, parents []int) float64 {
	return e.grid.round(e.of(child).Rate(child, parents)) // fewer rows have a finer grid
}

func (e *experimental) RateExtensions(child int, parents []int, scores []float64) {
	e.of(child).RateExtensions(child, parents, scores)
	for v, score := range scores {
		scores[v] = e.grid.round(score)
	}
}

func (e *experimental) of(child int) Rater {
	if e.data.Columns[child].Set == nil {
		return e.whole
	}
	if e.picked[child] == nil {
		rater := e.pick(child)
		e.picked[child] = rater
	}
	return e.picked[child]
}

func (e *experimental) pick(child int) Rater {
	for other, rater := range e.picked {
		if !e.data.SetApart(child, other) {
			return rater
		}
	}
	rows := e.data.Unset(child)
	if rows.Rows == 0 {
		return Kind(noEvidence).Rater(e.data)
	}
	if e.cells += rows.Rows * rows.Len(); e.cells > maxPickedCells {
		clear(e.picked)
		e.cells = 0
	}
	return e.model(rows)
}

// noEvidence rates a variable that was set in every row.
func noEvidence(*dataset.Dataset) Rule { return func(dataset.Counts) float64 { return 0 } }
