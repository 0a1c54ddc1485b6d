package mixed

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/network"
	"credence/engine/internal/model/regress"
	"credence/engine/internal/model/score"
)

// Imputer draws the missing cells of one variable of a [View], from the rows that show it.
type Imputer struct {
	// Scorer rates the variable's families in those rows.
	*score.Scorer
	rater *rater
	child int
	// rising lists the rows by the variable's score, and ofState holds one in each state.
	rising, ofState []int
}

// NewImputer takes the rows that show a variable, with their other cells filled in.
func NewImputer(observed *dataset.Dataset, child int) *Imputer {
	column := observed.Columns[child]
	observed = observed.With(lists.Map(observed.Columns, func(c *dataset.Column) *dataset.Column {
		return &dataset.Column{Variable: c.Variable, Codes: c.Codes, Scale: c.Scale, Values: c.Values}
	}))
	m := &Imputer{rater: newRater(observed), child: child, rising: make([]int, observed.Rows), ofState: make([]int, len(column.States))}
	m.Scorer = score.Under(observed, func(*dataset.Dataset) score.Rater { return m.rater })
	for row, code := range column.Codes {
		m.rising[row], m.ofState[code] = row, row
	}
	slices.SortStableFunc(m.rising, func(a, b int) int { return cmp.Compare(regress.ScoreAt(column, a), regress.ScoreAt(column, b)) })
	return m
}

// Donor gives the observed row whose cell stands at the quantile u of what a row of another table may lack.
type Donor func(columns []*dataset.Column, row int, u float64) int

// Draw draws a form of the variable's family, and its coefficients.
func (m *Imputer) Draw(parents []int, random *rand.Rand) Donor {
	var drawn *Regression
	if len(parents) > 0 {
		drawn = m.rater.drawRegression(m.child, parents, random)
	}
	column := m.Data.Columns[m.child]
	switch {
	case drawn == nil:
		return m.byTable(parents)
	case column.Scale != dataset.Numeric:
		return func(columns []*dataset.Column, row int, u float64) int {
			return m.ofState[network.Draw(sharesOf(drawn.stateLogs(columns, row)), u)]
		}
	}
	return func(columns []*dataset.Column, row int, u float64) int {
		z := floats.Dot(drawn.coefficients[0], drawn.inputsAt(columns, row)) + distuv.UnitNormal.Quantile(u)/math.Sqrt(drawn.precisions[0])
		at := func(place int) float64 { return drawn.outputs[0].Of(column.Values[m.rising[place]]) }
		place, _ := slices.BinarySearchFunc(m.rising, z, func(row int, z float64) int { return cmp.Compare(drawn.outputs[0].Of(column.Values[row]), z) })
		if place == len(m.rising) || place > 0 && z-at(place-1) < at(place)-z {
			place--
		}
		return m.rising[place]
	}
}

// byTable takes a donor whose parents have the same states or, as if from one more row, any.
func (m *Imputer) byTable(parents []int) Donor {
	configuration := func(columns []*dataset.Column, row int) (index int) {
		for _, p := range parents {
			index = index*len(columns[p].States) + int(columns[p].Codes[row])
		}
		return index
	}
	alike := map[int]*weightedRows{}
	var all weightedRows
	for _, row := range m.rising {
		key := configuration(m.Data.Columns, row)
		alike[key] = cmp.Or(alike[key], &weightedRows{})
		alike[key].add(row, m.Data.Weight(row))
		all.add(row, m.Data.Weight(row))
	}
	return func(columns []*dataset.Column, row int, u float64) int {
		own := cmp.Or(alike[configuration(columns, row)], &weightedRows{})
		if place := u * (own.total + 1); place < own.total {
			return own.at(place)
		}
		return all.at((u*(own.total+1) - own.total) * all.total)
	}
}

// weightedRows lays rows end to end, each as long as its cases.
type weightedRows struct {
	rows  []int
	ends  []float64
	total float64
}

func (w *weightedRows) add(row int, cases float64) {
	w.total += cases
	w.rows, w.ends = append(w.rows, row), append(w.ends, w.total)
}

func (w *weightedRows) at(place float64) int {
	i, _ := slices.BinarySearch(w.ends, place)
	return w.rows[min(i, len(w.rows)-1)]
}
