package netfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	plainWord    = regexp.MustCompile(`^\w+$`)
	nonWord      = regexp.MustCompile(`\W+`)
	exponent     = regexp.MustCompile(`^\d+[eE]\d+$`)
	interval     = regexp.MustCompile(`^([(\[\]])([^,;]+)[,;]\s*([^,;]+)([)\]\[])$`)
	minusSign    = regexp.MustCompile(`(^|[\s<>=])-(\d)`)
	decimalPoint = regexp.MustCompile(`(\d)\.(\d)`)

	asciiSigns = strings.NewReplacer("≤", "<=", "≥", ">=", "−", "-", "–", "-", "—", "-", "’", "'", "ß", "ss")
	signWords  = strings.NewReplacer("<=", " at most ", ">=", " at least ", "<", " under ", ">", " over ", "+", " plus ", "%", " pct ")
)

// oneLine puts one space for each run of spaces and unprintable characters.
func oneLine(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}

// ascii drops accents, and writes other letters by their code points: 天 is u5929.
func ascii(name string) string {
	var text strings.Builder
	for _, r := range norm.NFKD.String(asciiSigns.Replace(oneLine(name))) {
		switch {
		case r <= unicode.MaxASCII:
			text.WriteRune(r)
		case !unicode.Is(unicode.Mn, r):
			fmt.Fprintf(&text, "u%04X", r)
		}
	}
	return text.String()
}

// word spells a name in ASCII letters, digits and underscores: “≥ 2.5” is at_least_2p5.
func word(name string) string {
	if plainWord.MatchString(name) {
		return name
	}
	text := interval.ReplaceAllString(ascii(name), "$2 to $3")
	text = minusSign.ReplaceAllString(text, "$1 minus $2")
	text = decimalPoint.ReplaceAllString(text, "${1}p$2")
	return cmp.Or(strings.Trim(nonWord.ReplaceAllString(signWords.Replace(text), "_"), "_"), "blank")
}

// identifier is a word that starts with a letter.
func identifier(name string) string {
	text := word(name)
	if !unicode.IsLetter(rune(text[0])) {
		return "x" + text
	}
	return text
}

// wordOrInteger is a word that no reader takes for a real number.
func wordOrInteger(name string) string { return exponent.ReplaceAllString(word(name), "x$0") }

func unreserved(name string, keywords []string) string {
	if slices.Contains(keywords, name) {
		return name + "_"
	}
	return name
}
