package api

import (
	"context"

	"credence/engine/internal/lab/example"
)

// example returns a built-in table, some beliefs about it, and the graph that it was drawn from.
func (*Engine) example(_ context.Context, request ExampleRequest) (Example, error) {
	x, err := example.Open(request.Name)
	return Example{
		Title: x.Title, Credit: x.Credit, CSV: x.CSV, Knowledge: Knowledge{Beliefs: beliefsFrom(x.Beliefs), Tiers: [][]string{}}, Truth: arcsFrom(x.Truth),
	}, refusal(err)
}
