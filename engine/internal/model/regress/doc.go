// Package regress is the regression of one variable on others: linear for a number, and logistic for states.
// Scoring, filling, strengths, tables and effects all rest on it. It holds the engine's one logistic fitter.
//
// It is also where a column becomes terms. There are three ways, by what the work can afford:
//
//   - A [Design] caches the cross-products of a few terms for each column, so that a [Ridge] rates a family without reading a row.
//   - A [Coding] gives a row its few terms that are not zero, for a regression of [States] on parents that may have many.
//   - A [Variable] has local bends as well, among which [FitFlexibly] searches for one question about an effect.
//
// docs/method.md and docs/effects.md state the models.
package regress
