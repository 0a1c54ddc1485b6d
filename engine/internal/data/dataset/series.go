package dataset

import (
	"cmp"
	"math"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
)

// Arranged returns the table as it is learned from. Its variables come in order of name, so that the result
// does not depend on the order that a file happens to have, and those that belong to the group are marked.
//
// A series also gets its background: after the n variables of the present come their copies at each lag, so that
// variable v at lag k is v + k·n, and last the drift and any season. Rows with no row one step before them are left out.
func (d *Dataset) Arranged() *Dataset {
	d = d.With(slices.SortedFunc(slices.Values(d.Columns), func(a, b *Column) int { return cmp.Compare(a.Name, b.Name) }))
	if d.Groups != nil {
		d.Groups = new(*d.Groups)
		d.Groups.Own = lists.Map(d.Columns, d.isSameWithinGroups)
	}
	if d.Time == nil {
		return d
	}
	order, earlier := d.inSeries()
	var rows []int
	for row, before := range earlier {
		if before >= 0 && d.Time.Step[before] == d.Time.Step[row]-1 {
			rows = append(rows, row)
		}
	}
	present := d.Pick(rows)
	columns := present.Columns
	for lag := 1; lag <= d.Time.Lags; lag++ {
		for v := range d.Columns {
			columns = append(columns, d.lagged(v, lag, rows, order, earlier))
		}
	}
	present.Time.Present = d.Len()
	return present.With(append(columns, present.calendar()...))
}

// Present is the number of an arranged table's variables that are not background.
func (d *Dataset) Present() int {
	if d.Time == nil || d.Time.Present == 0 {
		return d.Len()
	}
	return d.Time.Present
}

// Calendar lists the drift and the season of an arranged table.
func (d *Dataset) Calendar() (variables []int) {
	for v := d.Len() - 1; d.Time != nil && v >= d.Present()*(1+d.Time.Lags); v-- {
		variables = append(variables, v)
	}
	slices.Reverse(variables)
	return variables
}

// Index finds the variables of an arranged table by name.
func (d *Dataset) Index() names.Index {
	if d.Time == nil {
		return names.NewIndex(Names(d.Variables()))
	}
	return names.NewSeriesIndex(Names(d.Variables()), d.Present(), d.Time.Lags)
}

// inSeries returns the rows by group and time, and the row that comes before each in its series, or −1.
func (d *Dataset) inSeries() (order, earlier []int) {
	seriesOf := func(row int) int32 {
		if d.Groups == nil {
			return 0
		}
		return d.Groups.Of[row]
	}
	order, earlier = make([]int, d.Rows), make([]int, d.Rows)
	for row := range order {
		order[row] = row
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(seriesOf(a), seriesOf(b)), cmp.Compare(d.Time.Step[a], d.Time.Step[b]))
	})
	for i, row := range order {
		if earlier[row] = -1; i > 0 && seriesOf(order[i-1]) == seriesOf(row) {
			earlier[row] = order[i-1]
		}
	}
	return order, earlier
}

// lagged gives some rows the cell that a variable had so many steps before. Where that is missing, the last one observed is carried
// forward. The first row of a series stands in for those before it. What belongs to the group has no past of its own, and is a constant.
func (d *Dataset) lagged(v, lag int, rows, order, earlier []int) *Column {
	column, name := d.Columns[v], names.Lagged(d.Columns[v].Name, lag, d.Time.Unit)
	if d.BelongsToGroup(v) {
		return &Column{Variable: Variable{name, []string{"the same"}}, Codes: make([]uint8, len(rows))}
	}
	latest := make([]int, d.Rows) // the last row up to each that has a cell, or else that row itself
	for _, row := range order {
		if latest[row] = row; column.Codes[row] == Missing && earlier[row] >= 0 {
			latest[row] = latest[earlier[row]]
		}
	}
	sources := lists.Map(rows, func(row int) int {
		source := earlier[row]
		for earlier[source] >= 0 && d.Time.Step[source] > d.Time.Step[row]-int32(lag) {
			source = earlier[source]
		}
		return latest[source]
	})
	return &Column{Variable: Variable{name, column.States}, Scale: column.Scale, Codes: picked(column.Codes, sources), Values: picked(column.Values, sources)}
}

// calendar returns a steady drift and, if there is a season, a yearly wave in two phases.
func (d *Dataset) calendar() []*Column {
	if d.Rows == 0 {
		return nil
	}
	last := float64(slices.Max(d.Time.Step))
	curve := func(name string, at func(step float64) float64) *Column { // from −1 to 1
		c := &Column{Variable: Variable{name, []string{"low", "middle", "high"}}, Scale: Numeric}
		for _, step := range d.Time.Step {
			value := at(float64(step))
			c.Values, c.Codes = append(c.Values, value), append(c.Codes, uint8(min(1.5*(value+1), 2)))
		}
		return c
	}
	columns := []*Column{curve("the drift over "+d.Time.Name, func(step float64) float64 { return 2*step/last - 1 })}
	if d.Time.Season > 0 {
		turn := 2 * math.Pi / d.Time.Season
		columns = append(columns, curve("the season (sine)", func(step float64) float64 { return math.Sin(turn * step) }),
			curve("the season (cosine)", func(step float64) float64 { return math.Cos(turn * step) }))
	}
	return columns
}
