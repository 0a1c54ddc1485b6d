// Package words writes numbers and lists for people.
package words

import (
	"strconv"
	"strings"
)

// Count writes a whole number with its thousands apart, or a vast one as a power of ten.
func Count(n float64) string {
	if n >= 1e15 {
		return strconv.FormatFloat(n, 'g', 2, 64)
	}
	digits := strconv.FormatFloat(n, 'f', 0, 64)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Counted writes "1 row" or "2 rows".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(float64(n)) + " " + noun
}

// List writes "a", "a and b" or "a, b and c".
func List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}
