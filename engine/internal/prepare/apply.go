package prepare

import (
	"fmt"
	"reflect"
	"slices"

	"credence/engine/internal/dataset"
)

// missingState names the state that missing cells take when they are one.
const missingState = "(missing)"

// Result is a table under a recipe.
type Result struct {
	Columns      []*Column        // all of the file's, and those joined from indicators
	Data         *dataset.Dataset // nil if no column is included; it may have no rows
	CompleteRows int
	Notes        []string // about the rows
}

// Apply codes the table. Missing is "model", which leaves [dataset.Missing] in
// the data, "state" or "drop". Only columns whose recipe has changed are coded anew.
// Condensed sets copies aside and joins indicators, which are otherwise only named.
func (t *Table) Apply(recipes []ColumnRecipe, missing string, condensed bool, tick Tick) (*Result, error) {
	if !slices.Contains([]string{"model", "state", "drop"}, missing) {
		return nil, fmt.Errorf("“%s” is no way to treat missing cells. Choose from model, state, drop", missing)
	}
	chosen := map[string]ColumnRecipe{}
	for _, recipe := range recipes {
		chosen[recipe.Source] = recipe
	}
	var columns []*Column
	for i, s := range t.sources {
		if t.Rows*len(t.sources) >= cellsPerTick {
			if err := tick(float64(i) / float64(len(t.sources))); err != nil {
				return nil, err
			}
		}
		column, err := s.prepared(chosen[s.name])
		if err != nil {
			return nil, err
		}
		columns = append(columns, column)
	}
	columns, err := condense(columns, chosen, condensed, tick)
	if err != nil {
		return nil, err
	}
	result, named := &Result{Columns: columns}, map[string]bool{}
	var included []*Column
	for _, column := range columns {
		if !*column.Recipe.Include {
			continue
		}
		if named[column.Recipe.Name] {
			return nil, recipeError("two columns are called “%s”. Rename one", column.Recipe.Name)
		}
		named[column.Recipe.Name], included = true, append(included, column)
	}
	return result, result.assemble(included, t.Rows, missing)
}

func (s *source) prepared(recipe ColumnRecipe) (*Column, error) {
	recipe.Source = s.name
	if s.column == nil || !reflect.DeepEqual(recipe, s.recipe) {
		column, err := newColumn(s, recipe)
		if err != nil {
			return nil, err
		}
		s.recipe, s.column = recipe, column
	}
	return s.column, nil
}

func (r *Result) assemble(included []*Column, rows int, missing string) error {
	incomplete := make([]bool, rows)
	r.CompleteRows = rows
	for _, c := range included {
		if c.Missing == 0 {
			continue
		}
		for row, code := range c.codes {
			if code == dataset.Missing && !incomplete[row] {
				incomplete[row] = true
				r.CompleteRows--
			}
		}
	}
	var columns []*dataset.Column
	for _, c := range included {
		column := &dataset.Column{Variable: dataset.Variable{Name: c.Recipe.Name, States: c.stateNames()}, Codes: c.codes, Scale: c.scale}
		if c.scale == dataset.Numeric {
			column.Values = c.numbers(1)
		}
		if missing == "state" && c.Missing > 0 {
			column.Scale, column.Values = dataset.Nominal, nil
			if err := addMissingState(column); err != nil {
				return err
			}
		} else if missing == "drop" && r.CompleteRows < rows {
			column.Codes, column.Values = without(c.codes, incomplete, r.CompleteRows), without(column.Values, incomplete, r.CompleteRows)
		}
		columns = append(columns, column)
	}
	if columns != nil {
		r.Data = dataset.New(columns)
	}
	if r.CompleteRows < rows {
		r.Notes = []string{fmt.Sprintf("%d of %s are complete. %s", r.CompleteRows, counted(rows, "row"), map[string]string{
			"model": "All are used, and the network accounts for the missing cells.",
			"state": "All are used, with “missing” as a state.",
			"drop":  fmt.Sprintf("Dropping the others loses %s.", counted(rows-r.CompleteRows, "row")),
		}[missing])}
	}
	return nil
}

func addMissingState(column *dataset.Column) error {
	state := slices.Index(column.States, missingState)
	if state < 0 {
		state, column.States = len(column.States), append(column.States, missingState)
	}
	if state == dataset.MaxStates {
		return recipeError("“%s” has no room for a state of missing cells: the limit is %d states. Merge some", column.Name, dataset.MaxStates)
	}
	column.Codes = slices.Clone(column.Codes)
	for row, code := range column.Codes {
		if code == dataset.Missing {
			column.Codes[row] = uint8(state)
		}
	}
	return nil
}

func without[T any](codes []T, dropped []bool, left int) []T {
	if codes == nil {
		return nil
	}
	kept := make([]T, 0, left)
	for row, code := range codes {
		if !dropped[row] {
			kept = append(kept, code)
		}
	}
	return kept
}
