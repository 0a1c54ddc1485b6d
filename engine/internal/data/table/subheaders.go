package table

import (
	"fmt"
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
)

// HeaderDoubt asks whether some rows under the names are headers or data, and gives the number of header rows for each answer.
type HeaderDoubt struct {
	Text             string
	IfHeader, IfData int
}

// likeness is how far a row under the names is from being data.
type likeness int

const (
	isData likeness = iota
	probablyData
	probablyHeader
	isHeader
)

// fewestBelow is the fewest rows against which one can be judged.
const fewestBelow = 3

// judge compares the first row with those below it. A header has words over numbers, dates or recurring answers, where data
// would have more of the same. No row of data has three different words there and nothing that fits.
func judge(rows []Record, underHeader bool) likeness {
	const several, headerDepth = 3, 10
	if len(rows) <= fewestBelow {
		return isData
	}
	// More header rows may follow, so the lower rows also say what a column holds.
	lower := contrasts(slices.Concat(rows[:1], rows[min(len(rows)/2, headerDepth):]))
	var filled, fitting, overMeasures, overAnswers, gaps int
	different := map[string]bool{}
	for i, c := range contrasts(rows) {
		cell, measured := rows[0].Cells[i], c.overMeasures || lower[i].overMeasures
		switch {
		case c.blank || cell == "-":
			if measured {
				gaps++
			}
			continue
		case c.recurs || c.measure:
			fitting++
		case measured:
			overMeasures, different[cell] = overMeasures+1, true
		case c.overRepeats:
			overAnswers++
		}
		filled++
	}
	onlyLabels := gaps > 0 && overAnswers >= several && overAnswers+overMeasures == filled // as under a survey's questions, with no ID
	onlyUnits := underHeader && filled > 0 && overMeasures == filled
	switch {
	case fitting == 0 && len(different) >= several, onlyLabels, onlyUnits:
		return isHeader
	case len(different) > 2*fitting, fitting == 0 && overAnswers > 1 && overAnswers+gaps >= several:
		return probablyHeader
	case overMeasures > fitting, fitting == 0 && overAnswers > 1:
		return probablyData
	default:
		return isData
	}
}

// firstFile leaves off any files joined to the end of the first, whose headers must not pass for recurring answers.
func firstFile(rows []Record) []Record {
	if again := slices.IndexFunc(rows[1:], func(row Record) bool { return slices.Equal(row.Cells, rows[0].Cells) }); again > fewestBelow {
		return rows[:1+again]
	}
	return rows
}

// countHeaders returns how many rows, the names included, are surely headers, how many probably are, and how many may be.
func countHeaders(rows []Record, tidy bool) (sure, probable, possible int) {
	if sure = 1; tidy && looksLikeTickBoxes(rows) {
		sure = 2
	}
	for probable = sure; ; probable++ {
		switch judge(rows[probable:], probable > 1 && sure == probable) {
		case isHeader:
			sure = probable + 1
		case probablyHeader:
		case probablyData:
			return sure, probable, probable + 1
		case isData:
			return sure, probable, probable
		}
	}
}

// settleHeaders fills in the number of header rows, and asks about those that it is not sure of.
func (r *Reader) settleHeaders(rows []Record) (guessed bool) {
	l := &r.Layout
	switch {
	case !*l.Header:
		l.HeaderRows = 0
	case l.HeaderRows > 0:
	case l.SecondHeader != nil:
		l.HeaderRows = oneOrTwo(*l.SecondHeader)
	default:
		sure, probable, possible := countHeaders(rows, *l.Tidy)
		if guessed, l.HeaderRows = true, probable; l.OlderGuesses {
			l.HeaderRows = oneOrTwo(looksLikeSecondHeader(rows[1:]) || *l.Tidy && looksLikeTickBoxes(rows))
		}
		switch {
		case l.HeaderRows > sure:
			r.doubt(rows, sure, l.HeaderRows)
		case l.HeaderRows < possible:
			r.doubt(rows, l.HeaderRows, possible)
		}
	}
	l.SecondHeader = new(l.HeaderRows > 1)
	return guessed
}

