package api

import (
	"context"
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/option"
	"credence/engine/internal/structure/registry"
)

// Choices lists the searches, priors and scores.
func (*Engine) Choices(context.Context, struct{}) (Choices, error) {
	choices := Choices{choicesOf(registry.Methods, searchAdvice), choicesOf(registry.Priors, nil), choicesOf(registry.Scores, scoreAdvice)}
	for i, method := range registry.Methods {
		choices.Searches[i].Ignores = slices.Clone(method.Value.Ignores)
		for _, prior := range registry.Priors {
			if method.Value.Takes(prior.Value) {
				choices.Searches[i].Priors = append(choices.Searches[i].Priors, prior.Name)
			}
		}
	}
	return choices, nil
}

func choicesOf[T any](options []option.Option[T], about map[string]advice) []Choice {
	return lists.Map(options, func(o option.Option[T]) Choice {
		return Choice{Name: o.Name, Label: o.Label, Settings: strings.Fields(o.Reads), Group: about[o.Name].group, Use: about[o.Name].use}
	})
}

func (s Settings) plan() (registry.Plan, error) {
	plan, err := registry.Settings(s).Plan()
	return plan, refusal(err)
}
