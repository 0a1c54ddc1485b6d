package words

import (
	"math"
	"strconv"
	"strings"
)

// Number writes x to so many significant figures, but never rounds its whole part. It has an exponent only if it is vast or tiny.
func Number(x float64, figures int) string {
	size := math.Abs(x)
	if x == 0 {
		return "0"
	} else if !(size >= 1e-9 && size < 1e15) {
		return strconv.FormatFloat(x, 'g', figures, 64)
	}
	text := Fixed(x, max(0, figures-1-int(math.Floor(math.Log10(size)))))
	if strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// Plain writes a number exactly, unless it is a short one but for the error of arithmetic, as 1 − 0.9 is.
func Plain(x float64) string {
	if short := Number(x, 6); short == Number(x, 12) {
		return short
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Fixed writes x to so many decimals. What rounds to zero has no sign.
func Fixed(x float64, decimals int) string {
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

// Signed puts a plus before a written number that is above zero.
func Signed(number string) string {
	if strings.HasPrefix(number, "-") || strings.Trim(number, "0.") == "" {
		return number
	}
	return "+" + number
}

// Within returns a writer whose decimals give the width of an interval three figures, so that its ends read apart.
func Within(low, high float64) func(x float64) string {
	if width := high - low; width > 1e-12*max(math.Abs(low), math.Abs(high)) && width < 1e15 {
		return func(x float64) string { return Fixed(x, max(0, 2-int(math.Floor(math.Log10(width))))) }
	}
	return func(x float64) string { return Number(x, 4) }
}
