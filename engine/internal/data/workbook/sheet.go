package workbook

import (
	"encoding/xml"
	"strconv"
	"strings"

	"credence/engine/internal/data/table"
)

// sheetColumns is how many columns a spreadsheet has, A to XFD.
const sheetColumns = 1 << 14

// place is a cell's row and column, counted from 1.
type place struct{ row, column int32 }

// parsePlace reads the likes of AB12.
func parsePlace(name string) (p place, ok bool) {
	for ; name != "" && 'A' <= name[0] && name[0] <= 'Z' && p.column <= sheetColumns; name = name[1:] {
		p.column = 26*p.column + int32(name[0]-'A') + 1
	}
	row, err := strconv.ParseInt(name, 10, 32)
	p.row = int32(row)
	return p, err == nil && p.isValid()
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
		text, err := b.shown(value, state.kind, state.style)
		if text == "" {
			return err
		}
		return visit(cell{state.at, text})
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

// shown returns the text of a cell, given its value, type (§18.18.11) and style.
func (b *Book) shown(value, kind, style string) (string, error) {
	if value == "" {
		return "", nil
	}
	switch kind {
	case "", "n":
		x, err := strconv.ParseFloat(value, 64)
		if err != nil {
			break
		}
		var f format
		if i, _ := strconv.Atoi(style); 0 <= i && i < len(b.formats) { // no style is the first
			f = b.formats[i]
		}
		value = f.show(x, b.is1904)
	case "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(b.strings) {
			return "", errDamaged
		}
		value = b.strings[i]
	case "b":
		value = strings.ToUpper(strconv.FormatBool(isTrue(value)))
	case "d":
		value, _, _ = strings.Cut(strings.TrimSuffix(value, "Z"), ".")
		value = strings.TrimSuffix(value, "T00:00:00")
	case "e":
		if !table.IsMissingMark(value) { // spreadsheets keep adding errors
			value = "#N/A"
		}
	}
	return value, nil
}
