package prepare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"credence/engine/internal/base/note"
	"credence/engine/internal/data/dataset"
)

// Column is a column under its recipe, with all that was decided about it.
type Column struct {
	Recipe           ColumnRecipe // the recipe in effect, with its guesses filled in
	Description      string       // what the file says of it besides its name
	Kinds            []string     // the kinds that the column can be read as
	SetAside, Reason string       // why it is left out unless asked for: a keyword and a sentence
	Notes            []note.Note
	Unmet            []string // the recipe's choices that do not fit the cells, as phrases
	Missing          int
	Marks            []Spelling // the missing cells as written
	Distinct         int
	Many             bool // Distinct is only a lower bound
	States           []State
	Histogram        *Histogram
	Redundant        bool        // it is a copy or an indicator, whether or not it is set aside
	StandIn          string      // the name of the column for which it is set aside
	Indicators       []Indicator // the dummy columns that were joined to make it, if any
	Guessed          bool        // it has the role of groups, time or weights, which the recipe did not name
	Displaced        bool        // but for that guess it would be a variable

	cells   *cells
	codes   []uint8 // of an included column
	code    coder
	decimal byte // the decimal mark that code expects
	scale   dataset.Scale
	sketch  sketch

	// Of numbers:
	censored          *censoredFit // nil if no cell is a limit
	tameLow, tameHigh float64      // the range of the values that are not wild
	wild              []dataset.WildCell
	sources           []string // the names of the columns that it was computed from
}

// State is a state and what went into it.
type State struct {
	Name      string
	Count     int
	Values    []string // its parts' names before any StateRecipe
	Spellings []Spelling
}

// Spelling is a cell's text and how often it occurs.
type Spelling struct {
	Text  string
	Count int
}

// coder gives the index of a cell's state, or dataset.Missing if it cannot read the cell.
type coder func(cell string) uint8

func newColumn(s *source, recipe ColumnRecipe) (*Column, error) {
	if err := recipe.check(); err != nil {
		return nil, err
	}
	c := &Column{Recipe: recipe, Description: s.description, cells: s.cells}
	r := &c.Recipe
	r.Name = cmp.Or(strings.TrimSpace(r.Name), s.name)
	p := newProfile(s, recipe)
	if recipe.Kind == number && s.declared.hasNumericCodes() {
		p = newProfile(p.asNumbers(), recipe)
		c.cells = p.cells
	}
	c.Distinct, c.Many, c.Kinds, c.decimal = len(p.values), p.many, p.kinds(), p.decimal
	if !slices.Contains(c.Kinds, r.Kind) { // a recipe may have been made for an older file
		if r.Kind = p.usualKind(); recipe.Kind != "" && recipe.Kind != r.Kind {
			c.notef("cannot be read as a %s.", recipe.Kind)
			c.Unmet = append(c.Unmet, fmt.Sprintf("the reading of “%s” as a %s", s.name, recipe.Kind))
		}
	}
	if c.SetAside, c.Reason = p.objectionIn(*r); c.Reason != "" {
		c.Reason = fmt.Sprintf("“%s” is set aside: %s.", r.Name, c.Reason)
	}
	wanted := c.SetAside == ""
	if r.Include != nil {
		wanted = *r.Include
	}
	r.Include = new(wanted && slices.Contains(c.Kinds, r.Kind))
	if r.Kind != number && recipe.Kind == "" && recipe.Binning != "" {
		c.Unmet = append(c.Unmet, fmt.Sprintf("the bins of “%s”", s.name))
	}
	unread := tally{}
	var code coder
	arranged := false
	switch {
	case !slices.Contains(c.Kinds, r.Kind):
	case r.Kind == number:
		code, c.scale = c.bin(p), dataset.Numeric
		if recipe.Kind == "" && p.mayBeCodes() {
			c.noteCodes()
		}
		if recipe.Kind == "" {
			c.noteSerialDates(p)
		}
	case r.Kind == date:
		if code = c.groupDates(p); r.Period == "year" {
			c.scale = dataset.Ordinal
		}
	default:
		arranged = p.arrange(recipe)
		code = c.categorise(p)
	}
	if code != nil {
		c.code = c.regroup(code)
		c.encode(p, c.code, unread)
		if r.Kind == category {
			c.settleOrder(p, arranged)
		}
	} else {
		c.Missing = s.total - p.present
	}
	c.reportMissing(p, unread)
	c.noteDeclared(p)
	c.offerSentinels(p)
	c.nameWild(p)
	if len(c.States) == 1 {
		c.notef("is always “%s”, so the data can link it to nothing.", c.States[0].Name)
	}
	return c, nil
}

// encode codes and counts the rows, and tallies the cells that code cannot read.
func (c *Column) encode(p *profile, code coder, unread tally) {
	codes := p.encode(func(cell string) uint8 {
		if p.isMissing(cell) {
			return dataset.Missing
		}
		state := code(cell)
		if state == dataset.Missing {
			unread.add(cell, 0)
		}
		return state
	})
	var counts [dataset.Missing + 1]int
	for row, state := range codes {
		counts[state] += p.casesIn(row)
	}
	for i := range c.States {
		c.States[i].Count = counts[i]
	}
	if c.Missing = counts[dataset.Missing]; *c.Recipe.Include {
		c.codes = codes
		c.drawSketch(p)
	}
	if len(unread) == 0 {
		return
	}
	for cell, count := range p.counted {
		if _, ok := unread[cell]; ok {
			unread[cell] += count
		}
	}
}

func (c *Column) stateNames() []string {
	names := make([]string, len(c.States))
	for i, state := range c.States {
		names[i] = state.Name
	}
	return names
}

// notef adds a sentence whose subject is the column.
func (c *Column) notef(format string, args ...any) { c.offer("column", nil, format, args...) }

// offer is notef for a note whose kind stands for a choice that the user could make, perhaps about some marks.
func (c *Column) offer(kind string, marks []string, format string, args ...any) {
	text := "“" + c.Recipe.Name + "” " + fmt.Sprintf(format, args...)
	c.Notes = append(c.Notes, note.Note{Kind: kind, Text: text, Variables: []string{c.Recipe.Name}, Source: c.Recipe.Source, Marks: marks})
}
