package prepare

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const separators = " _.:=-/[("

var (
	// stemEnd matches up to the last place where a level may start, and one character beyond: soil_c, soilC, soil2.
	stemEnd = regexp.MustCompile(`^.*(?:[ _.:=/\[(-].|\p{Ll}\p{Lu}|\pL\d)`)
	// question matches the stems that name no category.
	question = regexp.MustCompile(`(?i)^(is|has|was|in)$`)
)

func firstRune(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size]
}

func commonPrefix(indicators []Indicator) string {
	prefix := indicators[0].Source
	for _, indicator := range indicators {
		for !strings.HasPrefix(indicator.Source, prefix) {
			_, size := utf8.DecodeLastRuneInString(prefix)
			prefix = prefix[:len(prefix)-size]
		}
	}
	return prefix
}

// stemOf returns the stem in the names' common prefix, and the byte at which their levels start.
// Where nothing marks that place, as in R's soilsand and soilsilt, the levels are the whole names.
func stemOf(prefix string, indicators []Indicator) (stem string, levelStart int) {
	levelStart = len(prefix)
	for _, indicator := range indicators {
		match := stemEnd.FindString(prefix + firstRune(indicator.Source[len(prefix):]))
		_, size := utf8.DecodeLastRuneInString(match)
		levelStart = min(levelStart, len(match)-size)
	}
	if levelStart > 0 {
		prefix = prefix[:levelStart]
	}
	const shortest = 3 // fewer letters are shared by chance, or by v1 and v2
	if stem = strings.TrimRight(prefix, separators); stem == prefix && utf8.RuneCountInString(stem) < shortest {
		return "", 0
	}
	return strings.TrimSuffix(stem, "[T"), levelStart // patsy writes soil[T.clay]
}

func namedOneHot(stem string, levelStart int, indicators []Indicator) oneHot {
	named, seen := slices.Clone(indicators), map[string]bool{"": true, otherLevel: true}
	for i := range named {
		level := named[i].Source[levelStart:]
		if strings.ContainsAny(named[i].Source[:levelStart], "[(") {
			level = strings.TrimRight(level, "])")
		}
		if !seen[level] {
			named[i].Level, seen[level] = level, true
		}
	}
	if question.MatchString(stem) {
		stem = ""
	}
	return oneHot{stem, named}
}

// name is the stem, or else the first few levels.
func (g oneHot) name() string {
	if g.stem != "" {
		return g.stem
	}
	const shown = 3
	var levels []string
	for _, indicator := range g.indicators {
		levels = append(levels, indicator.Level)
	}
	if len(levels) > shown {
		levels = append(levels[:shown], "…")
	}
	return strings.Join(levels, "/")
}
