package statfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"credence/engine/internal/data/table"
)

// This file reads the dictionary of an SPSS system file, whose format GNU PSPP's developers' guide describes.

// slotSize is the size of a number, and of each piece of a string.
const slotSize = 8

// The types of record in the dictionary.
const (
	variableRecord  = 2
	labelsRecord    = 3
	labelledRecord  = 4
	documentRecord  = 6
	extensionRecord = 7
	lastRecord      = 999
)

// The extension records that bear on a table.
const (
	machineExtension       = 3
	displayExtension       = 11
	longNamesExtension     = 13
	longStringsExtension   = 14
	encodingExtension      = 20
	stringLabelsExtension  = 21
	stringMissingExtension = 22
)

func isSPSS(start string) bool {
	return strings.HasPrefix(start, "$FL2") || strings.HasPrefix(start, "$FL3")
}

// spssVariable is a variable, or a segment of a string of more than 255 bytes.
type spssVariable struct {
	Column
	shortName, label []byte
	width            int // of a string; 0 for a number
	slot             int // the first of its slots in a row
	format           int64
	missing          [][]byte // codes, after the two ends of a range if hasRange
	hasRange         bool
	segments         []*spssVariable // itself, and those that hold the rest of a long string
}

// spssLabels is a set of value labels, before the encoding is known.
type spssLabels struct {
	values, texts [][]byte
	variables     []*spssVariable
}

type spssDictionary struct {
	*cursor
	compression, weightSlot, cases int64
	bias                           float64

	variables  []*spssVariable
	bySlot     []*spssVariable // nil where a string goes on
	labels     []spssLabels
	extensions map[int64][]byte
	text       *decoder
}

func openSPSS(source *io.SectionReader, encoding string) (f *File, err error) {
	d := &spssDictionary{cursor: newCursor(source, "SPSS"), extensions: map[int64][]byte{}}
	d.readHeader()
	if d.readRecords(); d.err != nil {
		return nil, d.err
	}
	if d.text, err = newDecoder(d.statedEncoding(), encoding); err != nil {
		return nil, err
	}
	d.readMeasures()
	d.joinSegments()
	d.nameVariables()
	d.attachLabels()
	d.readLongStringRecords()
	if len(d.variables) > table.MaxColumns {
		d.fail(errTooWide)
	}
	f = &File{text: d.text, rows: newSPSSRows(d)}
	for _, v := range d.variables {
		if f.Columns = append(f.Columns, &v.Column); int64(v.slot) == d.weightSlot-1 {
			f.Notes = append(f.Notes, fmt.Sprintf("SPSS weighs the cases by “%s”. To do so here, choose it as the column of weights or of counts.", v.Name))
		}
	}
	return f, d.err
}

func (d *spssDictionary) readHeader() {
	const magicAndProduct, dateAndTitle = 64, 84
	d.skip(magicAndProduct)
	switch d.int32() { // 2 or 3, in the file's order of bytes
	case 2, 3:
	case 2 << 24, 3 << 24:
		d.order = binary.BigEndian
	default:
		d.damaged("its header gives no order of bytes")
	}
	d.skip(4) // the slots in a row, which some programs miscount
	d.compression, d.weightSlot, d.cases, d.bias = d.int32(), d.int32(), d.int32(), d.float()
	d.skip(dateAndTitle)
}

func (d *spssDictionary) readRecords() {
	for d.part = "its list of variables"; d.err == nil; {
		switch kind := d.int32(); kind {
		case variableRecord:
			d.readVariable()
		case labelsRecord:
			d.readLabels()
		case documentRecord:
			d.skip(80 * d.int32())
		case extensionRecord:
			if subtype, size, count := d.int32(), d.int32(), d.int32(); d.has(count, size) {
				d.extensions[subtype] = append(d.extensions[subtype], d.bytes(size*count)...)
			}
		case lastRecord:
			d.skip(4)
			d.checkSlots()
			return
		default:
			d.damaged("its list of variables has a record of the unknown type %d", kind)
		}
	}
}

