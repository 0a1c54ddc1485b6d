package prepare

import (
	"math"
	"slices"
	"strings"

	"credence/engine/internal/data/dataset"
)

// otherLevel is the state of rows in which no indicator is on: the level that was dropped as the reference.
const otherLevel = "(other)"

// The chance that unrelated columns would be as exclusive as indicators must be below these.
const (
	chanceIfNamed   = 1e-4
	chanceIfUnnamed = 1e-9
)

// Indicator is a column that says whether a category has one of its levels.
type Indicator struct {
	Source, Level string

	column *Column
	on     uint8 // the state that says yes
}

// oneHot is the indicators of one category, in the file's order.
type oneHot struct {
	stem       string // the part that the columns' names share, if any
	indicators []Indicator
}

var truths = map[string]bool{
	"1": true, "true": true, "t": true, "yes": true, "y": true,
	"0": false, "false": false, "f": false, "no": false, "n": false,
}

func truthOf(value string) (truth, known bool) {
	truth, known = truths[strings.TrimPrefix(valueKey(value, '.'), terminator)]
	return truth, known
}

func asIndicator(c *Column) (Indicator, bool) {
	if c.Recipe.Kind != category || len(c.States) != 2 {
		return Indicator{}, false
	}
	first, known1 := truthOf(c.States[0].Values[0])
	second, known2 := truthOf(c.States[1].Values[0])
	indicator := Indicator{Source: c.Recipe.Source, Level: c.Recipe.Source, column: c}
	if second {
		indicator.on = 1
	}
	return indicator, known1 && known2 && first != second
}

func (i Indicator) count() int { return i.column.States[i.on].Count }

// findOneHots finds indicators by the stem of their names or, failing that, as neighbours with exactly one on in each row.
func findOneHots(columns []*Column) []oneHot {
	var candidates []Indicator
	for _, c := range columns {
		if indicator, ok := asIndicator(c); ok {
			candidates = append(candidates, indicator)
		}
	}
	groups, taken := byStem(candidates, ""), map[string]bool{}
	for _, group := range groups {
		for _, indicator := range group.indicators {
			taken[indicator.Source] = true
		}
	}
	return append(groups, byPlace(slices.DeleteFunc(candidates, func(i Indicator) bool { return taken[i.Source] }))...)
}

// byStem tries all the columns that share a stem, and then those that share a longer one. It never
// picks some out of a stem's columns, since a few of a question's tick boxes may well exclude each other.
func byStem(candidates []Indicator, tried string) (groups []oneHot) {
	if len(candidates) < 2 {
		return nil
	}
	prefix := commonPrefix(candidates)
	stem, levelStart := stemOf(prefix, candidates)
	if stem != "" && stem != tried && chanceOfExclusion(candidates) < chanceIfNamed {
		return []oneHot{namedOneHot(stem, levelStart, candidates)}
	}
	branches := map[string][]Indicator{}
	for _, candidate := range candidates {
		next := firstRune(candidate.Source[len(prefix):])
		branches[next] = append(branches[next], candidate)
	}
	for _, candidate := range candidates {
		next := firstRune(candidate.Source[len(prefix):])
		groups = append(groups, byStem(branches[next], stem)...)
		delete(branches, next)
	}
	return groups
}

func byPlace(candidates []Indicator) (groups []oneHot) {
	for len(candidates) > 0 {
		first := candidates[0].column
		size, left := 0, first.cells.total-first.Missing
		for ; size < len(candidates) && left > 0; size++ {
			left -= candidates[size].count()
		}
		// Two such columns are copies of each other.
		if left == 0 && size > 2 && chanceOfExclusion(candidates[:size]) < chanceIfUnnamed {
			groups, candidates = append(groups, oneHot{indicators: candidates[:size]}), candidates[size:]
		} else {
			candidates = candidates[1:]
		}
	}
	return groups
}

// chanceOfExclusion is 1 if some row has two indicators on. Otherwise it is the chance that independent
// columns with these frequencies would have none such or, where no row has all off, exactly one on in each.
func chanceOfExclusion(indicators []Indicator) float64 {
	if len(indicators) >= dataset.MaxStates {
		return 1
	}
	known, allOff := 0, 0
	for row := range indicators[0].column.codes {
		cases := indicators[0].column.cells.casesIn(row)
		switch level, valid := levelAt(indicators, row); {
		case !valid:
			return 1
		case level == otherLevel:
			allOff, known = allOff+cases, known+cases
		case level != "":
			known += cases
		}
	}
	none, one := 1.0, 0.0
	for _, indicator := range indicators {
		p := float64(indicator.count()) / float64(known)
		none, one = none*(1-p), one*(1-p)+none*p
	}
	if allOff > 0 {
		one += none
	}
	return math.Pow(one, float64(known))
}

func levelAt(indicators []Indicator, row int) (level string, valid bool) {
	return levelOf(indicators, func(i int) (on, known bool) {
		code := indicators[i].column.codes[row]
		return code == indicators[i].on, code != dataset.Missing
	})
}

// levelOf returns the level of the indicator that is on, or "" if a missing one may be. Two on are not valid.
func levelOf(indicators []Indicator, read func(i int) (on, known bool)) (level string, valid bool) {
	complete := true
	for i := range indicators {
		on, known := read(i)
		if on && level != "" {
			return "", false
		} else if on {
			level = indicators[i].Level
		}
		complete = complete && known
	}
	if level == "" && complete {
		return otherLevel, true
	}
	return level, true
}

// join makes the column of levels, as if the file had it.
func (g oneHot) join(name string, recipe ColumnRecipe) (*Column, error) {
	s := &source{cells: newCells(g.indicators[0].column.cells.cases), name: name}
	for row := range g.indicators[0].column.codes {
		level, _ := levelAt(g.indicators, row)
		s.add(level)
	}
	s.close()
	recipe.Kind, recipe.KeepSpellings = category, true
	if recipe.Include == nil {
		recipe.Include = new(true)
	}
	if recipe.MissingMarks == nil {
		recipe.MissingMarks = &[]string{}
	}
	c, err := s.prepared(recipe)
	if err != nil {
		return nil, err
	}
	c.Indicators, c.Kinds, c.SetAside, c.Reason = g.indicators, []string{category}, "", ""
	c.notef("joins the indicators %s.", quoted(g.sources()))
	return c, nil
}

func (g oneHot) sources() (sources []string) {
	for _, indicator := range g.indicators {
		sources = append(sources, indicator.Source)
	}
	return sources
}
