package main

import (
	"context"
	"fmt"
	"slices"

	"credence/engine/api"
)

// places says where each kind of file goes.
var places = map[string]string{
	"beliefs": " Give it with --beliefs or --tiers.",
	"network": " Give it with --beliefs.",
	"project": " Give it in place of the table.",
}

func misplaced(path string, kind api.FileKind, wanted string) error {
	return fmt.Errorf("%s seems to be %s, not %s.%s", path, kind.Seems, wanted, places[kind.Kind])
}

// expectTable refuses what seems to be neither a table nor a project, unless a flag says how to read it.
func (r *requestFlags) expectTable(ctx context.Context, c *console, file api.File) error {
	kind, err := c.Recognise(ctx, api.KnowledgeFile{File: file})
	if err != nil || kind.Kind == "table" || kind.Kind == "project" || r.flags.Changed("header") || r.flags.Changed("header-rows") || r.flags.Changed("separator") {
		return err
	}
	return fmt.Errorf("%w To read it as a table all the same, add --header", misplaced(file.Name, kind, "a table"))
}

// noteIdle names the columns that a flag says how to read, but that take no part.
func (t *tableFlags) noteIdle(c *console, recipe *api.Recipe, table api.Inspection) {
	if t.lags != 0 && table.Roles.Time == "" {
		c.notef("note: The rows have no time, so --lags has no effect. Name its column with --time.")
	}
	for _, asked := range t.columns(nil) {
		i := slices.IndexFunc(table.Columns, func(column api.ColumnReport) bool {
			return column.Recipe.Source == asked.Source && !*column.Recipe.Include
		})
		switch {
		case i < 0 || recipeOf(&recipe.Columns, asked.Source).Include != nil:
		case isOverLimit(table.Columns[i]):
			c.notef("note: %s", overLimit(table.Columns[i]))
		default:
			c.notef("note: “%s” is set aside, so the flag that names it has no effect. Include it with --include.", asked.Source)
		}
	}
}
