// Package workbook turns a sheet of an .xlsx workbook (ECMA-376, part 1, §18) into CSV.
// Time and memory follow the cells that hold something, however far apart they lie.
package workbook

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"credence/engine/internal/data/table"
)

const (
	zipSignature      = "PK\x03\x04"
	compoundSignature = "\xd0\xcf\x11\xe0" // of .xls files, and of any workbook with a password

	workbookPart = "xl/workbook.xml"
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
	switch {
	case b.has(workbookPart):
		return b, b.readParts()
	case b.has("xl/workbook.bin"):
		return nil, errors.New("this is a binary .xlsb workbook. Save it as .xlsx or CSV")
	case b.has("mimetype") && b.has("content.xml"):
		return nil, errors.New("this is an OpenDocument file, such as .ods. Save it as .xlsx or CSV")
	default:
		return nil, errors.New("this is a zip archive, but no .xlsx workbook. Unpack it, or save the table as .xlsx or CSV")
	}
}

func (b *Book) readParts() error {
	var workbook struct {
		Properties struct {
			Is1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []struct {
			Name     string `xml:"name,attr"`
			State    string `xml:"state,attr"`
			Relation string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	var related struct {
		Parts []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:"Type,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := cmp.Or(b.decode(workbookPart, &workbook), b.decode("xl/_rels/workbook.xml.rels", &related)); err != nil {
		return err
	}
	worksheets := map[string]string{} // not the sheets of charts or macros
	styles, shared := "xl/styles.xml", "xl/sharedStrings.xml"
	for _, relation := range related.Parts {
		part, absolute := strings.CutPrefix(relation.Target, "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		switch path.Base(relation.Type) {
		case "worksheet":
			worksheets[relation.ID] = part
		case "styles":
			styles = part
		case "sharedStrings":
			shared = part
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
	var last int32
	_, err = b.scan(s, func(c cell) error {
		if c.row != last {
			rows, last = rows+1, c.row
		}
		return nil
	})
	return rows, err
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
