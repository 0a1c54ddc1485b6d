package prepare

import (
	"cmp"
	"fmt"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/note"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
)

// The roles of columns that describe the rows, and are no variables.
const (
	countsRole        = "counts"
	interventionsRole = "interventions"
	groupsRole        = "groups"
	timeRole          = "time"
	weightsRole       = "weights"
)

// roles are the columns that play them, if any, and those that might, with notes.
type roles struct {
	counts, interventions *source
	groups, time, weights *source
	maybeCounts           *source // offered, unless the rows turn out to be a series
	series                *series // nil if the rows have no time
	offered, notes        []string
	doubts                []note.Note
}

// cast follows the recipe. It guesses the counts only for a recipe that leaves such things to it.
func (t *Table) cast(recipe Recipe, chosen map[string]ColumnRecipe) (r roles, err error) {
	find := func(name, role string) *source {
		i := slices.IndexFunc(t.sources, func(s *source) bool { return s.name == name })
		if i >= 0 {
			return t.sources[i]
		}
		if name != "" {
			r.notef("The table has no column “%s”, so it is read without %s.", name, role)
		}
		return nil
	}
	if r.interventions = find(recipe.Interventions, interventionsRole); r.interventions == nil {
		if s := t.guessInterventions(); s != nil {
			r.offered = append(r.offered, s.name)
			r.notef("“%s” names other columns. If it says which were set by experiment, choose it as the column of interventions.", s.name)
		}
	}
	if t.subjects != "" {
		r.notes = append(r.notes, t.Notes...)
	}
	r.groups, r.weights = find(*cmp.Or(recipe.Groups, &t.subjects), groupsRole), find(*cmp.Or(recipe.Weights, new("")), weightsRole)
	if recipe.Time != nil && !recipe.isInRowOrder() {
		r.time = find(*recipe.Time, timeRole)
	}
	if recipe.Counts != nil {
		r.counts = find(*recipe.Counts, countsRole)
	} else if s, plain := t.guessCounts(); s != nil && (r.of(s) != "" || r.time != nil || recipe.isInRowOrder()) {
		return r, r.check(recipe)
	} else if plain && !recipe.KeepRedundant && chosen[s.name].Include == nil {
		r.counts = s
		r.notef("The rows list combinations, so “%s” is taken for counts of cases. Choose no column of counts if it is a variable.", s.name)
	} else if s != nil {
		r.maybeCounts = s
	}
	return r, r.check(recipe)
}

