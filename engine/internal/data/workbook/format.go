package workbook

import (
	"cmp"
	"math"
	"regexp"
	"strings"
	"time"

	"credence/engine/internal/data/table"
)

// format is what a number format says about the meaning of a number. Its rounding, padding and language are left aside.
type format struct {
	date, clock, hours bool
	seconds, fractions bool // whether it shows seconds, and parts of one
	elapsed            bool // hours go on past 24
	percent            bool
}

// builtInCode returns a code that means the same as a format which workbooks give by number alone (§18.8.30).
func builtInCode(id int) string {
	switch id {
	case 9, 10, 67, 68:
		return "0%"
	case 14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58, 71, 72, 73, 74, 81:
		return "y-m-d"
	case 18, 20, 32, 75:
		return "h:mm"
	case 19, 21, 33, 76:
		return "h:mm:ss"
	case 45, 78:
		return "mm:ss"
	case 47, 80:
		return "mm:ss.0"
	case 22, 77, 34, 35, 55, 56: // the last four are dates in some languages and times in others
		return "y-m-d h:mm"
	case 46, 79:
		return "[h]:mm:ss"
	default:
		return ""
	}
}

var (
	// literals are the parts of a code that say nothing of the number: text, padding, colours and locales.
	literals    = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|a/p`)
	elapsedUnit = regexp.MustCompile(`^\[(h+|m+|s+)]$`)
)

func parseFormat(code string) (f format) {
	code = literals.ReplaceAllStringFunc(strings.ToLower(code), func(literal string) string {
		if !elapsedUnit.MatchString(literal) {
			return ""
		}
		f.elapsed = true
		return literal
	})
	code, _, _ = strings.Cut(code, ";") // the section for positive numbers
	f.seconds, f.percent = strings.Contains(code, "s"), strings.Contains(code, "%")
	f.hours, f.fractions = strings.Contains(code, "h"), f.seconds && strings.Contains(code, ".0")
	f.clock = f.elapsed || f.seconds || f.hours
	f.date = strings.ContainsAny(code, "ydb") || !f.clock && strings.Contains(code, "m") // b is the Buddhist year
	return f
}

func (b *Book) readFormats(part string) error {
	if !b.has(part) {
		return nil
	}
	type numberFormat struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var styles struct {
		Own   []numberFormat `xml:"numFmts>numFmt"`
		Cells []numberFormat `xml:"cellXfs>xf"`
	}
	if err := b.decode(part, &styles); err != nil {
		return err
	}
	codes := map[int]string{}
	for _, own := range styles.Own {
		codes[own.ID] = own.Code
	}
	for _, style := range styles.Cells {
		b.formats = append(b.formats, parseFormat(cmp.Or(codes[style.ID], builtInCode(style.ID))))
	}
	return nil
}

const (
	secondsPerDay = 24 * 60 * 60
	lastDay       = 2958465 // 31 December 9999
)

// spell returns a cell's value and kind.
func (f format) spell(x float64, is1904 bool) (string, cellKind) {
	seconds := x * secondsPerDay
	if !f.fractions && (f.date || f.hours) { // a series that was filled in drifts by milliseconds
		seconds = math.Round(seconds)
	}
	switch {
	case f.percent:
		return table.Tidied(x), percentCell
	case !f.date && !f.clock, math.Abs(x) > lastDay, f.date && x < 0:
		return table.Tidied(x), numberCell
	case f.date:
		return table.SpellMoment(epochOf(seconds, is1904), seconds), dateCell
	case !f.elapsed:
		seconds = math.Mod(seconds, secondsPerDay)
	}
	if f.hours {
		return table.SpellClock(seconds, f.seconds), hoursCell
	}
	return table.SpellClock(seconds, true), secondsCell
}

func epochOf(seconds float64, is1904 bool) time.Time {
	switch {
	case is1904:
		return time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	case seconds < 60*secondsPerDay: // Excel counts a 29 February 1900
		return time.Date(1899, time.December, 31, 0, 0, 0, 0, time.UTC)
	default:
		return time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	}
}
