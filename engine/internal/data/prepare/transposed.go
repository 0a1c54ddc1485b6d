package prepare

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/table"
)

var (
	variablesName = regexp.MustCompile(`(?i)^(var|variable|feature|attribute|gene)s?([ _]?name)?$`)
	caseName      = regexp.MustCompile(`(?i)^(s|sample|case|obs|observation|subject|patient|participant|respondent|person|row|id)[ _.-]?\d+$`)
	// rowNumber is what R and pandas call the columns that were rows.
	rowNumber = regexp.MustCompile(`^V?\d+$`)
)

// checkNotTransposed refuses a wide table whose first column holds different words, if its
// names or its cells say that the rows are the variables. Width alone proves nothing.
func (t *Table) checkNotTransposed() error {
	const fewestColumns = 10
	labels, others := t.sources[0], t.sources[1:]
	if t.Rows < 2 || len(others) < max(fewestColumns, 2*t.Rows) || len(labels.words) < min(t.Rows, dictionarySize) ||
		slices.ContainsFunc(labels.words, func(label Spelling) bool { return isNumber(label.Text) }) {
		return nil
	}
	namesCase := func(s *source) bool {
		return caseName.MatchString(s.name) || labels.unnamed && rowNumber.MatchString(s.name)
	}
	if variablesName.MatchString(labels.name) || all(others, namesCase) && !labels.isSerial() || t.rowsDifferInKind() {
		return fault.New("this table looks transposed, with a row for each variable (%s) and a column for each case. Turn it, so that each row is a case",
			quoted(texts(labels.words))).Because(table.CauseShape)
	}
	return nil
}

// isSerial reports whether the cells differ only in their digits, as the labels of cases do.
func (s *source) isSerial() bool {
	stem := func(label Spelling) string { return digitRun.ReplaceAllString(label.Text, "") }
	return all(s.words, func(label Spelling) bool { return stem(label) == stem(s.words[0]) })
}

// rowsDifferInKind reports whether, after their labels, one of the first rows is all numbers and another all words.
func (t *Table) rowsDifferInKind() bool {
	isWord := func(cell string) bool {
		return strings.ContainsFunc(cell, unicode.IsLetter) && !isNumber(cell) && !table.IsMissingMark(cell)
	}
	someRowIs := func(kind func(string) bool) bool {
		return slices.ContainsFunc(t.Preview, func(row []string) bool { return all(row[1:], kind) })
	}
	return someRowIs(isNumber) && someRowIs(isWord)
}

func isNumber(cell string) bool {
	_, ok := Typed(cell)
	return ok
}