func (r *roles) notef(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// all lists the roles with their columns, which may be nil.
func (r *roles) all() ([]string, []*source) {
	return []string{countsRole, interventionsRole, groupsRole, timeRole, weightsRole}, []*source{r.counts, r.interventions, r.groups, r.time, r.weights}
}

// of returns a column's role, or "".
func (r *roles) of(s *source) string {
	names, sources := r.all()
	if i := slices.Index(sources, s); i >= 0 {
		return names[i]
	}
	return ""
}

func (r *roles) check(recipe Recipe) error {
	names, sources := r.all()
	for i, s := range sources {
		if s != nil && r.of(s) != names[i] {
			return fmt.Errorf("“%s” cannot hold both the %s and the %s. Choose another column for one", s.name, r.of(s), names[i])
		}
	}
	if r.counts != nil && (r.time != nil || recipe.isInRowOrder()) {
		return fmt.Errorf("a series has one case at each time, but “%s” holds counts. Choose no column for one of the two", r.counts.name)
	}
	return nil
}

func (r Recipe) isInRowOrder() bool { return r.Time != nil && *r.Time == RowOrder }

func (r *roles) grouping(t *Table) *grouping {
	if r.groups == nil {
		return t.whole()
	}
	return r.groups.groups()
}

// settle guesses the groups, time and weights that the recipe leaves open, and places the rows in time. A table of counts needs none.
func (r *roles) settle(t *Table, recipe Recipe, chosen map[string]ColumnRecipe, columns []*Column) (err error) {
	if r.counts != nil {
		return nil
	}
	g := guesser{roles: r, table: t, recipe: recipe, chosen: chosen, columns: map[*source]*Column{}}
	for i, s := range t.sources {
		g.columns[s] = columns[i]
	}
	if recipe.Weights == nil {
		g.guessWeights()
	}
	if recipe.Groups == nil && r.groups == nil {
		g.guessGroups()
	}
	switch {
	case recipe.Time == nil:
		if g.guessTime(); r.series == nil {
			g.askAboutOrder()
		}
	case *recipe.Time == "" && recipe.Groups == nil: // the groups that a time shows are groups without it too
		g.guessTime()
		r.time, r.series = nil, nil
	case recipe.isInRowOrder():
		r.series = inRowOrder(r.grouping(t))
	case r.time != nil:
		if r.series, err = g.place(r.time); err == nil {
			r.groups = r.series.groups.by
		}
	}
	if s := r.maybeCounts; s != nil && r.series == nil && r.of(s) == "" {
		r.offered = append(r.offered, s.name)
		r.notef("The rows list combinations, and “%s” may say how many cases each stands for. If so, choose it as the column of counts.", s.name)
	}
	r.doubts = slices.DeleteFunc(r.doubts, func(doubt note.Note) bool { return doubt.Role == groupsRole && r.groups != nil })
	return err
}

// assign sets aside each column that has a role, in a copy, and returns how the rows belong together.
func (r *roles) assign(t *Table, recipe Recipe, chosen map[string]ColumnRecipe, columns []*Column, w *weighing) (together dataset.Roles, err error) {
	if s := r.series; s != nil {
		together.Time = &dataset.Time{Name: "row order", Step: s.steps, Unit: s.unit, Season: s.season, Lags: cmp.Or(recipe.Lags, s.usualLags())}
	}
	for i, s := range t.sources {
		c, role := columns[i], r.of(s)
		name, reason, isGuessed := c.Recipe.Name, "", false
		switch role {
		case countsRole:
			reason = fmt.Sprintf("holds counts: %s stand for %s", words.Counted(t.Rows, "row"), words.Counted(w.total, "case"))
		case interventionsRole:
			reason = "says which variables an experiment set in each row"
		case groupsRole:
			together.Groups = &dataset.Groups{Name: name, Of: s.groups().of, Count: len(s.groups().sizes)}
			reason, isGuessed = s.groups().describe(), recipe.Groups == nil
		case timeRole:
			together.Time.Name = name
			reason, isGuessed = r.series.describe(together.Time.Lags), recipe.Time == nil
		case weightsRole:
			together.Weights = &dataset.Weights{Name: name}
			if together.Weights.Of, err = s.weights(chosen[s.name].Decimal); err != nil {
				return together, err
			}
			reason, isGuessed = "holds survey weights, which count in effects and in What if", recipe.Weights == nil
		default:
			if r.groups != nil && chosen[s.name].Include == nil && !recipe.KeepRedundant && r.groups.groups().isRenamedBy(c) {
				columns[i] = new(*c)
				columns[i].Redundant = true
				columns[i].giveWay(columns[slices.Index(t.sources, r.groups)], "copy", "it is another name for each group of “%s”")
			}
			continue
		}
		columns[i] = &Column{
			Description: s.description,
			Recipe:      c.Recipe, SetAside: role, Reason: fmt.Sprintf("“%s” %s.", name, reason), Distinct: c.Distinct, Many: c.Many,
			Guessed: isGuessed, Displaced: isGuessed && *c.Recipe.Include,
		}
		columns[i].Recipe.Include = new(false)
	}
	if w.cases != nil {
		together = together.Pick(rowsWithout(lists.Map(w.cases, func(cases int32) bool { return cases == 0 })))
	}
	return together, nil
}
