package api

import "credence/engine/internal/base/words"

// Number writes x to so many significant figures, with no exponent unless it is vast or tiny.
func Number(x float64, figures int) string { return words.Number(x, figures) }

// Fixed writes x to so many decimals. What rounds to zero has no sign.
func Fixed(x float64, decimals int) string { return words.Fixed(x, decimals) }

// Write writes x with the decimals that the interval's width calls for.
func (i Interval) Write(x float64) string { return words.Within(i.Low, i.High)(x) }

// WriteChange is [Interval.Write] with a sign.
func (i Interval) WriteChange(x float64) string { return words.Signed(i.Write(x)) }