func (d *spssDictionary) readVariable() {
	width, hasLabel, missing, format := d.int32(), d.int32(), d.int32(), d.int32()
	d.skip(4) // the format for writing
	v := &spssVariable{width: int(width), slot: len(d.bySlot), format: format >> 16 & 0xff, hasRange: missing < 0}
	v.shortName = bytes.TrimRight(d.bytes(slotSize), " \x00")
	if width < -1 || width > 255 || missing < -3 || missing == -1 || missing > 3 || v.hasRange && width > 0 {
		d.damaged("variable %d has an impossible width or list of missing codes", len(d.variables)+1)
		return
	}
	if hasLabel != 0 {
		length := d.int32()
		v.label = d.bytes(length)
		d.skip(-length & 3)
	}
	for range max(missing, -missing) {
		v.missing = append(v.missing, d.bytes(slotSize))
	}
	if width < 0 {
		d.bySlot = append(d.bySlot, nil)
		return
	}
	d.bySlot, d.variables = append(d.bySlot, v), append(d.variables, v)
}

// checkSlots makes sure that the variables fill a row, and nothing more.
func (d *spssDictionary) checkSlots() {
	slots := 0
	for _, v := range d.variables {
		if v.slot != slots {
			break
		}
		slots += max(1, (v.width+slotSize-1)/slotSize)
	}
	if slots == 0 || slots != len(d.bySlot) || d.variables[len(d.variables)-1].slot >= slots {
		d.damaged("its variables do not add up to a row")
	}
}

func (d *spssDictionary) readLabels() {
	var set spssLabels
	for count := d.int32(); d.has(count, 2*slotSize) && count > 0; count-- {
		value, length := d.bytes(slotSize), d.unsigned(1)
		set.values, set.texts = append(set.values, value), append(set.texts, d.bytes(length))
		d.skip(-(length + 1) & 7)
	}
	if d.int32() != labelledRecord {
		d.damaged("some value labels belong to no variable")
	}
	for count := d.int32(); d.has(count, 4) && count > 0; count-- {
		if slot := d.int32() - 1; slot < 0 || slot >= int64(len(d.bySlot)) || d.bySlot[slot] == nil {
			d.damaged("some value labels belong to no variable")
		} else {
			set.variables = append(set.variables, d.bySlot[slot])
		}
	}
	d.labels = append(d.labels, set)
}

// extension reads the content of an extension record, which is empty if the file has none.
func (d *spssDictionary) extension(subtype int64, read func(record *cursor)) {
	content := d.extensions[subtype]
	if len(content) == 0 {
		return
	}
	record := newCursor(io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))), d.program)
	record.order = d.order
	if read(record); record.err != nil {
		d.damaged("its extension record %d is incomplete", subtype)
	}
}

