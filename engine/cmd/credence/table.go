package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

// tableFlags overrule the guesses about a table.
type tableFlags struct {
	flags                          *pflag.FlagSet
	encoding, beliefsEncoding      string
	sheet                          string
	separator, missing             string
	counts, interventions          string
	groups, time, weights          string
	lags                           int
	numbers, ordered, unordered    []string
	skip, headerRows               int
	header, secondHeader, condense bool
	include, exclude, category     []string
	marks, measured                []string
	tidy                           bool
	comma, point, monthFirst       []string
}

func defineTable(flags *pflag.FlagSet) *tableFlags {
	t := &tableFlags{flags: flags}
	flags.StringVar(&t.encoding, "encoding", "", "of the table, such as windows-1252 or gbk (default utf-8)")
	flags.StringVar(&t.beliefsEncoding, "beliefs-encoding", "", "of the beliefs and tiers (default utf-8)")
	flags.StringVar(&t.sheet, "sheet", "", "the `NAME` of the table's sheet in a workbook (default the first)")
	flags.StringVar(&t.missing, "missing", "", "what becomes of missing cells: model (default), state or drop")
	flags.StringArrayVar(&t.marks, "missing-mark", nil, "also read `[COLUMN=]MARK` as missing, in that column or in all; may be repeated")
	flags.StringVar(&t.separator, "separator", "", "a character, tab or space (default guessed)")
	flags.IntVar(&t.skip, "skip", 0, "lines above the table (default guessed)")
	flags.BoolVar(&t.header, "header", false, "the first row names the columns; --header=false if not (default guessed)")
	flags.IntVar(&t.headerRows, "header-rows", 0, "the row of names and those under it that are no data, such as questions or units (default guessed)")
	flags.BoolVar(&t.secondHeader, "second-header", false, "the same as --header-rows 2; --second-header=false is --header-rows 1")
	flags.BoolVar(&t.tidy, "tidy", true, "read single quotes and tick boxes, and refuse a matrix or a transposed table; --tidy=false reads the file as it is")
	flags.BoolVar(&t.condense, "condense", true, "set copies of a column aside and join indicators; --condense=false keeps them")
	flags.StringVar(&t.counts, "counts", "", "the `COLUMN` that says how many cases each row stands for; --counts= for none (default guessed)")
	flags.StringVar(&t.interventions, "interventions", "", "the `COLUMN` that names the variables set by experiment in each row, with ; between")
	flags.StringVar(&t.groups, "groups", "", "the `COLUMN` that names each row's plot, patient or site; --groups= for none (default guessed)")
	flags.StringVar(&t.time, "time", "", "the `COLUMN` of dates or numbers that makes the rows a series, or '"+api.RowOrder+"'; --time= for none (default guessed)")
	flags.IntVar(&t.lags, "lags", 0, fmt.Sprintf("how many steps of time back a cause may lie, up to %d (default 2, or 1 in short series)", api.MaxLags))
	flags.StringVar(&t.weights, "weights", "", "the `COLUMN` of survey weights; --weights= for none (default guessed)")
	flags.StringArrayVar(&t.numbers, "number", nil, "read a `COLUMN` as numbers")
	flags.StringArrayVar(&t.ordered, "ordered", nil, "read a `COLUMN` as ordered answers; COLUMN=LOW;…;HIGH gives their order")
	flags.StringArrayVar(&t.unordered, "categories", nil, "read a `COLUMN` as categories in no order")
	flags.StringArrayVar(&t.include, "include", nil, "use a `COLUMN` that would be set aside")
	flags.StringArrayVar(&t.exclude, "exclude", nil, "leave a `COLUMN` out")
	flags.StringArrayVar(&t.measured, "measured", nil, "a `COLUMN` was not computed from others, though it looks so")
	flags.StringArrayVar(&t.category, "as-written", nil, "make a state of each spelling in a `COLUMN`, NA included")
	flags.StringArrayVar(&t.comma, "decimal-comma", nil, "1,234 in a `COLUMN` is less than two")
	flags.StringArrayVar(&t.point, "decimal-point", nil, "1.234 in a `COLUMN` is less than two")
	flags.StringArrayVar(&t.monthFirst, "month-first", nil, "01/02/2024 in a `COLUMN` is in January")
	return t
}

