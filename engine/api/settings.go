package api

import (
	"context"
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/option"
	"credence/engine/internal/structure/learn"
)

// Choices lists the searches, priors and scores.
func (*Engine) Choices(context.Context, struct{}) (Choices, error) {
	choices := Choices{choicesOf(learn.Methods), choicesOf(learn.Priors), choicesOf(learn.Scores)}
	for i, method := range learn.Methods {
		choices.Searches[i].Ignores = slices.Clone(method.Value.Ignores)
		for _, prior := range learn.Priors {
			if method.Value.Takes(prior.Value) {
				choices.Searches[i].Priors = append(choices.Searches[i].Priors, prior.Name)
			}
		}
	}
	return choices, nil
}

func choicesOf[T any](options []option.Option[T]) []Choice {
	return lists.Map(options, func(o option.Option[T]) Choice {
		return Choice{Name: o.Name, Label: o.Label, Settings: strings.Fields(o.Reads), Group: o.Group, Use: o.Use}
	})
}

func (s Settings) plan() (learn.Plan, error) {
	plan, err := learn.Settings(s).Plan()
	return plan, refusal(err)
}
