package workbook

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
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

// escape is how a workbook writes a character that XML cannot hold.
var escape = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// take returns what was gathered, trimmed, and starts afresh.
func (c *content) take() string {
	text := string(c.gathered)
	if c.gathered = c.gathered[:0]; strings.Contains(text, "_x") {
		text = escape.ReplaceAllStringFunc(text, func(escaped string) string {
			code, _ := strconv.ParseUint(escaped[2:6], 16, 16) // four hexadecimal digits
			return strings.Trim(string(rune(code)), "\x00")
		})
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
