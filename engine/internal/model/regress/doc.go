// Package regress is the Bayesian regression of one variable on others: linear for a mean, and logistic for a probability.
//
// A [Variable] turns a column of any kind into [Terms]. A regression is a sum of blocks of terms, and the coefficients
// of a block are normal around zero with a scale that is learned, and may be zero. [Fit] draws scales and coefficients
// together. [FitFlexibly] also looks for the bends and products that the rows bear out. docs/effects.md states the model.
package regress
