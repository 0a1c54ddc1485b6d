package statfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"strconv"
	"strings"

	"credence/engine/internal/data/table"
)

// This file reads all but the rows of a Stata file, whose format Stata's "help dta" describes.

// The releases of the format at which something changes.
const (
	stata6      = 108
	stata7      = 110
	stata7SE    = 111
	stata8      = 113
	stata10     = 114
	stata13     = 117 // tags enclose each part
	stata14     = 118 // text is UTF-8
	stata15Wide = 119
)

// The types of variable as Stata 13 numbers them. Lower ones are strings of that width.
const (
	widestString = 2045
	longString   = 32768
	doubleType   = 65526
	floatType    = 65527
	longType     = 65528
	intType      = 65529
	byteType     = 65530
)

var stataSizes = map[int64]int64{longString: 8, doubleType: 8, floatType: 4, longType: 4, intType: 2, byteType: 1}

func isStata(start string) bool {
	const earliest, latestUntagged = 102, 115
	return strings.HasPrefix(start, "<stata_dta>") ||
		len(start) >= 4 && earliest <= start[0] && start[0] <= latestUntagged && start[1] <= 2 && start[2] == 1
}

type stataVariable struct {
	Column
	storage, size int64
	period        byte // the letter after %t in the format of a date
	labelSet      string
}

// stataString is the variable and the row at which a long string first occurs.
type stataString struct{ variable, row uint64 }

type stataFile struct {
	*cursor
	release, cases int64
	variables      []*stataVariable
	strings        map[stataString]string
	split          int64 // how many bytes of a reference to one give the variable
	text           *decoder
	row            []byte
	read           int64
}

func openStata(source *io.SectionReader, encoding string) (f *File, err error) {
	s := &stataFile{cursor: newCursor(source, "Stata"), strings: map[stataString]string{}}
	if s.readHeader(); s.err != nil {
		return nil, s.err
	}
	stated := ""
	if s.release >= stata14 {
		stated = "utf-8"
	}
	if s.text, err = newDecoder(stated, encoding); err != nil {
		return nil, err
	}
	s.readVariables()
	s.skipCharacteristics()
	s.tag("<data>")
	start, width := s.at, int64(0)
	for _, v := range s.variables {
		width += v.size
	}
	if s.err == nil {
		s.part = fmt.Sprintf("row %d of %d", s.left()/width+1, s.cases)
	}
	if s.has(s.cases, width) {
		s.skip(s.cases * width)
	}
	s.tag("</data>")
	s.readLongStrings()
	sets := s.readLabels()
	if s.tag("</stata_dta>"); s.err != nil {
		return nil, s.err
	}
	s.seek(start)
	s.row, f = make([]byte, width), &File{text: s.text, rows: s}
	for _, v := range s.variables {
		v.Labels, f.Columns = sets[v.labelSet], append(f.Columns, &v.Column)
		if v.labelSet != "" && v.Labels == nil && s.release < stata13 && f.Notes == nil { // nothing marks the end of such a file
			f.Notes = []string{fmt.Sprintf("The file lacks the value labels of “%s”, so it may be cut short. Its rows are whole.", v.Name)}
		}
	}
	return f, nil
}

// tag reads marks that only the later releases have.
func (s *stataFile) tag(marks string) {
	if s.release >= stata13 {
		s.expect(marks)
	}
}

// since returns the size of a field that grew at some release.
func (s *stataFile) since(release, before, after int64) int64 {
	if s.release >= release {
		return after
	}
	return before
}

func (s *stataFile) nameSize() int64 { return s.since(stata14, s.since(stata7, 9, 33), 129) }

func (s *stataFile) readHeader() {
	const mapSize, untaggedTitleAndTime = 14 * 8, 81 + 18
	isTagged, isBigEndian := s.accept("<stata_dta>"), false
	if isTagged {
		s.expect("<header><release>")
		s.release, _ = strconv.ParseInt(string(s.bytes(3)), 10, 64) // 0 is refused below
		s.expect("</release><byteorder>")
		isBigEndian = string(s.bytes(3)) == "MSF"
	} else {
		s.release, isBigEndian = s.unsigned(1), s.unsigned(1) == 1
		s.skip(2)
	}
	if s.release < stata6 || s.release > stata15Wide || isTagged != (s.release >= stata13) {
		s.fail(fmt.Errorf("this Stata file is of format %d, and only %d to %d are read. In Stata, run saveold, or export delimited for a CSV", s.release, stata6, stata15Wide))
	}
	if isBigEndian {
		s.order = binary.BigEndian
	}
	s.tag("</byteorder><K>")
	count := s.unsigned(int(s.since(stata15Wide, 2, 4)))
	s.tag("</K><N>")
	s.cases = s.unsigned(int(s.since(stata14, 4, 8)))
	if s.tag("</N><label>"); isTagged {
		s.skip(s.unsigned(int(s.since(stata14, 1, 2))))
		s.tag("</label><timestamp>")
		s.skip(s.unsigned(1))
		s.tag("</timestamp></header><map>")
		s.skip(mapSize)
		s.tag("</map>")
	} else {
		s.skip(untaggedTitleAndTime)
	}
	if count == 0 {
		s.damaged("it has no variables")
	} else if count > table.MaxColumns {
		s.fail(errTooWide)
	}
	for ; s.err == nil && count > 0; count-- {
		s.variables = append(s.variables, &stataVariable{})
	}
}

