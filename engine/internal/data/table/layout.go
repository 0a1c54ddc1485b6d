package table

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"credence/engine/internal/base/fault"
)

// Layout says how a file's bytes become cells. What it leaves out is guessed.
type Layout struct {
	Encoding     string // a WHATWG label. It is never guessed, but a byte-order mark overrules it
	Separator    string // a space stands for any run of blanks
	Skip         *int   // lines above the table
	Header       *bool
	HeaderRows   int   // the names and the rows under them that are no data
	SecondHeader *bool // stands for one or two header rows, where HeaderRows is 0
	Tidy         *bool // read single quotes and a survey's two headers, and refuse a matrix; true by default
	OlderGuesses bool  // guess as for projects of versions 1 to 3
}

// sampleRows is how many rows the guesses see.
const sampleRows = 200

// separatorLine is Excel's way of stating the separator.
var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([^"\r\n])"?\r?\n`)

func (r *Reader) guessLayout() error {
	if err := r.text.checkHead(); err != nil {
		return err
	}
	l, skip := &r.Layout, 0
	if l.HeaderRows < 0 || l.HeaderRows >= sampleRows {
		return layoutError("a table may have from 1 to %d header rows, not %d", sampleRows-1, l.HeaderRows)
	}
	if *l.Tidy {
		if singleQuoted.MatchString(r.text.head) {
			r.text.swapQuotes()
		}
		if err := checkNoMatrix(r.text.head); err != nil {
			return err
		}
	}
	if stated := separatorLine.FindStringSubmatch(r.text.head); stated != nil {
		if skip = 1; l.Separator == "" {
			l.Separator = stated[1]
		}
	}
	if l.Skip != nil {
		skip = max(0, *l.Skip)
	}
	if l.Separator == "" {
		if l.Separator = guessSeparator(r.text.head, skip); l.Separator == " " {
			r.notef("Blanks were taken to separate the cells.")
		}
	}
	if utf8.RuneCountInString(l.Separator) != 1 || strings.ContainsAny(l.Separator, "\"\r\n\x00\ufffd") {
		return layoutError("“%s” cannot separate cells. Choose one character, such as a comma", l.Separator)
	}
	rows, _ := sample(r.text.head, skip, l.Separator, true)
	titled := false
	if l.Skip == nil {
		if titles := l.rowsAbove(rows); titles > 0 {
			r.notef("The table starts on line %d; what stands above it (“%.60s”) was skipped as a title.", rows[titles].Line, cmp.Or(rows[0].Cells...))
			titled, skip = true, rows[titles].Line-1
		}
	}
	l.Skip = &skip
	_, err := sample(r.text.head, skip, l.Separator, false)
	r.lazy = r.text.swapped || errors.Is(err, csv.ErrBareQuote)
	rows, _ = sample(r.text.head, skip, l.Separator, true)
	return r.readHeader(rows, titled)
}

// rowsAbove counts the titles, and a row that only groups the names or describes the file. A survey's questions are neither.
func (l Layout) rowsAbove(rows []Record) int {
	titles := countTitles(rows)
	for i := max(0, titles-1); i <= titles && *l.Tidy; i++ {
		if looksLikeTickBoxes(rows[i:]) {
			return i
		}
	}
	if l.HeaderRows == 0 && l.SecondHeader == nil && groupsColumns(rows[titles:]) || *l.Tidy && !l.OlderGuesses && describesFile(rows[titles:]) {
		titles++
	}
	return titles
}

func (r *Reader) readHeader(rows []Record, titled bool) error {
	if len(rows) == 0 {
		return layoutError("the file is empty. It needs a line of column names and then the rows")
	}
	l, first := &r.Layout, rows[0]
	if len(first.Cells) > MaxColumns {
		return fault.OfLine(first.Line, "has more than %d columns, which is the limit. Keep those that you need or, if they are cases, transpose the table", MaxColumns)
	}
	if (l.Header == nil || *l.Header) && lacksRowNamesCell(rows, l.Separator) {
		r.notef("The header is one cell short, so the first column was taken for the names of the rows, as R writes them.")
		rows[0].Cells, l.Header = slices.Insert(first.Cells, 0, ""), new(true)
	}
	if l.Header == nil && l.HeaderRows > 0 {
		l.Header = new(true)
	}
	if l.Header == nil {
		headers := 1 // a label under a name may repeat it, and must not make it look like data
		if !l.OlderGuesses {
			_, headers, _ = countHeaders(firstFile(rows), false)
		}
		l.Header = new(!looksLikeData(slices.Concat(rows[:1], rows[headers:])))
		if !*l.Header && titled {
			return fault.OfLine(first.Line, "looks like data, but the line above it does not name every column. "+
				"Say how many lines to skip and whether there is a header").Because(causeLayout)
		}
		if !*l.Header {
			r.notef("Line %d looks like data, not like a header, so the columns are numbered.", first.Line)
		}
	}
	r.nameColumns(rows)
	return nil
}

func (r *Reader) notef(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// sample returns the first rows that are not blank, and the error that ended them.
func sample(head string, skip int, separator string, lazy bool) (rows []Record, err error) {
	for i := 0; i < skip && head != ""; i++ {
		_, head, _ = strings.Cut(head, "\n")
	}
	reader := newCSV(strings.NewReader(head), separator, lazy)
	for len(rows) < sampleRows {
		cells, err := reader.Read()
		if err != nil {
			return rows, err
		}
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
		}
		if line, _ := reader.FieldPos(0); len(trimEnd(cells)) > 0 {
			rows = append(rows, Record{skip + line, cells})
		}
	}
	return rows, nil
}

// usualWidth returns the commonest number of cells above one, and how many rows have it.
func usualWidth(rows []Record) (width, count int) {
	counts := map[int]int{}
	for _, row := range rows {
		n := len(row.Cells)
		if counts[n]++; n > 1 && counts[n] > count {
			width, count = n, counts[n]
		}
	}
	return width, count
}

// guessSeparator returns the separator under which most rows are equally wide.
// The comma loses ties, since numbers and prose hold commas too.
func guessSeparator(head string, skip int) string {
	best, most := ",", 0
	for _, separator := range []string{"\t", ";", "|", ","} {
		rows, _ := sample(head, skip, separator, true)
		if _, count := usualWidth(rows); count > most && (2*count >= len(rows) || len(rows[0].Cells) > 1) {
			best, most = separator, count
		}
	}
	if most > 0 {
		return best
	}
	rows, _ := sample(head, skip, " ", true)
	for i := range rows {
		rows[i].Cells = trimEnd(rows[i].Cells)
	}
	if _, count := usualWidth(rows); count > 2 && (10*count >= 9*len(rows) || lacksRowNamesCell(rows, " ")) {
		return " "
	}
	return best
}

// countTitles returns how many rows stand above the table: comments, rows with
// far fewer cells than it has, and odd rows that a blank line sets apart.
func countTitles(rows []Record) int {
	width, count := usualWidth(rows)
	if 2*count < len(rows) {
		return 0
	}
	for i := range len(rows) - 1 {
		cells := rows[i].Cells
		used, apart := len(trimEnd(cells)), rows[i+1].Line > rows[i].Line+1
		comment := strings.HasPrefix(cells[0], "#") && len(cells) != width
		rest := rows[i+1:]
		narrow := used <= 2 && 2*used <= width && isMuchWider(rest, used)
		if !comment && !narrow && (!apart || used == len(trimEnd(rest[0].Cells))) {
			return i
		}
	}
	return 0
}

// isMuchWider reports whether one of the first rows has twice so many cells, and is no stray: over a quarter of all have more.
func isMuchWider(rows []Record, cells int) bool {
	wider, doubled := 0, false
	for i, row := range rows {
		if used := len(trimEnd(row.Cells)); used > cells {
			wider, doubled = wider+1, doubled || i < 10 && used >= 2*cells
		}
	}
	return doubled && 4*wider > len(rows)
}
