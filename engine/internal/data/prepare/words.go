package prepare

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// tallySize leaves room for several spellings of every state.
const tallySize = 1000

// tally counts up to tallySize different texts.
type tally map[string]int

// add reports whether there was room for the text.
func (t tally) add(text string, count int) bool {
	if _, known := t[text]; !known && len(t) == tallySize {
		return false
	}
	t[text] += count
	return true
}

func (t tally) total() (sum int) {
	for _, count := range t {
		sum += count
	}
	return sum
}

// sorted returns the texts, the commonest first.
func (t tally) sorted() []Spelling {
	spellings := make([]Spelling, 0, len(t))
	for text, count := range t {
		spellings = append(spellings, Spelling{text, count})
	}
	slices.SortFunc(spellings, func(a, b Spelling) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Text, b.Text)) })
	return spellings
}

func texts(spellings []Spelling) []string {
	all := make([]string, len(spellings))
	for i, spelling := range spellings {
		all[i] = spelling.Text
	}
	return all
}

// quoted lists the first few texts.
func quoted(texts []string) string {
	const shown = 5
	list := "“" + strings.Join(texts[:min(len(texts), shown)], "”, “") + "”"
	if len(texts) > shown {
		list += " and more"
	}
	return list
}

// written quotes a cell in a refusal.
func written(cell string) string {
	if cell == "" {
		return "a blank"
	}
	return "“" + cell + "”"
}

// brief writes a number to six digits.
func brief(x float64) string {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64)
	return spell(x)
}

// spell writes a number exactly, with an exponent only if it is vast or tiny.
func spell(x float64) string {
	if size := math.Abs(x); size >= 1e15 || size < 1e-6 {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