// each reads a part that has a field of one size for each variable.
func (s *stataFile) each(part string, size int64, read func(v *stataVariable, field []byte)) {
	s.tag("<" + part + ">")
	for _, v := range s.variables {
		if field := s.bytes(size); s.err == nil {
			read(v, field)
		}
	}
	s.tag("</" + part + ">")
}

func (s *stataFile) readVariables() {
	s.part = "its list of variables"
	s.each("variable_types", s.since(stata13, 1, 2), s.readType)
	s.each("varnames", s.nameSize(), func(v *stataVariable, field []byte) {
		if v.Name = s.text.line(field); v.Name == "" {
			s.damaged("a variable has no name")
		}
	})
	s.tag("<sortlist>")
	s.skip(int64(len(s.variables)+1) * s.since(stata15Wide, 2, 4))
	s.tag("</sortlist>")
	s.each("formats", s.since(stata14, s.since(stata10, 12, 49), 57), func(v *stataVariable, field []byte) { v.readFormat(string(field)) })
	s.each("value_label_names", s.nameSize(), func(v *stataVariable, field []byte) { v.labelSet = s.text.line(field) })
	s.each("variable_labels", s.since(stata14, 81, 321), func(v *stataVariable, field []byte) { v.Description = s.text.line(field) })
}

func (s *stataFile) readType(v *stataVariable, field []byte) {
	const oldByteType, oldStrings = 251, 0x7f
	v.storage = int64(unsigned(s.order, field))
	if s.release < stata7SE {
		if i := strings.IndexByte("bilfd", field[0]); i >= 0 {
			v.storage = byteType - int64(i)
		} else {
			v.storage -= oldStrings
		}
	} else if s.release < stata13 && v.storage >= oldByteType {
		v.storage = byteType - (v.storage - oldByteType)
	}
	if v.size = stataSizes[v.storage]; v.storage <= widestString {
		v.size = v.storage
	}
	if v.size <= 0 {
		s.damaged("a variable has an unknown type")
	}
}

func (v *stataVariable) readFormat(format string) {
	if v.storage <= longString {
		return
	}
	v.Kind, format = table.Numbers, strings.TrimLeft(format, "%-")
	if strings.HasPrefix(format, "d") { // as dates were marked before Stata 10
		format = "td"
	}
	if len(format) >= 2 && format[0] == 't' && strings.ContainsAny(format[1:2], "cCdwmqh") {
		v.Kind, v.period = table.Dates, format[1]
	}
}

// skipCharacteristics passes over the notes that commands leave.
func (s *stataFile) skipCharacteristics() {
	if s.release < stata13 {
		for isLast := false; !isLast; {
			isLast = s.unsigned(1) == 0
			s.skip(s.unsigned(int(s.since(stata7, 2, 4))))
		}
		return
	}
	for s.tag("<characteristics>"); s.accept("<ch>"); s.tag("</ch>") {
		s.skip(s.unsigned(4))
	}
	s.tag("</characteristics>")
}

func (s *stataFile) readLongStrings() {
	const binaryString = 129
	s.part = "its long strings"
	for s.tag("<strls>"); s.release >= stata13 && s.accept("GSO"); {
		key := stataString{uint64(s.unsigned(4)), uint64(s.unsigned(int(s.since(stata14, 4, 8))))}
		if kind, content := s.unsigned(1), s.bytes(s.unsigned(4)); kind == binaryString {
			s.strings[key] = "(binary)"
		} else {
			s.strings[key] = s.text.cell(content)
		}
	}
	s.tag("</strls>")
}

// readLabels returns each set of value labels by its name.
func (s *stataFile) readLabels() map[string]map[string]string {
	sets := map[string]map[string]string{}
	s.part = "its value labels"
	for s.tag("<value_labels>"); s.accept("<lbl>") || s.release < stata13 && s.err == nil && s.left() > 0; s.tag("</lbl>") {
		s.skip(4) // the length of what follows the name
		name := s.text.line(s.bytes(s.nameSize()))
		s.skip(3)
		count, size := s.int32(), s.int32()
		offsets, values, texts := s.bytes(4*count), s.bytes(4*count), s.bytes(size)
		labels, total := map[string]string{}, 0
		for i := int64(0); i < count && s.err == nil; i++ {
			offset := int64(s.order.Uint32(offsets[4*i:]))
			label, _, _ := bytes.Cut(texts[min(offset, size):], []byte{0})
			if total += len(label); offset >= size || total > len(texts) {
				s.damaged("its value labels overlap or lie outside their text")
			}
			labels[s.spellLabelled(int32(s.order.Uint32(values[4*i:])))] = s.text.line(label)
		}
		if name != "" {
			sets[name] = labels
		}
	}
	s.tag("</value_labels>")
	return sets
}
