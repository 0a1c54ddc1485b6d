package api

import (
	"context"
	"math"
	"slices"

	"credence/engine/internal/search"
)

// alongOrder runs K2, and leaves the completed order in the settings.
func alongOrder(ctx context.Context, t *task) (LearnResult, error) {
	var given []int
	for _, name := range t.Order {
		v, err := t.names.Find(name)
		if err != nil {
			return LearnResult{}, refuse("In the order, %v. Correct the order, or clear it.", err)
		}
		if slices.Contains(given, v) {
			return LearnResult{}, refuse("The order names “%s” twice. Remove one of the two.", name)
		}
		given = append(given, v)
	}
	order, err := t.CompleteOrder(ctx, given)
	if err != nil {
		return LearnResult{}, refusal(err)
	}
	t.Order = t.names.Of(order)
	return best(func(Settings) search.Search { return search.K2(order) })(ctx, t)
}

func exact(ctx context.Context, t *task) (LearnResult, error) {
	// What the score charges for a parameter; the others promise nothing.
	price := map[string]float64{"aic": 1, "bic": math.Log(float64(t.Scorer.Data.Observations())) / 2}[t.Score]
	if err := t.CheckExact(price); err != nil {
		return LearnResult{}, refuse("This is too large for the exact search: %v.", err)
	}
	return best(func(Settings) search.Search { return search.Exact(price) })(ctx, t)
}
