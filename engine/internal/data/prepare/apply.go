package prepare

import (
	"fmt"
	"reflect"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/note"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
)

// missingState names the state that missing cells take when they are one.
const missingState = "(missing)"

// Result is a table under a recipe.
type Result struct {
	Columns      []*Column        // all of the file's, and those joined from indicators
	Data         *dataset.Dataset // nil if no column is included; it may have no rows
	Rows         int              // the file's rows, less those of fixed facts that have filled others
	CompleteRows int
	Doubts       []note.Note // questions about roles that may be needed
	Notes        []string    // notes about the rows, as opposed to single columns
	Unmet        []string    // the recipe's choices that do not fit the table, as phrases
	// Counts and Interventions are the sources of the columns that serve so, if any.
	Counts, Interventions string
	Offered               []string // other columns that look like counts or interventions
}

// Apply codes the table. Only columns whose recipe has changed are coded anew.
// Where the recipe's Missing is "model", the data holds [dataset.Missing].
func (t *Table) Apply(recipe Recipe, tick Tick) (*Result, error) {
	if !slices.Contains([]string{"model", "state", "drop"}, recipe.Missing) {
		return nil, fmt.Errorf("“%s” is no way to treat missing cells. Choose from model, state, drop", recipe.Missing)
	}
	chosen := map[string]ColumnRecipe{}
	for _, column := range recipe.Columns {
		chosen[column.Source] = column
	}
	return t.withFacts(recipe, chosen).apply(recipe, chosen, tick)
}

func (t *Table) apply(recipe Recipe, chosen map[string]ColumnRecipe, tick Tick) (*Result, error) {
	roles, err := t.cast(recipe, chosen)
	if err != nil {
		return nil, err
	}
	result, w := &Result{Rows: t.Rows}, &weighing{sources: t.sources}
	if roles.counts != nil {
		result.Counts = roles.counts.name
		if w, err = t.weigh(roles.counts, chosen[result.Counts].Decimal); err != nil {
			return nil, err
		}
	}
	columns, err := t.code(w, chosen, tick)
	if err != nil {
		return nil, err
	}
	if err := roles.settle(t, recipe, chosen, columns); err != nil {
		return nil, err
	}
	together, err := roles.assign(t, recipe, chosen, columns, w)
	if err != nil {
		return nil, err
	}
	result.Notes, result.Offered, result.Doubts = roles.notes, roles.offered, roles.doubts
	if result.Columns, err = condense(columns, chosen, !recipe.KeepRedundant, tick); err != nil {
		return nil, err
	}
	if err := findComputed(result.Columns, tick); err != nil {
		return nil, err
	}
	for _, c := range result.Columns {
		c.noteBins(recipe.Missing)
	}
	result.Unmet = unmet(recipe, result.Columns)
	included, err := includedAmong(result.Columns)
	if err != nil || included == nil {
		result.CompleteRows = t.Rows
		return result, err
	}
	var set map[string][]bool
	if roles.interventions != nil {
		result.Interventions = roles.interventions.name
		if set, err = t.readExperiments(roles.interventions, result.Columns, w.cases); err != nil {
			return nil, err
		}
	}
	return result, result.assemble(included, set, together, recipe.Missing)
}

func (t *Table) code(w *weighing, chosen map[string]ColumnRecipe, tick Tick) (columns []*Column, err error) {
	for i, s := range w.sources {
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
	return columns, nil
}

func unmet(recipe Recipe, columns []*Column) (phrases []string) {
	present := map[string]bool{"": true, RowOrder: true}
	for _, c := range columns {
		if present[c.Recipe.Source] = true; *c.Recipe.Include {
			phrases = append(phrases, c.Unmet...)
		}
	}
	sources := append(lists.Map(recipe.Columns, func(c ColumnRecipe) string { return c.Source }), recipe.Interventions)
	for _, source := range []*string{recipe.Counts, recipe.Groups, recipe.Time, recipe.Weights} {
		if source != nil {
			sources = append(sources, *source)
		}
	}
	for _, source := range sources {
		if !present[source] {
			present[source], phrases = true, append(phrases, fmt.Sprintf("the choices about the column “%s”", source))
		}
	}
	return phrases
}

func includedAmong(columns []*Column) (included []*Column, err error) {
	named := map[string]bool{}
	for _, column := range columns {
		if !*column.Recipe.Include {
			continue
		}
		if named[column.Recipe.Name] {
			return nil, recipeError("two columns are called “%s”. Rename one", column.Recipe.Name)
		}
		named[column.Recipe.Name], included = true, append(included, column)
	}
	return included, nil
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

func (r *Result) assemble(included []*Column, set map[string][]bool, together dataset.Roles, missing string) (err error) {
	rows, incomplete := r.Rows, make([]bool, len(included[0].codes))
	r.CompleteRows = rows
	var columns []*dataset.Column
	for _, c := range included {
		for row := 0; c.Missing > 0 && row < len(c.codes); row++ {
			if c.codes[row] == dataset.Missing && !incomplete[row] {
				incomplete[row] = true
				r.CompleteRows--
			}
		}
		column := &dataset.Column{
			Variable: dataset.Variable{Name: c.Recipe.Name, States: c.stateNames()}, Codes: c.codes, Scale: c.scale,
			Set: c.setRows(set), Sources: c.sources, Wild: c.wild,
		}
		if c.hasMissingState(missing) {
			column.Scale = dataset.Nominal
			if err := addMissingState(column); err != nil {
				return err
			}
		} else if c.scale == dataset.Numeric {
			column.Values = c.numbers(1)
		}
		columns = append(columns, column)
	}
	r.Data = dataset.New(columns)
	r.Data.Cases, r.Data.Roles = included[0].cells.cases, together
	if r.CompleteRows == rows {
		return nil
	}
	r.Notes = append(r.Notes, fmt.Sprintf("%s of %s are complete. %s", words.Count(float64(r.CompleteRows)), words.Counted(rows, "row"), map[string]string{
		"model": "All are used, and the network accounts for the missing cells.",
		"state": "All are used, with “missing” as a state.",
		"drop":  fmt.Sprintf("Dropping the others loses %s.", words.Counted(rows-r.CompleteRows, "row")),
	}[missing]))
	if missing == "drop" {
		r.Data = r.Data.Pick(rowsWithout(incomplete))
	} else if missing == "model" && r.Data.Cases != nil {
		r.Data, err = spread(r.Data, incomplete)
	}
	return err
}

func (c *Column) hasMissingState(missing string) bool { return missing == "state" && c.Missing > 0 }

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

func rowsWithout(marked []bool) (rows []int) {
	for row, isMarked := range marked {
		if !isMarked {
			rows = append(rows, row)
		}
	}
	return rows
}
