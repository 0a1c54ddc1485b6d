package dataset

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
)

// Roles say how the rows belong together. Each is nil where no column has it, and a column that has one is no variable.
type Roles struct {
	Groups  *Groups
	Time    *Time
	Weights *Weights
}

// Groups are the plots, patients or sites that rows come from.
type Groups struct {
	Name string
	// Of holds each row's group, from 0 up to Count.
	Of    []int32
	Count int
	// Own marks the variables that belong to the group, being the same in all its rows. [Dataset.Arranged] sets it.
	Own []bool
}

// Time places the rows of each group, or of the whole table, in a series. No two rows of a group have the same step.
type Time struct {
	Name string
	// Step holds each row's time, in whole steps from the earliest. Unit names one step, such as "week".
	Step []int32
	Unit string
	// Season is the number of steps in a year, or 0 if there is no yearly cycle to allow for.
	Season float64
	// Lags is how many steps back a cause may lie, at least 1.
	Lags int
	// Present is the number of variables that the table had before [Dataset.Arranged] added their past.
	Present int
}

// Weights say how much of a population each row stands for. None is negative, and their scale means nothing.
type Weights struct {
	Name string
	Of   []float64
}

// Pick returns the roles of some rows.
func (r Roles) Pick(rows []int) Roles {
	if r.Groups != nil {
		r.Groups = new(*r.Groups)
		r.Groups.Of = picked(r.Groups.Of, rows)
	}
	if r.Time != nil {
		r.Time = new(*r.Time)
		r.Time.Step = picked(r.Time.Step, rows)
	}
	if r.Weights != nil {
		r.Weights = &Weights{r.Weights.Name, picked(r.Weights.Of, rows)}
	}
	return r
}

// Weighted returns the table with its survey weights counted in each row's [Dataset.Weight]. They are
// scaled to sum to the effective sample size (Kish, 1965), so that the table never seems larger than it is.
func (d *Dataset) Weighted() *Dataset {
	if d.Weights == nil || d.survey != nil {
		return d
	}
	var sum, squares float64
	for row, weight := range d.Weights.Of {
		sum, squares = sum+d.Weight(row)*weight, squares+d.Weight(row)*weight*weight
	}
	weighted := d.With(d.Columns)
	weighted.survey = floats.ScaleTo(make([]float64, d.Rows), sum/squares, d.Weights.Of)
	return weighted
}

// SurveyWeight is 1, unless the table is [Dataset.Weighted].
func (d *Dataset) SurveyWeight(row int) float64 {
	if d.survey == nil {
		return 1
	}
	return d.survey[row]
}

// BelongsToGroup reports whether a variable of an arranged table is the same in all rows of each group.
func (d *Dataset) BelongsToGroup(v int) bool {
	return d.Groups != nil && v < len(d.Groups.Own) && d.Groups.Own[v]
}

// isSameWithinGroups passes over missing cells.
func (d *Dataset) isSameWithinGroups(column *Column) bool {
	first := slices.Repeat([]int{-1}, d.Groups.Count)
	for row, group := range d.Groups.Of {
		switch other := first[group]; {
		case column.Codes[row] == Missing:
		case other < 0:
			first[group] = row
		case column.Codes[row] != column.Codes[other] || column.Values != nil && column.Values[row] != column.Values[other]:
			return false
		}
	}
	return true
}

// RowsOfGroups lists the rows of each group that has any.
func (d *Dataset) RowsOfGroups() [][]int {
	rows := make([][]int, d.Groups.Count)
	for row, group := range d.Groups.Of {
		rows[group] = append(rows[group], row)
	}
	return slices.DeleteFunc(rows, func(own []int) bool { return own == nil })
}

// OneRowPerGroup returns a table of independent rows. A number that varies within a group stands at the observed cell nearest its mean there, and any other cell at the first observed.
func (d *Dataset) OneRowPerGroup() *Dataset {
	groups := d.RowsOfGroups()
	return New(lists.Map(d.Columns, func(c *Column) *Column {
		rows := lists.Map(groups, c.typicalOf)
		return c.withCells(picked(c.Codes, rows), picked(c.Values, rows), nilIfNone(picked(c.Set, rows)))
	}))
}

func (c *Column) typicalOf(rows []int) int {
	observed := slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return c.Codes[row] == Missing })
	if len(observed) == 0 {
		return rows[0]
	} else if c.Values == nil {
		return observed[0]
	}
	values := picked(c.Values, observed)
	mean := floats.Sum(values) / float64(len(values))
	return observed[floats.MinIdx(lists.Map(values, func(x float64) float64 { return math.Abs(x - mean) }))]
}
