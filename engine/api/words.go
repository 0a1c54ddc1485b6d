package api

import "strconv"

// spellCount writes a whole number with its thousands apart, or a vast one as a power of ten.
func spellCount(n float64) string {
	if n >= 1e15 {
		return strconv.FormatFloat(n, 'g', 2, 64)
	}
	digits := strconv.FormatFloat(n, 'f', 0, 64)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// counted writes "1 row" or "2 rows".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return spellCount(float64(n)) + " " + noun
}