func oneOrTwo(secondHeader bool) int {
	if secondHeader {
		return 2
	}
	return 1
}

func (r *Reader) doubt(rows []Record, ifData, ifHeader int) {
	cells := slices.DeleteFunc(slices.Clone(rows[ifData].Cells), func(cell string) bool { return cell == "" })
	shown := fmt.Sprintf("%s (“%.60s”)", linesOf(rows[ifData:ifHeader]), r.text.asWritten(strings.Join(cells, ", ")))
	taken, other, otherwise := "data", "part of the header", ifHeader
	if r.Layout.HeaderRows == ifHeader {
		taken, other, otherwise = other, taken, ifData
	}
	question := fmt.Sprintf("Credence took %s for %s. Is that right?", shown, taken)
	r.Doubt = &HeaderDoubt{question, ifHeader, ifData}
	r.notef("%s If it is %s, make the number of header rows %d.", question, other, otherwise)
}

func linesOf(rows []Record) string {
	if len(rows) == 1 {
		return fmt.Sprint("line ", rows[0].Line)
	}
	return fmt.Sprintf("lines %d to %d", rows[0].Line, rows[len(rows)-1].Line)
}

// nameColumns reads the names and the descriptions from the header rows.
func (r *Reader) nameColumns(rows []Record) {
	if !r.Layout.OlderGuesses {
		rows = firstFile(rows)
	}
	guessed := r.settleHeaders(rows)
	l, names := r.Layout, rows[0].Cells
	r.Header, r.Descriptions = make([]string, len(names)), make([]string, len(names))
	if !*l.Header {
		return
	}
	under := rows[1:min(l.HeaderRows, len(rows))]
	if *l.Tidy && len(under) > 0 {
		names, r.boxes = readSurvey(slices.Concat(rows[:2], rows[1+len(under):]))
	}
	if !slices.Equal(names, rows[0].Cells) {
		r.notef("Line %d holds the options of the questions above it, so both name a column.", rows[1].Line)
	} else if guessed && len(under) > 0 && (r.Doubt == nil || r.Doubt.IfData > 1) {
		r.notef("The header goes on to line %d. What stands under a name is kept as the column's description.", under[len(under)-1].Line)
	}
	if r.boxes != nil {
		r.notef("Tick boxes are read as “yes”, or as “no” where they are blank.")
	}
	r.Header = lists.Map(names, r.text.asWritten)
	for _, row := range under {
		r.under = append(r.under, lists.Map(padded(row.Cells, len(names)), r.text.asWritten))
	}
	for i := range r.Header {
		said := lists.Map(r.under, func(cells []string) string { return cells[i] })
		if names[i] != rows[0].Cells[i] { // the option is part of the name
			said = said[1:]
		}
		r.Descriptions[i] = describe(said)
	}
}

// describe gives a line to each different text, and none to a mark for nothing.
func describe(texts []string) string {
	var lines []string
	for _, text := range texts {
		text = strings.Join(strings.Fields(Unguard(text)), " ")
		if text != "" && text != "-" && !IsMissingMark(text) && !slices.Contains(lines, text) {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}

// IsUnderHeader reports whether a row repeats one of the header rows under the names.
func (r *Reader) IsUnderHeader(cells []string) bool {
	return !r.Layout.OlderGuesses && slices.ContainsFunc(r.under, func(header []string) bool { return slices.Equal(header, cells) })
}

// describesFile reports whether the first row is about the whole file, as a logger's line of model and serial number is. The
// next row then names every column and is no data, and the first is of another width, or has a number over several more headers.
func describesFile(rows []Record) bool {
	if len(rows) < 2 {
		return false
	}
	first, rest := rows[0], firstFile(rows[1:])
	if !namesAll(rest[0]) || judge(rest, false) < probablyHeader {
		return false
	}
	if width, _ := usualWidth(rest); len(rest[0].Cells) == width && len(trimEnd(first.Cells)) != width {
		return true
	}
	sure, _, _ := countHeaders(rest, false)
	return sure > 2 && slices.ContainsFunc(first.Cells, isNumber)
}
