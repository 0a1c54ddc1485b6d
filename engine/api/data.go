package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/memo"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/prepare"
	"credence/engine/internal/data/table"
)

// MaxStates is the most states that a variable may have.
const MaxStates = dataset.MaxStates

// RowOrder stands for the column of time where each row simply follows the one above.
const RowOrder = prepare.RowOrder

// tables caches the latest file's cells, and what the latest recipe made of them. The keys are JSON.
type tables struct {
	loaded   memo.Latest[string, *prepare.Table]
	prepared memo.Latest[string, *prepared]
}

// prepared is a table under a recipe.
type prepared struct {
	*prepare.Result
	table   *prepare.Table
	missing string
}

// Describe reads a table.
func (e *Engine) Describe(ctx context.Context, request Data) (Description, error) {
	if _, err := e.dataset(ctx, request); err != nil {
		return Description{}, err
	}
	p, _ := e.prepare(ctx, request) // kept from just now
	return p.describe(), nil
}

// dataset returns the rows to learn from; for the same request, the same pointer.
func (e *Engine) dataset(ctx context.Context, request Data) (*dataset.Dataset, error) {
	p, err := e.prepare(ctx, request)
	switch {
	case err != nil:
		return nil, err
	case p.Data == nil:
		return nil, &Error{Cause: "columns", Message: strings.TrimSpace(request.File.Name + ": no column is left to learn from. Include some. " + p.Columns[0].Reason)}
	case p.Data.Rows == 0:
		return nil, &Error{Cause: "columns", Message: request.File.Name + ": no row is complete, so dropping leaves none. Treat missing cells in another way."}
	}
	return p.Data, nil
}

func (e *Engine) prepare(ctx context.Context, request Data) (*prepared, error) {
	key, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	return e.tables.prepared.Get(string(key), func() (*prepared, error) {
		recipe := cmp.Or(request.Recipe, &Recipe{})
		if recipe.Lags < 0 || recipe.Lags > MaxLags {
			return nil, refuse("The lags must be from 1 to %d, not %d.", MaxLags, recipe.Lags)
		}
		loaded, err := e.load(ctx, request.File, recipe.Layout)
		if err != nil {
			return nil, err
		}
		missing := cmp.Or(recipe.Missing, "model")
		result, err := loaded.Apply(prepare.Recipe{
			Columns: lists.Map(recipe.Columns, ColumnRecipe.internal), Missing: missing, KeepRedundant: !*cmp.Or(recipe.Condense, new(true)),
			Counts: recipe.Counts, Interventions: recipe.Interventions, Groups: recipe.Groups, Time: recipe.Time, Weights: recipe.Weights, Lags: recipe.Lags,
		}, ticker(ctx, "Preparing the columns"))
		if err != nil {
			return nil, refusal(fault.InFile(request.File.Name, err))
		}
		return &prepared{result, loaded, missing}, nil
	})
}

func (e *Engine) load(ctx context.Context, file File, layout Layout) (*prepare.Table, error) {
	key, err := json.Marshal([]any{file, layout})
	if err != nil {
		return nil, err
	}
	return e.tables.loaded.Get(string(key), func() (*prepare.Table, error) {
		loaded, notes, err := readText(ctx, e, file, func(source *io.SectionReader) (*prepare.Table, error) {
			return prepare.Load(source, table.Layout(layout), ticker(ctx, "Reading the table"))
		})
		if err == nil {
			loaded.Notes = append(notes, loaded.Notes...)
		}
		return loaded, err
	})
}

// withoutRoles takes the columns that have a role out of the tiers. Groups and time come before all variables in any case.
func (p *prepared) withoutRoles(known Knowledge) Knowledge {
	roles := p.RoleNames()
	known.Tiers = lists.Map(known.Tiers, func(members []string) []string {
		return slices.DeleteFunc(slices.Clone(members), func(name string) bool { return slices.Contains(roles, name) })
	})
	return known
}

func ticker(ctx context.Context, stage string) prepare.Tick {
	return func(fraction float64) error {
		progress.Tell(ctx, func() progress.Report { return progress.Report{Stage: stage, Fraction: fraction} })
		if ctx.Err() != nil {
			return errors.New("reading was stopped")
		}
		return nil
	}
}
