package table

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// exactDigits is how many digits a float64 always holds.
const exactDigits = 15

// MaxNumber bounds the size of a number, so that differences stay finite.
const MaxNumber = 1e300

// Number is the value of a cell.
type Number struct {
	Value float64 // 80 for 80%
	Unit  string  // a currency or per cent sign
}

// ParseNumber reads a number with the given decimal mark, perhaps with thousands
// marks, a unit, or an accountant's brackets. Codes, such as 007 or a whole
// number too long to hold exactly, are not numbers.
func ParseNumber(cell string, decimal byte) (n Number, ok bool) {
	if value, ok := parseShortDecimal(cell, decimal); ok {
		return Number{Value: value}, true
	}
	cell = FoldWidth(cell)
	if len(cell) > 2 && cell[0] == '(' && cell[len(cell)-1] == ')' {
		cell = "-" + cell[1:len(cell)-1]
	}
	cell, negative := cutSign(cell)
	if cell == "" {
		return n, false
	}
	if first, size := utf8.DecodeRuneInString(cell); isUnit(first) {
		n.Unit, cell = cell[:size], strings.TrimSpace(cell[size:])
		if !negative {
			cell, negative = cutSign(cell)
		}
	} else if last, size := utf8.DecodeLastRuneInString(cell); isUnit(last) {
		n.Unit, cell = cell[len(cell)-size:], strings.TrimSpace(cell[:len(cell)-size])
	}
	plain, ok := plainDigits(make([]byte, 0, 32), cell, decimal)
	if !ok {
		return n, false
	}
	value, err := strconv.ParseFloat(string(plain), 64)
	if n.Value = value; negative && value != 0 {
		n.Value = -value
	}
	return n, err == nil && value < MaxNumber
}

// FoldWidth turns the １２．５ of East Asian keyboards into 12.5.
func FoldWidth(cell string) string {
	if utf8.RuneCountInString(cell) == len(cell) { // spares most cells an allocation
		return cell
	}
	return width.Fold.String(cell)
}

// parseShortDecimal is a quick way through the likes of -12.5, which fill large
// files. Both sides of its division are exact, so the result is rounded correctly.
func parseShortDecimal(cell string, decimal byte) (float64, bool) {
	digits, negative := strings.CutPrefix(cell, "-")
	if len(digits) > exactDigits || digits == "" || digits[0] == decimal || digits[0] == '0' && len(digits) > 1 && digits[1] != decimal {
		return 0, false
	}
	var whole int64
	places := -1
	for i := range len(digits) {
		if digit := digits[i] - '0'; digit <= 9 {
			whole = 10*whole + int64(digit)
		} else if digits[i] == decimal && places < 0 {
			places = len(digits) - 1 - i
		} else {
			return 0, false
		}
	}
	if negative {
		whole = -whole
	}
	return float64(whole) / math.Pow10(max(places, 0)), true
}

func isUnit(r rune) bool {
	return r == '%' || r == '$' || r >= utf8.RuneSelf && unicode.Is(unicode.Sc, r)
}

func cutSign(cell string) (rest string, negative bool) {
	for _, minus := range [...]string{"-", "−"} {
		if rest, ok := strings.CutPrefix(cell, minus); ok {
			return rest, true
		}
	}
	return strings.TrimPrefix(cell, "+"), false
}

// plainDigits appends an unsigned number to plain as Go writes it.
func plainDigits(plain []byte, cell string, decimal byte) ([]byte, bool) {
	run, grouped, tail := 0, false, ""
	for i, r := range cell {
		if '0' <= r && r <= '9' {
			plain, run = append(plain, byte(r)), run+1
			continue
		}
		if r == rune(decimal) || r == 'e' || r == 'E' {
			tail = cell[i:]
			break
		}
		// Groups have three digits, or two in India, and never follow a zero.
		if !strings.ContainsRune(",.' ’\u00a0\u202f", r) || run == 0 || run > 3 || grouped && run < 2 || plain[0] == '0' {
			return nil, false
		}
		run, grouped = 0, true
	}
	if grouped && run != 3 || tail == "" && (len(plain) > exactDigits || len(plain) > 1 && plain[0] == '0') {
		return nil, false
	}
	for _, b := range []byte(tail) {
		if b == decimal {
			b = '.'
		} else if (b < '0' || b > '9') && b != 'e' && b != 'E' && b != '+' && b != '-' {
			return nil, false
		}
		plain = append(plain, b)
	}
	return plain, len(plain) > 0
}

// Typed reads a number as a user types it: with the given decimal mark or, failing that, the other.
func Typed(text string, decimal byte) (x float64, ok bool) {
	return TypedWithin(text, decimal, math.Inf(-1), math.Inf(1))
}

// TypedWithin is Typed, except that of the two readings of a text such as 2.499 it prefers one from least to most.
func TypedWithin(text string, decimal byte, least, most float64) (x float64, ok bool) {
	text = strings.TrimSpace(text)
	for _, mark := range [...]byte{decimal, '.', ','} {
		n, isNumber := ParseNumber(text, mark)
		if isNumber && least <= n.Value && n.Value <= most {
			return n.Value, true
		}
		if isNumber && !ok {
			x, ok = n.Value, true
		}
	}
	return x, ok
}