var codePages = map[int64]string{65001: "utf-8", 932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5", 20866: "koi8-r", 10000: "macintosh"}

// statedEncoding returns what may be an encoding's name. Old files claim ASCII, whatever they hold.
func (d *spssDictionary) statedEncoding() string {
	var page int64
	d.extension(machineExtension, func(record *cursor) {
		record.skip(4 * 4)
		if record.int32() > 1 {
			d.fail(errors.New("this SPSS file holds the numbers of an IBM or VAX mainframe. Open it in SPSS or PSPP and save it again"))
		}
		record.skip(2 * 4)
		page = record.int32()
	})
	const isoPages = 28590
	name := strings.ToLower(string(d.extensions[encodingExtension]))
	switch _, err := table.FindEncoding(name); {
	case err == nil && name != "" && !strings.Contains(name, "ascii"):
		return name
	case codePages[page] != "":
		return codePages[page]
	case page > isoPages:
		return fmt.Sprint("iso-8859-", page-isoPages)
	default:
		return fmt.Sprint("windows-", page)
	}
}

// readMeasures finds the variables that are marked as ordinal. Programs mark others as nominal by default, so that says nothing.
func (d *spssDictionary) readMeasures() {
	const ordinal = 2
	d.extension(displayExtension, func(record *cursor) {
		size := record.left() / int64(len(d.variables))
		if size != 2*4 && size != 3*4 {
			return
		}
		for _, v := range d.variables {
			v.Ordered = record.int32() == ordinal
			record.skip(size - 4)
		}
	})
}

// pairs reads the likes of A=1, with tabs between them.
func (d *spssDictionary) pairs(subtype int64) map[string]string {
	values := map[string]string{}
	for pair := range strings.SplitSeq(string(d.extensions[subtype]), "\t") {
		key, value, _ := strings.Cut(strings.Trim(pair, "\x00"), "=")
		values[key] = value
	}
	return values
}

// joinSegments makes one variable of each long string, which has a segment for every 252 bytes.
func (d *spssDictionary) joinSegments() {
	widths, all := d.pairs(longStringsExtension), d.variables
	for d.variables = nil; len(all) > 0; {
		v, count := all[0], 1
		if width, _ := strconv.Atoi(strings.TrimSpace(widths[string(v.shortName)])); v.width > 0 && width > math.MaxUint8 {
			count = 1 + (width-1)/252
		}
		if count > len(all) {
			d.damaged("a long string lacks some of its segments")
			count = len(all)
		}
		v.segments, all = all[:count], all[count:]
		d.variables = append(d.variables, v)
	}
}

func (d *spssDictionary) nameVariables() {
	longNames := d.pairs(longNamesExtension)
	for _, v := range d.variables {
		name := v.shortName
		if long := longNames[string(name)]; long != "" {
			name = []byte(long)
		}
		if v.Name, v.Description, v.Kind = d.text.line(name), d.text.line(v.label), v.kind(); v.Name == "" {
			d.damaged("a variable has no name")
		}
	}
}

func (v *spssVariable) kind() table.Kind {
	if v.width > 0 {
		return ""
	}
	switch v.format {
	case 20, 22, 23, 24, 28, 29, 30, 38, 39, 41: // DATE, DATETIME and their kin
		return table.Dates
	case 21, 25: // TIME and DTIME
		return table.Hours
	case 40: // MTIME
		return table.Seconds
	default:
		return table.Numbers
	}
}

// attachLabels spells the labelled values as the cells of numbers or of strings are.
func (d *spssDictionary) attachLabels() {
	for _, set := range d.labels {
		spelt := map[table.Kind]map[string]string{}
		for _, v := range set.variables {
			if spelt[v.Kind] == nil {
				spelt[v.Kind] = map[string]string{}
				for i, value := range set.values {
					spelt[v.Kind][d.spell(v, value)] = d.text.line(set.texts[i])
				}
			}
			v.Labels = spelt[v.Kind]
		}
	}
}

// readLongStringRecords reads the labels and missing codes of strings of more than eight bytes.
func (d *spssDictionary) readLongStringRecords() {
	named := map[string]*spssVariable{}
	for _, v := range d.variables {
		if v.width > 0 {
			named[strings.ToLower(v.Name)] = v
		}
	}
	variable := func(record *cursor) *spssVariable {
		if v := named[strings.ToLower(d.text.line(record.bytes(record.int32())))]; v != nil {
			return v
		}
		d.damaged("some value labels or missing codes belong to no variable")
		return &spssVariable{}
	}
	d.extension(stringLabelsExtension, func(record *cursor) {
		for record.err == nil && record.left() > 0 {
			v := variable(record)
			record.skip(4) // its width
			v.Labels = map[string]string{}
			for count := record.int32(); record.has(count, 8) && count > 0; count-- {
				value := d.text.cell(record.bytes(record.int32()))
				v.Labels[value] = d.text.line(record.bytes(record.int32()))
			}
		}
	})
	d.extension(stringMissingExtension, func(record *cursor) {
		for record.err == nil && record.left() > 0 {
			v, count, length := variable(record), record.unsigned(1), record.int32()
			if v.missing = nil; count > 3 {
				d.damaged("a string has more than three missing codes")
				return
			}
			for range count {
				v.missing = append(v.missing, record.bytes(length))
			}
		}
	})
}
