// Package workbook turns a sheet of an .xlsx workbook (ECMA-376, part 1, §18) into CSV, under a line with the kinds of its columns.
// Time and memory follow the cells that hold something, however far apart they lie.
package workbook

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"credence/engine/internal/data/table"
)

const (
	zipSignature      = "PK\x03\x04"
	compoundSignature = "\xd0\xcf\x11\xe0" // of .xls files, and of any workbook with a password
)

// Is reports whether a file is packed as workbooks are. Open says what it is, if it is none.
func Is(source io.ReaderAt) bool {
	start := table.Opening(source)
	return strings.HasPrefix(start, zipSignature) || strings.HasPrefix(start, compoundSignature)
}

// Book is an open workbook.
type Book struct {
	archive
	sheets  []sheet
	strings []string // the shared strings, to which cells refer by index
	formats []format // by a cell's style
	is1904  bool     // days count from 1904, as on early Macs
}

type sheet struct {
	name, part string
	hidden     bool
}

// Open reads all but the sheets. From then on, tick hears how much of a part is read, and an error from it ends the job.
func Open(source *io.SectionReader, tick func(fraction float64) error) (*Book, error) {
	if strings.HasPrefix(table.Opening(source), compoundSignature) {
		return nil, errors.New("this seems to be an old .xls workbook, or one with a password. Save it as .xlsx without a password, or as CSV")
	}
	packed, err := zip.NewReader(source, source.Size())
	if err != nil {
		return nil, errDamaged
	}
	b := &Book{archive: newArchive(packed, tick)}
	if b.has("mimetype") && b.has("content.xml") {
		return nil, errors.New("this is an OpenDocument file, such as .ods. In LibreOffice, save it as .xlsx or CSV")
	}
	if !b.has("_rels/.rels") {
		return nil, errNoWorkbook
	}
	related, err := b.relationships("")
	switch i := slices.IndexFunc(related, func(r relationship) bool { return r.Type == "officeDocument" }); {
	case err != nil || i < 0:
		return nil, cmp.Or(err, errNoWorkbook)
	case strings.HasSuffix(partKey(related[i].Target), ".bin"):
		return nil, errors.New("this is a binary .xlsb workbook. Save it as .xlsx or CSV")
	default:
		return b, b.readParts(related[i].Target)
	}
}

var errNoWorkbook = errors.New("this is a zip archive, but no .xlsx workbook. Unpack it, or save the table as .xlsx or CSV")

func (b *Book) readParts(part string) error {
	var workbook struct {
		XMLName    xml.Name
		Properties struct {
			Is1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []struct {
			Name     string `xml:"name,attr"`
			State    string `xml:"state,attr"`
			Relation string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := b.decode(part, &workbook); err != nil || workbook.XMLName.Local != "workbook" {
		return cmp.Or(err, errNoWorkbook)
	}
	related, err := b.relationships(part)
	if err != nil {
		return err
	}
	worksheets := map[string]string{} // not the sheets of charts or macros
	var styles, shared string
	for _, r := range related {
		switch r.Type {
		case "worksheet":
			worksheets[r.ID] = r.Target
		case "styles":
			styles = r.Target
		case "sharedStrings":
			shared = r.Target
		}
	}
	for _, s := range workbook.Sheets {
		if part, ok := worksheets[s.Relation]; ok {
			b.sheets = append(b.sheets, sheet{s.Name, part, s.State == "hidden" || s.State == "veryHidden"})
		}
	}
	b.is1904 = workbook.Properties.Is1904
	if err := b.readFormats(styles); err != nil {
		return err
	}
	return b.readStrings(shared)
}

// Sheets names the visible sheets that hold something, of which there is at least one.
func (b *Book) Sheets() (names []string, err error) {
	errFound := errors.New("found a cell")
	for _, s := range b.sheets {
		if s.hidden {
			continue
		}
		// A sheet that cannot be read is listed, so that it stops only those who choose it.
		if _, err := b.scan(s, func(cell) error { return errFound }); err != nil {
			names = append(names, s.name)
		}
	}
	if names == nil {
		return nil, errors.New("every visible sheet is empty. Put the table on a sheet, or unhide the one that has it")
	}
	return names, b.tick(0)
}

// Rows counts the rows of a sheet that hold something.
func (b *Book) Rows(name string) (rows int, err error) {
	s, err := b.find(name)
	if err != nil {
		return 0, err
	}
	filled := map[int32]bool{}
	_, err = b.scan(s, func(c cell) error {
		filled[c.row] = true
		return nil
	})
	return len(filled), err
}

// CSV returns the sheet of that name, or for "" the first of Sheets. The notes say what the text does not show.
func (b *Book) CSV(name string) (text string, notes []string, err error) {
	if name == "" {
		names, err := b.Sheets()
		if err != nil {
			return "", nil, err
		}
		if name = names[0]; len(names) > 1 {
			notes = append(notes, fmt.Sprintf("The first sheet, “%s”, was read. The workbook also has %s.", name, quoted(names[1:])))
		}
	}
	s, err := b.find(name)
	if err != nil {
		return "", nil, err
	}
	g, err := b.readGrid(s)
	if err != nil {
		return "", nil, err
	}
	text, err = g.csv()
	return text, append(notes, g.notes...), err
}

// find ignores case, as spreadsheets do.
func (b *Book) find(name string) (sheet, error) {
	if i := slices.IndexFunc(b.sheets, func(s sheet) bool { return strings.EqualFold(s.name, name) }); i >= 0 {
		return b.sheets[i], nil
	}
	names, err := b.Sheets()
	return sheet{}, cmp.Or(err, fmt.Errorf("there is no sheet “%s”. The workbook has %s", name, quoted(names)))
}

func quoted(names []string) string { return "“" + strings.Join(names, "”, “") + "”" }
