package api

import "context"

// Inspect reads a table and reports every decision about it.
func (e *Engine) Inspect(ctx context.Context, request Data) (Inspection, error) {
	description, err := e.Describe(ctx, request)
	return Inspection{Description: description}, err
}

// Preview shows the start of a file in the recipe's encoding.
func (*Engine) Preview(context.Context, Data) (Preview, error) {
	return Preview{}, refuse("There is no preview yet.")
}
