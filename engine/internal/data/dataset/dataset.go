// Package dataset holds immutable tables of coded categories, and counts them fast.
package dataset

import (
	"bytes"
	"iter"
	"slices"
	"sync"

	"credence/engine/internal/base/lists"
)

const (
	// MaxStates is the most states that a variable may have.
	MaxStates = 255
	// Missing is the code of a cell without a value. Such cells must be filled before any counting.
	Missing = MaxStates
	// MaxCells is the largest table, states × parent configurations, that a node may have.
	MaxCells = 5_000_000
	// MaxCases is the most cases that a table of counts may stand for.
	MaxCases = 200_000_000
)

// Variable is a name and the names of its states.
type Variable struct {
	Name   string
	States []string
}

// Names returns the variables' names.
func Names(variables []Variable) []string {
	names := make([]string, len(variables))
	for v, variable := range variables {
		names[v] = variable.Name
	}
	return names
}

// Scale says what a column's values mean.
type Scale uint8

// The scales.
const (
	Nominal Scale = iota // states in no order
	Ordinal              // states in rising order
	Numeric              // numbers, whose states are bins
)

// Column is a variable and, for each row, the index of its state.
type Column struct {
	Variable
	Codes []uint8
	Scale Scale
	// Values holds a Numeric column's numbers, with NaN where the code is Missing.
	Values []float64
	// Set marks the rows in which an experiment set the variable. It is nil if there are none.
	Set []bool
	// Sources names the columns that this one was computed from. It is nil for a column that was measured.
	Sources []string
	// Wild holds the cells that lie so far from all others that they may be mistakes.
	Wild []WildCell

	once  sync.Once
	masks []mask
}

// WildCell is a cell as it is written, and its line in the file.
type WildCell struct {
	Line int
	Text string
}

// withCells returns the same variable with other cells.
func (c *Column) withCells(codes []uint8, values []float64, set []bool) *Column {
	return &Column{Variable: c.Variable, Codes: codes, Scale: c.Scale, Values: values, Set: set, Sources: c.Sources, Wild: c.Wild}
}

// Clone returns a copy whose cells may be changed until it joins a dataset.
func (c *Column) Clone() *Column {
	return c.withCells(slices.Clone(c.Codes), slices.Clone(c.Values), c.Set)
}

// Dataset is a set of equally long columns. It is safe for concurrent use.
type Dataset struct {
	Rows    int
	Columns []*Column
	// Copies is how many rows stand for one observation: 1, except where
	// missing cells have been filled in several ways.
	Copies int
	// Cases holds how many cases each row stands for, at least 1. It is nil if each is one.
	// A row with a missing cell stands for one, so that each case is filled on its own.
	Cases []int32
	Roles

	survey []float64      // nil unless the table is Weighted
	packed func() packing // built on first use
}

// New returns a dataset of one or more columns, which must not change afterwards.
func New(columns []*Column) *Dataset { return Stacked(columns, 1) }

// Stacked is New for columns that hold several copies of a table, one after the other.
func Stacked(columns []*Column, copies int) *Dataset {
	d := &Dataset{Rows: len(columns[0].Codes), Columns: columns, Copies: copies}
	d.packed = sync.OnceValue(d.packBands)
	return d
}

// With returns the same rows with other columns.
func (d *Dataset) With(columns []*Column) *Dataset {
	other := Stacked(columns, d.Copies)
	other.Cases, other.Roles, other.survey = d.Cases, d.Roles, d.survey
	return other
}

// Weight returns how many observations a row counts as.
func (d *Dataset) Weight(row int) float64 {
	return float64(d.CasesIn(row)) * d.SurveyWeight(row) / float64(d.Copies)
}

// CasesIn returns how many cases a row stands for.
func (d *Dataset) CasesIn(row int) int32 {
	if d.Cases == nil {
		return 1
	}
	return d.Cases[row]
}

// Observations returns the size of the sample.
func (d *Dataset) Observations() int { return d.Total() / d.Copies }

// Total returns the cases in all copies, which is what a family's [Counts] sum to.
func (d *Dataset) Total() int {
	if d.Cases == nil {
		return d.Rows
	}
	total := 0
	for _, cases := range d.Cases {
		total += int(cases)
	}
	return total
}

// Incomplete reports whether any cell is Missing.
func (d *Dataset) Incomplete() bool {
	return slices.ContainsFunc(d.Columns, func(c *Column) bool { return bytes.IndexByte(c.Codes, Missing) >= 0 })
}

// Len returns the number of variables.
func (d *Dataset) Len() int { return len(d.Columns) }

// States returns how many states variable v has.
func (d *Dataset) States(v int) int { return len(d.Columns[v].States) }

// Variables returns the variables in column order.
func (d *Dataset) Variables() []Variable {
	variables := make([]Variable, d.Len())
	for v, column := range d.Columns {
		variables[v] = column.Variable
	}
	return variables
}

// Configurations returns the product of the variables' numbers of states.
func (d *Dataset) Configurations(variables []int) float64 {
	product := 1.0
	for _, v := range variables {
		product *= float64(d.States(v))
	}
	return product
}

// Cells returns the size of child's table given the parents.
func (d *Dataset) Cells(child int, parents []int) float64 {
	return d.Configurations(parents) * float64(d.States(child))
}

// Pick returns the given rows, each of which may come more than once.
func (d *Dataset) Pick(rows []int) *Dataset {
	columns := make([]*Column, d.Len())
	for v, c := range d.Columns {
		columns[v] = c.withCells(picked(c.Codes, rows), picked(c.Values, rows), nilIfNone(picked(c.Set, rows)))
	}
	other := Stacked(columns, d.Copies)
	other.Cases, other.Roles, other.survey = picked(d.Cases, rows), d.Roles.Pick(rows), picked(d.survey, rows)
	return other
}

// Recounted returns the table with other numbers of cases, less the rows that have none.
func (d *Dataset) Recounted(cases []int32) *Dataset {
	var rows []int
	for row, n := range cases {
		if n > 0 {
			rows = append(rows, row)
		}
	}
	other := d.Pick(rows)
	other.Cases = picked(cases, rows)
	return other
}

// picked keeps nil.
func picked[T any](cells []T, rows []int) []T {
	if cells == nil {
		return nil
	}
	return lists.Map(rows, func(row int) T { return cells[row] })
}

// Records yields the names and then each row's states, in one slice that it reuses. No cell may be missing.
func (d *Dataset) Records() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		cells := Names(d.Variables())
		for row := 0; yield(cells) && row < d.Rows; row++ {
			for v, column := range d.Columns {
				cells[v] = column.States[column.Codes[row]]
			}
		}
	}
}
