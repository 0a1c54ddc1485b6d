package workbook

import (
	"cmp"
	"encoding/xml"
	"math"
	"strconv"
	"strings"
	"time"

	"credence/engine/internal/data/table"
)

// sheetColumns is how many columns a spreadsheet has, A to XFD.
const sheetColumns = 1 << 14

// place is a cell's row and column, counted from 1.
type place struct{ row, column int32 }

// parsePlace reads the likes of AB12, in either case.
func parsePlace(name string) (p place, ok bool) {
	for name = strings.ToUpper(name); name != "" && 'A' <= name[0] && name[0] <= 'Z' && p.column <= sheetColumns; name = name[1:] {
		p.column = 26*p.column + int32(name[0]-'A') + 1
	}
	row, err := strconv.ParseInt(name, 10, 32)
	p.row = int32(row)
	return p, err == nil && p.isValid()
}

func (p place) compare(other place) int {
	return cmp.Or(cmp.Compare(p.row, other.row), cmp.Compare(p.column, other.column))
}

func (p place) isValid() bool {
	return 1 <= p.row && p.row <= table.MaxRows && 1 <= p.column && p.column <= sheetColumns
}

func (p place) String() string {
	name := strconv.Itoa(int(p.row))
	for n := p.column; n > 0; n = (n - 1) / 26 {
		name = string('A'+(n-1)%26) + name
	}
	return name
}

type cell struct {
	place
	kind cellKind
	text string
}

// remarks are what a sheet says besides its cells.
type remarks struct {
	merged     map[place]place // the last cell of each range, by its first
	hides      bool            // whether some row or column is hidden
	uncomputed []place         // formulas without a result
}

// scanner follows the XML of a sheet.
type scanner struct {
	remarks
	at          place // rows and cells that do not say where they are follow the last
	kind, style string
	isFormula   bool
	content     content
}

// scan visits the cells that show something.
func (b *Book) scan(s sheet, visit func(cell) error) (remarks, error) {
	state := scanner{remarks: remarks{merged: map[place]place{}}}
	err := b.stream(s.part, func(token xml.Token) error {
		state.content.hear(token)
		if start, ok := token.(xml.StartElement); ok {
			return state.enter(start)
		}
		if end, ok := token.(xml.EndElement); !ok || end.Name.Local != "c" {
			return nil
		}
		value := state.content.take()
		if value == "" && state.isFormula && state.kind != "str" {
			state.uncomputed = append(state.uncomputed, state.at)
		}
		text, kind, err := b.valueOf(value, state.kind, state.style)
		if text == "" {
			return err
		}
		return visit(cell{state.at, kind, text})
	})
	return state.remarks, err
}

func (s *scanner) enter(element xml.StartElement) error {
	switch element.Name.Local {
	case "c":
		s.kind, s.style, s.isFormula = attribute(element, "t"), attribute(element, "s"), false
		s.at.column++
		ok := s.at.isValid()
		if name := attribute(element, "r"); name != "" {
			s.at, ok = parsePlace(name)
		}
		if !ok {
			return errDamaged
		}
	case "f":
		s.isFormula = true
	case "row":
		s.at = place{row: s.at.row + 1}
		if row, err := strconv.ParseInt(attribute(element, "r"), 10, 32); err == nil {
			s.at.row = int32(row)
		}
		fallthrough
	case "col":
		s.hides = s.hides || isTrue(attribute(element, "hidden"))
	case "mergeCell":
		from, to, _ := strings.Cut(attribute(element, "ref"), ":")
		first, _ := parsePlace(from) // no cell has a bad place
		if last, ok := parsePlace(to); ok {
			s.merged[first] = last
		}
	}
	return nil
}

func isTrue(value string) bool { return value == "1" || value == "true" }

// valueOf returns the value and the kind of a cell, given its content, type (§18.18.11) and style.
func (b *Book) valueOf(content, cellType, style string) (value string, kind cellKind, err error) {
	if content == "" {
		return "", textCell, nil
	}
	switch cellType {
	case "", "n":
		x, err := strconv.ParseFloat(content, 64)
		if err != nil || math.IsNaN(x) {
			break
		}
		var f format
		if i, _ := strconv.Atoi(style); 0 <= i && i < len(b.formats) { // no style is the first
			f = b.formats[i]
		}
		value, kind = f.spell(x, b.is1904)
		return value, kind, nil
	case "s":
		i, err := strconv.Atoi(content)
		if err != nil || i < 0 || i >= len(b.strings) {
			return "", textCell, errDamaged
		}
		content = b.strings[i]
	case "b":
		content = strings.ToUpper(strconv.FormatBool(isTrue(content)))
	case "d":
		content = strings.TrimSuffix(content, "Z")
		if seconds, ok := table.ParseClock(strings.TrimPrefix(content, "T")); ok {
			return table.SpellClock(seconds, false), hoursCell, nil
		}
		if moment, err := time.Parse("2006-01-02T15:04:05", content); err == nil {
			content = table.SpellMoment(moment, 0)
		}
		return content, dateCell, nil
	case "e":
		if !table.IsMissingMark(content) { // spreadsheets keep adding errors
			content = "#N/A"
		}
	}
	return content, textCell, nil
}
