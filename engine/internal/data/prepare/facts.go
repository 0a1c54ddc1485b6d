package prepare

import (
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
)

// A database of subjects, such as REDCap, writes each one's fixed facts on a row of their own, above those of the visits.

// withFacts returns the table in which such facts fill their subject's other rows, or else the table itself.
func (t *Table) withFacts(recipe Recipe, chosen map[string]ColumnRecipe) *Table {
	for _, s := range t.sources {
		isNamed, include := recipe.Groups != nil && *recipe.Groups == s.name, chosen[s.name].Include
		if !isNamed && (recipe.Groups != nil || include != nil && *include || !s.isRepeatingID()) {
			continue
		}
		if s.withFacts == nil {
			s.withFacts = t.fill(s.groups())
		}
		if s.withFacts != t {
			return s.withFacts
		}
	}
	return t
}

func (t *Table) fill(g *grouping) *Table {
	isOwn := t.ownRows(g)
	if isOwn == nil {
		return t
	}
	facts := slices.DeleteFunc(slices.Clone(t.sources), func(s *source) bool { return !s.isOnlyIn(isOwn) })
	if len(facts) == 0 {
		return t
	}
	filled := &Table{subjects: g.by.name}
	isKept := func(row int) bool { return !isOwn[row] || g.sizes[g.of[row]] == 1 }
	for row := range t.Rows {
		if isKept(row) {
			filled.addLine(t.lineOf(row))
		}
	}
	for _, s := range t.sources {
		cells := slices.Collect(s.inOrder)
		if slices.Contains(facts, s) {
			cells = g.spread(cells, isOwn)
		}
		kept := &source{cells: newCells(nil), name: s.name, description: s.description, declared: s.declared, unnamed: s.unnamed, first: s.first, semicolons: s.semicolons, lineOf: filled.lineOf}
		for row, cell := range cells {
			if isKept(row) {
				kept.add(cell)
			}
		}
		kept.close()
		filled.sources = append(filled.sources, kept)
	}
	filled.notef("Each “%s” has a row of its own for %s. Those cells fill its other rows, which leaves %s.",
		g.by.name, quoted(lists.Map(facts, func(s *source) string { return s.name })), words.Counted(filled.Rows, "row"))
	return filled
}

// ownRows marks the rows that lack all that varies within groups. It returns nil unless most groups have one, and none has more.
func (t *Table) ownRows(g *grouping) []bool {
	isOwn, left := slices.Repeat([]bool{true}, t.Rows), t.Rows
	for _, s := range t.sources {
		if s.name == "redcap_event_name" || strings.HasPrefix(s.name, "redcap_survey") || !g.varies(s) {
			continue
		}
		for row, cell := range s.numbered {
			if isOwn[row] && !isBlank(cell) {
				isOwn[row], left = false, left-1
			}
		}
		if 2*left <= len(g.sizes) {
			return nil
		}
	}
	hasOne := make([]bool, len(g.sizes))
	for row, group := range g.of {
		if isOwn[row] && hasOne[group] {
			return nil
		}
		hasOne[group] = hasOne[group] || isOwn[row]
	}
	return isOwn
}

// varies reports whether a column has two different values in some group.
func (g *grouping) varies(s *source) bool {
	first := make([]string, len(g.sizes))
	for row, cell := range s.numbered {
		switch seen := &first[g.of[row]]; {
		case isBlank(cell):
		case *seen == "":
			*seen = cell
		case *seen != cell:
			return true
		}
	}
	return false
}

// isOnlyIn reports whether a column has values, and all are in the marked rows.
func (s *source) isOnlyIn(marked []bool) (hasAny bool) {
	for row, cell := range s.numbered {
		if isBlank(cell) {
			continue
		}
		if hasAny = true; !marked[row] {
			return false
		}
	}
	return hasAny
}

// spread gives each row the cell of its group's own row.
func (g *grouping) spread(cells []string, isOwn []bool) []string {
	facts := make([]string, len(g.sizes))
	for row, group := range g.of {
		if isOwn[row] {
			facts[group] = cells[row]
		}
	}
	return lists.Map(g.of, func(group int32) string { return facts[group] })
}
