package statfile

import (
	"encoding/binary"
	"io"
	"math"
	"strconv"
	"time"

	"credence/engine/internal/data/table"
)

// A type's highest values stand for the missing codes: a full stop, and then .a to .z.
const (
	missingCodes   = 27
	firstFloatCode = 0x7f000000
	floatCodeStep  = 1 << 11

	firstDoubleCode = 0x7fe0000000000000
	doubleCodeStep  = 1 << 40
)

var stataEpoch = time.Date(1960, time.January, 1, 0, 0, 0, 0, time.UTC)

func (s *stataFile) done() float64 { return float64(s.read) / float64(s.cases) }

func (s *stataFile) next(cells []string) error {
	if s.read == s.cases {
		return io.EOF
	}
	s.read++
	row := s.fill(s.row)
	for i, v := range s.variables {
		cells[i], row = s.spell(v, row[:v.size]), row[v.size:]
	}
	return s.err
}

func (s *stataFile) spell(v *stataVariable, field []byte) string {
	if v.storage == longString {
		return s.longString(field)
	} else if v.storage < longString {
		return s.text.cell(field)
	}
	switch x, code := s.number(v, field); {
	case code == 0 || code >= missingCodes || math.IsNaN(x):
		return ""
	case code > 0:
		return v.missed(codeName(code), v.Labels[codeName(code)])
	case v.Kind == table.Dates:
		return spellDate(x, v.period)
	case v.storage == floatType && (x != math.Trunc(x) || math.Abs(x) > math.MaxInt32):
		return table.SpellNumber(x, 32)
	default:
		return table.SpellNumber(x, 64)
	}
}

// number returns a value, and a negative code unless it is missing.
func (s *stataFile) number(v *stataVariable, field []byte) (x float64, code int64) {
	bits := unsigned(s.order, field)
	switch v.storage {
	case doubleType:
		if code = -1; int64(bits) >= firstDoubleCode {
			code = (int64(bits) - firstDoubleCode) / doubleCodeStep
		}
		return math.Float64frombits(bits), code
	case floatType:
		if code = -1; int32(bits) >= firstFloatCode {
			code = (int64(bits) - firstFloatCode) / floatCodeStep
		}
		return float64(math.Float32frombits(uint32(bits))), code
	default:
		spare := 64 - 8*v.size
		n, highest := int64(bits)<<spare>>spare, int64(math.MaxInt64)>>spare
		return float64(n), n - s.firstCode(highest)
	}
}

// firstCode returns the least missing value of a type of whole numbers. Before Stata 8 there was only one.
func (s *stataFile) firstCode(highest int64) int64 {
	return highest + 1 - s.since(stata8, 1, missingCodes)
}

func codeName(code int64) string { return "." + string(rune('a'+code-1)) }

// spellLabelled spells a value that has a label as its cell or its missing code.
func (s *stataFile) spellLabelled(value int32) string {
	if code := int64(value) - s.firstCode(math.MaxInt32); code > 0 {
		return codeName(code)
	}
	return strconv.Itoa(int(value))
}

// spellDate gives a longer period as its first day. Leap seconds are ignored.
func spellDate(x float64, period byte) string {
	const secondsPerDay, weeksPerYear, farthest = 24 * 60 * 60, 52, 1e6
	n := math.Floor(x)
	switch {
	case period == 'c' || period == 'C':
		return table.SpellMoment(stataEpoch, x/1000)
	case period == 'd':
		return table.SpellMoment(stataEpoch, x*secondsPerDay)
	case math.Abs(n) > farthest:
		return table.SpellNumber(x, 64)
	case period == 'w': // every year starts a week
		years := math.Floor(n / weeksPerYear)
		return table.SpellMoment(stataEpoch.AddDate(int(years), 0, 7*int(n-weeksPerYear*years)), 0)
	default:
		return table.SpellMoment(stataEpoch.AddDate(0, int(n)*map[byte]int{'m': 1, 'q': 3, 'h': 6}[period], 0), 0)
	}
}

// longString looks up the string to which a cell refers.
func (s *stataFile) longString(field []byte) string {
	if binary.LittleEndian.Uint64(field) == 0 {
		return ""
	}
	find := func(split int64) (text string, ok bool) {
		text, ok = s.strings[stataString{unsigned(s.order, field[:split]), unsigned(s.order, field[split:])}]
		return text, ok
	}
	if s.split == 0 {
		s.split = s.since(stata15Wide, s.since(stata14, 4, 2), 3)
		if _, ok := find(s.split); !ok && s.release == stata15Wide { // ReadStat, and so haven, writes these as in the release before
			s.split = 2
		}
	}
	text, ok := find(s.split)
	if !ok {
		s.damaged("row %d refers to a long string that it lacks", s.read)
	}
	return text
}
