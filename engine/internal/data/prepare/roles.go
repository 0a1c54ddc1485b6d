package prepare

import (
	"fmt"
	"slices"

	"credence/engine/internal/base/words"
)

// The roles of columns that describe the rows, and are no variables.
const (
	countsRole        = "counts"
	interventionsRole = "interventions"
)

// roles are the columns that play them, if any, and those that might, with notes.
type roles struct {
	counts, interventions *source
	offered, notes        []string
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
	if recipe.Counts != nil {
		r.counts = find(*recipe.Counts, countsRole)
	} else if s, plain := t.guessCounts(); plain && !recipe.KeepRedundant && chosen[s.name].Include == nil {
		r.counts = s
		r.notef("Each row differs, so “%s” is taken for counts of cases. Choose no column of counts if it is a variable.", s.name)
	} else if s != nil {
		r.offered = append(r.offered, s.name)
		r.notef("Each row differs, and “%s” may say how many cases it stands for. If so, choose it as the column of counts.", s.name)
	}
	if r.counts != nil && r.counts == r.interventions {
		return r, fmt.Errorf("“%s” cannot hold both the counts and the interventions. Choose another column for one", r.counts.name)
	}
	return r, nil
}

func (r *roles) notef(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// assign returns the column, or a copy that is set aside for its role.
func (r *roles) assign(c *Column, rows, cases int) *Column {
	var role, reason string
	switch {
	case r.counts != nil && r.counts.name == c.Recipe.Source:
		role, reason = countsRole, fmt.Sprintf("holds counts: %s stand for %s", words.Counted(rows, "row"), words.Counted(cases, "case"))
	case r.interventions != nil && r.interventions.name == c.Recipe.Source:
		role, reason = interventionsRole, "says which variables an experiment set in each row"
	default:
		return c
	}
	aside := &Column{Recipe: c.Recipe, SetAside: role, Reason: fmt.Sprintf("“%s” %s.", c.Recipe.Name, reason), Distinct: c.Distinct, Many: c.Many}
	aside.Recipe.Include = new(false)
	return aside
}
