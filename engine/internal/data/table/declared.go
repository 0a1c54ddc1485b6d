package table

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"credence/engine/internal/base/lists"
)

// Declared is what a file knows of a column, and text could only suggest. Workbooks and the files of
// statistics programs all give it, with each value as [SpellNumber], [SpellMoment] or [SpellClock] writes it.
type Declared struct {
	Kind    Kind
	Labels  map[string]string // the words for some values. Columns may share them
	Ordered bool              // the values are ranks
	Missing []string          // some of the codes for no value that occurred. Their cells are blank
}

// Kind is what a column's values are. It is empty for text.
type Kind string

// Stored projects hold these words.
const (
	Numbers     Kind = "number"
	Percentages Kind = "percent" // numbers, of which 1 is shown as 100%
	Dates       Kind = "date"
	Hours       Kind = "hours"   // times of day and long durations
	Seconds     Kind = "seconds" // durations that are shown without hours
)

// IsNumeric reports whether the values are plain numbers.
func (k Kind) IsNumeric() bool { return k == Numbers || k == Percentages }

// IsClock reports whether [SpellClock] wrote the values.
func (k Kind) IsClock() bool { return k == Hours || k == Seconds }

// kindsMark starts a first line that gives the kinds of the columns, and does not count as a line.
const kindsMark = "#credence-kinds:"

// KindsLine returns what stands above CSV to declare its columns, so that a sheet can be kept as text.
func KindsLine(kinds []Kind) string {
	return kindsMark + strings.Join(lists.Map(kinds, func(k Kind) string { return string(k) }), ",") + "\n"
}

// readKinds takes off what KindsLine wrote.
func (t *text) readKinds() {
	if start, _ := t.Peek(len(kindsMark)); !bytes.Equal(start, []byte(kindsMark)) {
		return
	}
	line, _ := t.ReadSlice('\n') // a failed read fails again
	t.kinds = strings.Split(strings.TrimSpace(string(line[len(kindsMark):])), ",")
}

// IsSheet reports whether the text was written from a workbook's sheet.
func (r *Reader) IsSheet() bool { return r.text.kinds != nil }

// Declared returns what the file says of a column.
func (r *Reader) Declared(column int) Declared {
	if len(r.text.kinds) != len(r.Header) { // the cells were cut in another way
		return Declared{}
	}
	return Declared{Kind: Kind(r.text.kinds[column])}
}

// SpellNumber writes a float of so many bits in the fewest digits that give it back.
func SpellNumber(x float64, bits int) string {
	switch size := math.Abs(x); {
	case x == 0: // of either sign
		return "0"
	case size < 1e-9 || size >= 1e15: // more digits would make it a code
		return strconv.FormatFloat(x, 'e', -1, bits)
	default:
		return strconv.FormatFloat(x, 'f', -1, bits)
	}
}

// Tidied hides the noise of binary arithmetic as a spreadsheet does, by keeping ten digits.
// A large number keeps more: four decimals, as far as a float64 holds them.
func Tidied(x float64) string {
	if x != math.Trunc(x) {
		digits := min(max(10, int(math.Log10(math.Abs(x)))+5), exactDigits)
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64) // it reads what it wrote
	}
	return SpellNumber(x, 64)
}

// maxSeconds bounds a time whose milliseconds can be counted.
const maxSeconds = 1e15

// SpellMoment writes the time so many seconds after an epoch as in ISO 8601, to the millisecond. Midnight is the date alone.
func SpellMoment(epoch time.Time, seconds float64) string {
	if !(math.Abs(seconds) < maxSeconds) {
		return SpellNumber(seconds, 64)
	}
	moment := time.UnixMilli(epoch.UnixMilli() + int64(math.Round(1000*seconds))).UTC()
	return strings.TrimSuffix(moment.Format("2006-01-02T15:04:05.999"), "T00:00:00")
}

// SpellClock writes a time of day or a duration to the millisecond: 08:00, 36:00 or 00:00:10.25.
func SpellClock(seconds float64, showsSeconds bool) string {
	if !(math.Abs(seconds) < maxSeconds) {
		return SpellNumber(seconds, 64)
	}
	millis := int64(math.Round(1000 * math.Abs(seconds)))
	text := fmt.Sprintf("%02d:%02d", millis/3_600_000, millis/60_000%60)
	if millis%1000 != 0 {
		text += strings.TrimRight(fmt.Sprintf(":%02d.%03d", millis/1000%60, millis%1000), "0")
	} else if showsSeconds || millis%60_000 != 0 {
		text += fmt.Sprintf(":%02d", millis/1000%60)
	}
	if seconds < 0 && millis > 0 {
		return "-" + text
	}
	return text
}

var clockCell = regexp.MustCompile(`^(-?)(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$`)

// ParseClock undoes SpellClock.
func ParseClock(cell string) (seconds float64, ok bool) {
	match := clockCell.FindStringSubmatch(cell)
	if match == nil {
		return 0, false
	}
	for _, digits := range match[2:] {
		n, _ := strconv.ParseFloat(digits, 64) // absent seconds are 0
		seconds = 60*seconds + n
	}
	if match[1] == "-" {
		seconds = -seconds
	}
	return seconds, true
}
