package statfile

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/table"
)

// decoder turns a file's strings into UTF-8. It keeps the first fault.
type decoder struct {
	name     string
	isStated bool
	convert  *encoding.Decoder
	telling  string // the first text that is not ASCII, or else the first that is invalid
	err      error
}

// newDecoder takes the encoding that the file states, if it does, and else the chosen one.
func newDecoder(stated, chosen string) (*decoder, error) {
	found, err := htmlindex.Get(stated)
	isStated := err == nil
	if !isStated {
		if found, err = table.FindEncoding(chosen); err != nil {
			return nil, err
		}
	}
	name, _ := htmlindex.Name(found) // whatever Get returns has a name
	return &decoder{name: name, isStated: isStated, convert: found.NewDecoder()}, nil
}

// cell reads a field that ends at a zero byte or is padded with spaces.
func (d *decoder) cell(field []byte) string {
	field, _, _ = bytes.Cut(field, []byte{0})
	field = bytes.Trim(field, " \t\r\n")
	if !bytes.ContainsFunc(field, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return string(field)
	}
	converted, _ := d.convert.Bytes(field) // it marks what it cannot read
	text := string(converted)
	if d.name == "utf-8" && utf8.Valid(field) {
		text = string(field)
	} else if d.isStated { // a field of fixed width may end within a character
		text = strings.TrimSuffix(text, "\ufffd")
	}
	if d.telling = cmp.Or(d.telling, text); d.err == nil && text != string(field) && strings.Contains(text, "\ufffd") {
		d.telling, d.err = text, d.invalid(text)
	}
	return strings.TrimSpace(strings.ReplaceAll(text, "\x00", ""))
}

// line reads a name or a label.
func (d *decoder) line(field []byte) string { return strings.Join(strings.Fields(d.cell(field)), " ") }

func (d *decoder) invalid(text string) error {
	name := strings.ToUpper(d.name)
	if d.isStated {
		return fmt.Errorf("the file is damaged: it states that its text is %s, but “%.40s” is not. Save it again, or as CSV", name, text)
	}
	return fault.New("the file does not state its encoding, and “%.40s” is not %s text. Choose the file's encoding", text, name).Because(table.CauseEncoding)
}
