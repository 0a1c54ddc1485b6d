package table

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// unnamed matches a blank name, and what pandas writes for one.
	unnamed   = regexp.MustCompile(`^(Unnamed: \d+)?$`)
	usualTick = regexp.MustCompile(`(?i)^(x|1|y|yes|true|checked|selected|✓|✔)$`)
)

// tickBox is a column that is blank unless its option was chosen.
type tickBox struct {
	column int
	option string
}

// read gives yes or no, and leaves any other text as it is.
func (b tickBox) read(cell string) string {
	switch {
	case cell == b.option || usualTick.MatchString(cell):
		return "yes"
	case cell == "" || IsMissingMark(cell):
		return "no"
	default:
		return cell
	}
}

// readSurvey reads two headers, of which the first holds questions that may span several columns, and the second their options.
func readSurvey(rows []Record) (names []string, boxes []tickBox) {
	names = slices.Clone(rows[0].Cells)
	questions, options := rows[0].Cells, padded(rows[1].Cells, len(names))
	continues := func(i int) bool { return i < len(names) && unnamed.MatchString(questions[i]) && options[i] != "" }
	question := ""
	for i, option := range options {
		if !continues(i) {
			question = questions[i]
		}
		box, answers := tickBox{i, option}, spellings(rows[2:], i)
		if option == "" || !continues(i) && !continues(i+1) && answers[option] == 0 {
			continue
		}
		if names[i] = option; question != "" {
			names[i] = strings.TrimRight(question, ":") + ": " + option
		}
		if box.fits(answers) {
			boxes = append(boxes, box)
		}
	}
	return names, boxes
}

func (b tickBox) fits(answers map[string]int) bool {
	for answer := range answers {
		if answer != "" && answer != b.option && !IsMissingMark(answer) && !usualTick.MatchString(answer) {
			return false
		}
	}
	return true
}

// looksLikeTickBoxes reports whether the second row names the tick boxes of a question in the first, and is no data elsewhere.
func looksLikeTickBoxes(rows []Record) bool {
	if len(rows) < 4 || !slices.ContainsFunc(rows[0].Cells, unnamed.MatchString) {
		return false
	}
	_, boxes := readSurvey(rows)
	mayBeTitle := len(trimEnd(rows[0].Cells)) == 1
	ticked, spanned := 0, false
	for i, c := range contrasts(rows[1:]) {
		if !slices.ContainsFunc(boxes, func(b tickBox) bool { return b.column == i }) {
			if !c.blank && (c.number || c.recurs) {
				return false
			}
		} else if c.recurs && !usualTick.MatchString(rows[1].Cells[i]) || !c.recurs && !c.overBlanks && !mayBeTitle {
			ticked, spanned = ticked+1, spanned || unnamed.MatchString(rows[0].Cells[i])
		}
	}
	return spanned && ticked >= 2
}
