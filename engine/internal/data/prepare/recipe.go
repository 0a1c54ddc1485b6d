package prepare

import (
	"math"
	"slices"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/dataset"
)

// The kinds of column.
const (
	category = "category"
	number   = "number"
	date     = "date"
)

// Recipe holds the choices about a table's cells. The protocol's type of the same name describes the fields.
type Recipe struct {
	Columns       []ColumnRecipe
	Missing       string
	KeepRedundant bool // keeps copies and indicators; the opposite of the protocol's Condense
	Counts        *string
	Interventions string

	Groups, Time, Weights *string
	Lags                  int
}

// ColumnRecipe holds the choices about one column; zero values are guessed.
// The protocol's type of the same name describes the fields.
type ColumnRecipe struct {
	Source, Name       string
	Include, Ordered   *bool
	Kind, Binning      string
	Bins               int
	Cuts               []float64
	Decimal, DateOrder string
	Period             string
	MissingMarks       *[]string
	AlsoMissing        []string
	NotMissing         []string
	KeepSpellings      bool
	Measured           bool
	States             []StateRecipe
	ByRange            bool
}

// StateRecipe makes one state out of some values.
type StateRecipe struct {
	Name   string
	Values []string
}

func (r ColumnRecipe) check() error {
	for _, choice := range [][]string{
		{r.Kind, category, number, date},
		{r.Binning, "quantile", "width", "cuts"},
		{r.Decimal, "point", "comma"},
		{r.DateOrder, "dmy", "mdy"},
		{r.Period, "year", "quarter", "month", "weekday"},
	} {
		if chosen, known := choice[0], choice[1:]; chosen != "" && !slices.Contains(known, chosen) {
			return recipeError("“%s” is no choice for “%s”. Choose from %s", chosen, r.Source, strings.Join(known, ", "))
		}
	}
	if r.Bins < 0 || r.Bins > dataset.MaxStates || len(r.Cuts) >= dataset.MaxStates || slices.ContainsFunc(r.Cuts, math.IsNaN) {
		return recipeError("“%s” can have from 1 to %d bins", r.Source, dataset.MaxStates)
	}
	return nil
}

func recipeError(format string, args ...any) error {
	return fault.New(format, args...).Because("columns")
}
