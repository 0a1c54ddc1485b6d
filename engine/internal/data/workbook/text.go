package workbook

import (
	"encoding/xml"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// content gathers what a cell or a shared string holds: a value, or runs of text without their phonetic guides.
type content struct {
	gathered           []byte
	inside, isPhonetic bool
}

func (c *content) hear(token xml.Token) {
	switch t := token.(type) {
	case xml.StartElement:
		c.inside = t.Name.Local == "v" || t.Name.Local == "t"
		c.isPhonetic = c.isPhonetic || t.Name.Local == "rPh"
	case xml.EndElement:
		c.inside = false
		c.isPhonetic = c.isPhonetic && t.Name.Local != "rPh"
	case xml.CharData:
		if c.inside && !c.isPhonetic {
			c.gathered = append(c.gathered, t...)
		}
	}
}

// escapes are how a workbook writes UTF-16 that XML cannot hold. It takes two to make some characters.
var escapes = regexp.MustCompile(`(_x[0-9A-Fa-f]{4}_)+`)

func unescape(run string) string {
	var units []uint16
	for escape := range slices.Chunk([]byte(run), len("_x0000_")) {
		if unit, _ := strconv.ParseUint(string(escape[2:6]), 16, 16); unit != 0 { // four hexadecimal digits
			units = append(units, uint16(unit))
		}
	}
	return string(utf16.Decode(units))
}

// take returns what was gathered, trimmed, and starts afresh.
func (c *content) take() string {
	text := string(c.gathered)
	if c.gathered = c.gathered[:0]; strings.Contains(text, "_x") {
		text = escapes.ReplaceAllStringFunc(text, unescape)
	}
	return strings.TrimSpace(text)
}

func (b *Book) readStrings(part string) error {
	if !b.has(part) {
		return nil
	}
	var text content
	return b.stream(part, func(token xml.Token) error {
		text.hear(token)
		if end, ok := token.(xml.EndElement); ok && end.Name.Local == "si" {
			b.strings = append(b.strings, text.take())
		}
		return nil
	})
}
