package filekind

import (
	"regexp"
	"strings"
)

var (
	// sentence matches three words in a row, or a word that ends a sentence and its line.
	sentence = regexp.MustCompile(`\pL{2,} \pL+ \pL{2,}|\pL{2,}[.!?。！？]$`)
	// cellBorder matches a separator as a program writes it, with no space after it.
	cellBorder = regexp.MustCompile(`[\t|\x00]|[,;][^\s\d]|[^\d][,;]\d|\d[,;]\d+[,;]`)
	fullStop   = regexp.MustCompile(`\pL[.!?。！？](?:\s|$)`)
)

// isProse reports whether most lines read as sentences, and do not line up as rows do.
func isProse(text string) bool {
	var lines []string
	sentences := 0
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if trimmed := strings.TrimSpace(line); trimmed != "" && !strings.HasPrefix(trimmed, "#") {
			if lines = append(lines, trimmed); sentence.MatchString(trimmed) && !cellBorder.MatchString(line) {
				sentences++
			}
		}
	}
	const few = 5 // so few sentences may line up by chance
	return 2*sentences > len(lines) && (!lineUp(lines) || len(lines) <= few && fullStop.MatchString(text))
}

// lineUp reports whether some separator cuts most lines into as many cells.
func lineUp(lines []string) bool {
	for _, separator := range ",; " {
		widths := map[int]int{}
		for _, line := range lines {
			width := len(strings.FieldsFunc(line, func(r rune) bool { return r == separator }))
			if widths[width]++; width > 1 && 4*widths[width] >= 3*len(lines) {
				return true
			}
		}
	}
	return false
}
