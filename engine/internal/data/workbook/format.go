package workbook

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// format is what a number format says about the meaning of a number. Its rounding and its language are left aside.
type format struct {
	date, clock, seconds bool
	elapsed              bool // hours go on past 24
	percent              bool
	digits               int // the width to pad to with leading zeros, as in a postcode
}

// builtInCode returns a code that means the same as a format which workbooks give by number alone (§18.8.30).
func builtInCode(id int) string {
	switch id {
	case 9, 10:
		return "0%"
	case 14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58:
		return "y-m-d"
	case 18, 20, 32:
		return "h:mm"
	case 19, 21, 33, 45, 47:
		return "h:mm:ss"
	case 22, 34, 35, 55, 56: // the last four are dates in some languages and times in others
		return "y-m-d h:mm"
	case 46:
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
	f.clock = f.elapsed || f.seconds || strings.Contains(code, "h")
	f.date = strings.ContainsAny(code, "yd") || !f.clock && strings.Contains(code, "m")
	if strings.Trim(code, "0") == "" {
		f.digits = len(code)
	}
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

// show writes dates and times as in ISO 8601.
func (f format) show(x float64, is1904 bool) string {
	seconds := int64(math.Round(math.Abs(x) * secondsPerDay))
	switch {
	case f.percent:
		return plain(100*x) + "%"
	case f.digits > 1 && x >= 0 && x == math.Trunc(x):
		return fmt.Sprintf("%0*.0f", f.digits, x)
	case !f.date && !f.clock, math.Abs(x) > lastDay, f.date && x < 0:
		return plain(x)
	case f.date && f.clock:
		return strings.TrimSuffix(moment(seconds, is1904).Format("2006-01-02T15:04:05"), "T00:00:00")
	case f.date:
		return moment(seconds, is1904).Format(time.DateOnly)
	}
	if !f.elapsed {
		seconds %= secondsPerDay
	}
	text := fmt.Sprintf("%02d:%02d", seconds/3600, seconds/60%60)
	if f.seconds {
		text += fmt.Sprintf(":%02d", seconds%60)
	}
	if x < 0 {
		text = "-" + text
	}
	return text
}

func moment(seconds int64, is1904 bool) time.Time {
	epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if is1904 {
		epoch = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	} else if seconds < 60*secondsPerDay { // Excel counts a 29 February 1900
		epoch = epoch.AddDate(0, 0, 1)
	}
	return time.Unix(epoch.Unix()+seconds, 0).UTC()
}

// plain hides the noise of binary arithmetic as the General format does, by keeping ten digits.
// A large number keeps more: four decimals, as far as a float64 holds them.
func plain(x float64) string {
	size := math.Abs(x)
	if x != math.Trunc(x) {
		digits := min(max(10, int(math.Log10(size))+5), 15)
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64) // it reads what it wrote
	}
	switch {
	case x == 0: // of either sign
		return "0"
	case size < 1e-9 || size >= 1e21:
		return strconv.FormatFloat(x, 'e', -1, 64)
	default:
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
}