// overrule lays the flags over a project's recipe, if there is one.
func (t *tableFlags) overrule(saved *api.Recipe) *api.Recipe {
	r := cmp.Or(saved, &api.Recipe{})
	r.Missing, r.Encoding, r.Columns = cmp.Or(t.missing, r.Missing), cmp.Or(t.encoding, r.Encoding), t.columns(r.Columns)
	r.Separator = cmp.Or(map[string]string{"tab": "\t", `\t`: "\t", "space": " "}[t.separator], t.separator, r.Separator)
	ifGiven(t.flags, "skip", &r.Skip, &t.skip)
	ifGiven(t.flags, "header", &r.Header, &t.header)
	ifGiven(t.flags, "second-header", &r.SecondHeader, &t.secondHeader)
	ifGiven(t.flags, "second-header", &r.HeaderRows, 0) // a project's number would overrule the flag
	ifGiven(t.flags, "header-rows", &r.HeaderRows, t.headerRows)
	ifGiven(t.flags, "tidy", &r.Tidy, &t.tidy)
	ifGiven(t.flags, "condense", &r.Condense, &t.condense)
	ifGiven(t.flags, "counts", &r.Counts, &t.counts)
	ifGiven(t.flags, "interventions", &r.Interventions, t.interventions)
	ifGiven(t.flags, "groups", &r.Groups, &t.groups)
	ifGiven(t.flags, "time", &r.Time, &t.time)
	ifGiven(t.flags, "weights", &r.Weights, &t.weights)
	r.Lags = cmp.Or(t.lags, r.Lags)
	return r
}

// ifGiven sets a field if the command line has the flag.
func ifGiven[T any](flags *pflag.FlagSet, name string, field *T, value T) {
	if flags.Changed(name) {
		*field = value
	}
}

func (t *tableFlags) columns(columns []api.ColumnRecipe) []api.ColumnRecipe {
	each := func(names []string, set func(*api.ColumnRecipe)) {
		for _, name := range names {
			set(recipeOf(&columns, name))
		}
	}
	each(t.include, func(c *api.ColumnRecipe) { c.Include = new(true) })
	each(t.exclude, func(c *api.ColumnRecipe) { c.Include = new(false) })
	each(t.measured, func(c *api.ColumnRecipe) { c.Measured = true })
	each(t.category, func(c *api.ColumnRecipe) { c.Kind, c.KeepSpellings, c.MissingMarks = "category", true, &[]string{} })
	each(t.numbers, func(c *api.ColumnRecipe) { c.Kind = "number" })
	each(t.unordered, func(c *api.ColumnRecipe) { c.Kind, c.Ordered = "category", new(false) })
	for _, text := range t.ordered {
		name, answers, listed := strings.Cut(text, "=")
		c := recipeOf(&columns, name)
		if c.Kind, c.Ordered = "category", new(true); listed {
			c.States = nil
			for answer := range strings.SplitSeq(answers, ";") {
				c.States = append(c.States, api.StateRecipe{Values: []string{strings.TrimSpace(answer)}})
			}
		}
	}
	each(t.comma, func(c *api.ColumnRecipe) { c.Decimal = "comma" })
	each(t.point, func(c *api.ColumnRecipe) { c.Decimal = "point" })
	each(t.monthFirst, func(c *api.ColumnRecipe) { c.DateOrder = "mdy" })
	return columns
}

// recipeOf finds or adds the choices about a column.
func recipeOf(columns *[]api.ColumnRecipe, source string) *api.ColumnRecipe {
	i := slices.IndexFunc(*columns, func(c api.ColumnRecipe) bool { return c.Source == source })
	if i < 0 {
		i, *columns = len(*columns), append(*columns, api.ColumnRecipe{Source: source})
	}
	return &(*columns)[i]
}

