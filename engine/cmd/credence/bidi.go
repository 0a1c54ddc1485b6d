package main

import (
	"fmt"
	"regexp"
)

// Two right-to-left names with only signs between them would be shown as one run, in which "a → b" points at a.
// The page has the same rule, in web/src/base/bidi.js.
const (
	rightToLeft = `[\x{590}-\x{8FF}\x{FB1D}-\x{FDFF}\x{FE70}-\x{FEFC}\x{10800}-\x{10FFF}\x{1E800}-\x{1EFFF}]`
	wordPart    = `[^\s→←↔—·=“”,:;.?(){}\x{2068}\x{2069}]*`
	rtlWord     = wordPart + rightToLeft + wordPart
)

var (
	hasRightToLeft = regexp.MustCompile(rightToLeft)
	ourWording     = regexp.MustCompile(`[A-Za-z→←↔—·=“\n\x{2068}]`)
	stretch        = regexp.MustCompile(`\x{2068}[^\x{2069}]*\x{2069}|“[^“”\x{2068}]*”|` + rtlWord + `(?: (?:\d+ )*` + rtlWord + `)*`)
)

// isolated puts each right-to-left name in a text between Unicode's isolates (UAX #9). Other text stays as it is.
func isolated(text string) string {
	switch {
	case !hasRightToLeft.MatchString(text):
		return text
	case !ourWording.MatchString(text):
		return "\u2068" + text + "\u2069"
	}
	return stretch.ReplaceAllStringFunc(text, func(part string) string {
		switch runes := []rune(part); {
		case runes[0] == '\u2068' || !hasRightToLeft.MatchString(part):
			return part
		case runes[0] == '“':
			return "“\u2068" + string(runes[1:len(runes)-1]) + "\u2069”"
		default:
			return "\u2068" + part + "\u2069"
		}
	})
}

// forPeople is Sprintf with the names in its strings isolated.
func forPeople(format string, args ...any) string {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = isolated(text)
		}
	}
	return fmt.Sprintf(format, args...)
}
