package prepare

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"credence/engine/internal/base/note"
	"credence/engine/internal/data/table"
)

// guesser finds the groups, time and weights that a recipe leaves open. It takes a role only where the rows need it.
type guesser struct {
	*roles
	table   *Table
	recipe  Recipe
	chosen  map[string]ColumnRecipe
	columns map[*source]*Column
	// flaw is why the first column that looks like the time cannot be it.
	flaw error
}

// free lists the columns that have no role, and that the user has not made variables by including or shaping them.
func (g *guesser) free() []*source {
	return slices.DeleteFunc(slices.Clone(g.table.sources), func(s *source) bool {
		r := g.chosen[s.name]
		isShaped := r.Kind != "" || r.Binning != "" || r.Bins != 0 || r.Cuts != nil || r.States != nil
		return g.of(s) != "" || *g.columns[s].Recipe.Include && (r.Include != nil || isShaped)
	})
}

// variables leaves out the columns that are on trial for a role.
func (g *guesser) variables(onTrial ...*source) (variables []*Column) {
	for _, s := range g.table.sources {
		if c := g.columns[s]; *c.Recipe.Include && !slices.Contains(onTrial, s) && g.of(s) == "" {
			variables = append(variables, c)
		}
	}
	return variables
}

func (g *guesser) ask(role, source, format string, args ...any) {
	g.doubts = append(g.doubts, note.Note{Kind: "maybe-role", Role: role, Source: source, Text: fmt.Sprintf(format, args...)})
}

func (g *guesser) guessWeights() {
	for _, s := range g.free() {
		c, isPlain := g.columns[s], weightsName.MatchString(s.name)
		if !slices.Contains(c.Kinds, number) || c.Distinct < 2 || !isPlain && !maybeWeightsName.MatchString(s.name) && (!bareWeightName.MatchString(s.name) || !c.averagesOne()) {
			continue
		}
		switch _, flaw := s.weights(g.chosen[s.name].Decimal); {
		case isPlain && flaw == nil:
			g.weights = s
			g.doubts = nil
			return
		case isPlain:
			g.ask(weightsRole, s.name, "“%s” is named as a survey weight, but is not used as one: %v.", c.Recipe.Name, flaw)
		case flaw == nil:
			g.ask(weightsRole, s.name, "“%s” may be a survey weight, which says how much of a population each row stands for.", c.Recipe.Name)
		}
	}
}

// guessGroups takes the finest repeating ID whose rows are alike.
func (g *guesser) guessGroups() {
	var doubtful *source
	for _, s := range g.ids() {
		groups := s.groups()
		if len(groups.sizes) < fewestGroups || !groups.isUsual() && (doubtful != nil || !s.isRepeatingID()) || !excerptOf(g.variables(s), groups, groups.order()).isClustered() {
			continue
		}
		if groups.isUsual() {
			g.groups = s
			return
		}
		doubtful = s
	}
	if doubtful != nil {
		g.ask(groupsRole, doubtful.name, "Some rows share their “%s” and are alike, so they may be of one subject.", g.columns[doubtful].Recipe.Name)
	}
}

// ids lists the repeating IDs and the names too many for a category, the finest first.
func (g *guesser) ids() []*source {
	ids := slices.DeleteFunc(g.free(), func(s *source) bool {
		return !s.isRepeatingID() && (g.columns[s].SetAside != "text" || s.mayHoldTimes(g.columns[s]) || !s.repeatsEarly())
	})
	slices.SortStableFunc(ids, func(a, b *source) int { return cmp.Compare(len(b.groups().sizes), len(a.groups().sizes)) })
	return ids
}

// repeatsEarly reports whether a value comes twice in the first rows, which spares reading all of a column of free text.
func (s *source) repeatsEarly() bool { return !identifiesEarly(s.start(), s.start()) }

func (s *source) start() (cells []string) {
	for cell := range s.inOrder {
		if cells = append(cells, cell); len(cells) == testedRows {
			break
		}
	}
	return cells
}

func identifiesEarly(a, b []string) bool {
	seen := map[[2]string]bool{}
	for row := range a {
		pair := [2]string{a[row], b[row]}
		if seen[pair] && !isBlank(a[row]) {
			return false
		}
		seen[pair] = true
	}
	return true
}

// place finds the groups within which a column gives each row a time of its own: the present ones or else, if
// the recipe leaves them open, those of an ID or of a column whose values share their times. A refusal is about the present ones.
func (g *guesser) place(time *source) (*series, error) {
	line := time.times(g.chosen[time.name])
	placed, flaw := line.within(g.grouping(g.table))
	if flaw == nil || g.recipe.Groups != nil || g.table.subjects != "" || slices.ContainsFunc(line.at, math.IsNaN) {
		return placed, flaw
	}
	times, isShared := time.start(), 2*g.table.Rows >= 3*g.columns[time].Distinct
	for _, s := range slices.Concat(g.ids(), g.free()) {
		c := g.columns[s]
		mayLabel := isShared && !s.mayHoldTimes(c) && c.Missing == 0 && 2*c.Distinct <= s.rows && !s.hasFractions(c.decimal)
		if s == time || !mayLabel && !s.isRepeatingID() || !identifiesEarly(times, s.start()) {
			continue
		}
		if other, err := line.within(s.groups()); err == nil && 2*len(s.groups().sizes) <= s.rows {
			return other, nil
		}
	}
	return nil, flaw
}

// guessTime takes the first column that orders dependent rows, with the groups that it needs.
func (g *guesser) guessTime() {
	for _, s := range g.free() {
		c := g.columns[s]
		if !s.mayHoldTimes(c) || c.Distinct < 2 {
			continue
		}
		placed, flaw := g.place(s)
		if flaw != nil {
			if g.flaw == nil && s.timeline.isCalendar && 2*c.Distinct > min(s.rows/len(g.grouping(g.table).sizes), tallySize) {
				g.flaw = fmt.Errorf("“%s” cannot be the time: %w", c.Recipe.Name, flaw)
			}
			continue
		}
		// A number such as a reaction time is a measurement, unless it is evenly spaced or the groups share it.
		groups := placed.groups
		if !s.timeline.isCalendar && !placed.isRegular && (groups.by == nil || c.Distinct > 2*slices.Max(groups.sizes) || 2*c.Distinct > s.rows) {
			continue
		}
		rows := excerptOf(g.variables(groups.by, s), groups, placed.order)
		if dependent, tested, isRough := rows.serial(); placed.mostRowsHave(1) && dependent > 0 && (!isRough || 2*dependent > tested) {
			g.time, g.groups, g.series = s, groups.by, placed
			return
		}
		if g.groups == nil && len(groups.sizes) > fewNumbers && rows.isClustered() {
			g.groups = groups.by
		}
	}
}

// askAboutOrder asks if most variables follow the row above, though no column gives a time.
func (g *guesser) askAboutOrder() {
	const enough = 50 // variables, since every table comes here
	groups, variables := g.grouping(g.table), g.variables()
	if dependent, tested, _ := excerptOf(variables[:min(enough, len(variables))], groups, groups.order()).serial(); 2*dependent <= tested {
		return
	}
	reason := "no one column gives their time"
	if g.flaw != nil {
		reason = g.flaw.Error()
	}
	g.ask(timeRole, RowOrder, "Each row is like the one above, as in a series, but %s. A series taken for independent rows shows false links.", reason)
}

func (s *source) hasFractions(decimal byte) bool {
	return slices.ContainsFunc(s.words, func(word Spelling) bool {
		n, _ := table.ParseNumber(word.Text, decimal) // a word counts as 0
		return n.Value != math.Trunc(n.Value)
	})
}