// keepNamed includes the copies and indicators that the user names, and the columns with a guessed role that more than a tier names.
func keepNamed(recipe *api.Recipe, table api.Inspection, named, inTiers []string) {
	for _, column := range table.Columns {
		isColumn := func(name string) bool { return strings.EqualFold(name, column.Recipe.Name) }
		if (column.StandIn != "" || column.Displaced) && slices.ContainsFunc(named, isColumn) || column.StandIn != "" && slices.ContainsFunc(inTiers, isColumn) {
			recipeOf(&recipe.Columns, column.Recipe.Source).Include = new(true)
		}
	}
}

// check refuses a flag about a column that the table lacks, or an order of other answers than it has, which the engine would ignore.
func (t *tableFlags) check(table api.Inspection) error {
	if t.flags.Changed("lags") && t.lags == 0 {
		return errors.New("--lags must be at least 1. For rows with no time, give --time=")
	}
	if t.flags.Changed("header-rows") && t.headerRows == 0 {
		return errors.New("--header-rows must be at least 1. For a table with no header, give --header=false")
	}
	asked := t.columns(nil)
	for _, source := range []string{t.counts, t.interventions, t.groups, t.time, t.weights} {
		if source != "" && source != api.RowOrder {
			recipeOf(&asked, source)
		}
	}
	for _, recipe := range asked {
		i := slices.IndexFunc(table.Columns, func(c api.ColumnReport) bool { return c.Recipe.Source == recipe.Source })
		if i < 0 {
			return fmt.Errorf("the table has no column “%s”", recipe.Source)
		}
		for _, state := range table.Columns[i].States {
			if recipe.States != nil && !slices.ContainsFunc(recipe.States, func(s api.StateRecipe) bool { return s.Values[0] == state.Name }) {
				return fmt.Errorf("the order of “%s” leaves out “%s”; list every answer", recipe.Source, state.Name)
			}
		}
	}
	return nil
}

// checkLimit refuses to include a column with more states than a variable may have.
func (t *tableFlags) checkLimit(table api.Inspection) error {
	for _, column := range table.Columns {
		if slices.Contains(t.include, column.Recipe.Source) && isOverLimit(column) {
			return errors.New(overLimit(column))
		}
	}
	return nil
}

func isOverLimit(column api.ColumnReport) bool { return len(column.Kinds) == 0 && column.Distinct > 0 }

func overLimit(column api.ColumnReport) string {
	return fmt.Sprintf("“%s” cannot be included: a variable may have %d states, and it has more. Group its values in the file.", column.Recipe.Source, api.MaxStates)
}

// noteKinds says how the columns are read, unless all are categories.
func (c *console) noteKinds(table api.Inspection) {
	var numbers, ordered, categories []string
	for _, column := range table.Columns {
		switch r := column.Recipe; {
		case !*r.Include:
		case r.Kind == "number":
			numbers = append(numbers, r.Name)
		case r.Ordered != nil && *r.Ordered, r.Period == "year":
			ordered = append(ordered, r.Name)
		default:
			categories = append(categories, r.Name)
		}
	}
	if numbers == nil && ordered == nil {
		return
	}
	kinds := []string{"numbers (--number)", "ordered answers (--ordered)", "categories (--categories)"}
	for i, names := range [][]string{numbers, ordered, categories} {
		if names != nil {
			c.notef("note: Read as %s: %s.", kinds[i], strings.Join(names, ", "))
		}
	}
}

var flagsByCause = map[string]string{
	"encoding": "--encoding",
	"layout":   "--separator, --skip and --header",
	"shape":    "--tidy=false to read it as it is",
	"columns":  "--include and --missing",
}

// withFlags adds to a refusal the flags that may mend it.
func withFlags(err error) error {
	if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Cause != "" {
		return fmt.Errorf("%w See %s", err, flagsByCause[refusal.Cause])
	}
	return err
}
