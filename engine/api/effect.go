package api

import "context"

// Effect says how far one variable changes another.
func (*Engine) Effect(context.Context, EffectRequest) (Effect, error) {
	return Effect{}, refuse("Effects cannot be estimated yet.")
}

// Causes ranks the causes of an outcome.
func (*Engine) Causes(context.Context, CausesRequest) (Causes, error) {
	return Causes{}, refuse("Effects cannot be estimated yet.")
}
