package workbook

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"credence/engine/internal/data/table"
)

var (
	errDamaged  = errors.New("the workbook is damaged or incomplete. Open it in a spreadsheet and save it again, as .xlsx or CSV")
	errTooLarge = fmt.Errorf("the sheet unpacks to more than %d MB, which is the limit. Keep fewer rows or columns, or save it as CSV", table.MaxBytes/1_000_000)
)

// tokensPerTick is how much XML is read between two ticks.
const tokensPerTick = 1 << 12

// archive holds the XML parts of a workbook, whose names ignore case.
type archive struct {
	parts map[string]*zip.File
	tick  func(fraction float64) error
}

func newArchive(packed *zip.Reader, tick func(float64) error) archive {
	a := archive{map[string]*zip.File{}, tick}
	for _, part := range packed.File {
		a.parts[partKey(part.Name)] = part
	}
	return a
}

func (a archive) has(name string) bool { return a.parts[partKey(name)] != nil }

// read can trust the size that a part states, since archive/zip fails on a byte more.
func (a archive) read(name string, parse func(decoder *xml.Decoder, size float64) error) error {
	part := a.parts[partKey(name)]
	if part == nil {
		return errDamaged
	}
	if part.UncompressedSize64 > table.MaxBytes {
		return errTooLarge
	}
	content, err := part.Open()
	if err != nil {
		return errDamaged
	}
	defer func() { _ = content.Close() }() // nothing was written
	// A part is UTF-8 or, with a byte-order mark, UTF-16. Its declaration adds nothing.
	decoder := xml.NewDecoder(transform.NewReader(content, unicode.BOMOverride(transform.Nop)))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	return parse(decoder, float64(part.UncompressedSize64))
}

// decode reads a small part whole.
func (a archive) decode(name string, into any) error {
	return a.read(name, func(decoder *xml.Decoder, _ float64) error {
		if decoder.Decode(into) != nil {
			return errDamaged
		}
		return nil
	})
}

// stream visits the tokens of a large part.
func (a archive) stream(name string, visit func(xml.Token) error) error {
	return a.read(name, func(decoder *xml.Decoder, size float64) error {
		for n := 1; ; n++ {
			token, err := decoder.RawToken()
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return errDamaged
			}
			if err := visit(token); err != nil {
				return err
			}
			if n%tokensPerTick != 0 {
				continue
			}
			if err := a.tick(min(1, float64(decoder.InputOffset())/size)); err != nil {
				return err
			}
		}
	})
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
