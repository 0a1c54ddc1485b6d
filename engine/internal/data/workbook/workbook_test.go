package workbook_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/data/table"
	"credence/engine/internal/data/workbook"
	"credence/engine/internal/testkit"
)

func open(file []byte) (*workbook.Book, error) {
	return workbook.Open(io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))), func(float64) error { return nil })
}

func convert(file []byte, sheet string) (text, notes string, err error) {
	book, err := open(file)
	if err != nil {
		return "", "", err
	}
	text, said, err := book.CSV(sheet)
	_, text, _ = strings.Cut(text, "\n") // the line of kinds
	return text, strings.Join(said, " "), err
}

func saved(t testing.TB, name string) []byte {
	file, err := os.ReadFile("testdata/" + name + ".xlsx")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func rowsOf(t *testing.T, file []byte) (rows [][]string, notes string) {
	t.Helper()
	text, notes, err := convert(file, "")
	testkit.OK(t, err)
	rows, err = csv.NewReader(strings.NewReader(text)).ReadAll()
	testkit.OK(t, err)
	return rows, notes
}

// parts are those of a workbook with sheets called A, B and so on.
func parts(sheets ...string) map[string]string {
	all, listed, related := map[string]string{}, "", ""
	for i, sheet := range sheets {
		listed += fmt.Sprintf(`<sheet name="%c" r:id="r%d"/>`, 'A'+i, i)
		related += fmt.Sprintf(`<Relationship Id="r%d" Type="x/worksheet" Target="/xl/s%d.xml"/>`, i, i)
		all[fmt.Sprintf("xl/s%d.xml", i)] = "<worksheet>" + sheet + "</worksheet>"
	}
	all["_rels/.rels"] = leadingTo("xl/workbook.xml")
	related += `<Relationship Type="x/styles" Target="styles.xml"/><Relationship Type="x/sharedStrings" Target="../xl/shared%53trings.xml"/>`
	all["xl/workbook.xml"] = "<workbook><sheets>" + listed + "</sheets></workbook>"
	all["xl/_rels/workbook.xml.rels"] = "<Relationships>" + related + "</Relationships>"
	return all
}

func leadingTo(part string) string {
	return `<Relationships><Relationship Type="x/officeDocument" Target="` + part + `"/></Relationships>`
}

// zipped packs parts, and lets more add others. Writing to memory cannot fail.
func zipped(parts map[string]string, more ...func(*zip.Writer)) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range parts {
		part, _ := archive.Create(name)
		_, _ = io.WriteString(part, content)
	}
	for _, add := range more {
		add(archive)
	}
	_ = archive.Close()
	return file.Bytes()
}

// cells writes rows such as "a,,b".
func cells(rows ...string) (sheet string) {
	for _, row := range rows {
		sheet += `<row><c t="str"><v>` + strings.ReplaceAll(row, ",", `</v></c><c t="str"><v>`) + "</v></c></row>"
	}
	return sheet
}

func TestSavedWorkbooksReadAsTheSpreadsheetShowsThem(t *testing.T) {
	for _, c := range []struct {
		name, sheet, first, values, note string // values are those of the first column
		rows                             int
	}{
		{"chartsheet", "S", "yes,yes", "no yes", "", 60},
		{"times", "S", "06:00,02:46:00,yes", "06:00 08:00 14:00 22:00", "", 60},
		{"noise", "S", "0.1,yes", "0.1 0.2", "", 60},
		{"merged", "S", "site0,no", "site0 site1 site2 site3 site4 site5", "", 60},
		{"d1904-libreoffice", "S", "2024-01-01,", "", "", 30},
		{"hidden", "Data", "yes,yes", "no yes", "", 60},
		{"far", "S", "0,0,1", "0 1", "Cell XFD1048576 stands apart from the table, and was left out.", 60},
		{"stray", "S", "0,0,1", "0 1", "Cell XFD5002 stands apart from the table, and was left out.", 5000},
	} {
		t.Run(c.name, func(t *testing.T) {
			book, err := open(saved(t, c.name))
			testkit.OK(t, err)
			if sheets, err := book.Sheets(); err != nil || !slices.Equal(sheets, []string{c.sheet}) {
				t.Errorf("the sheets are %q, %v", sheets, err)
			}
			rows, notes := rowsOf(t, saved(t, c.name))
			var values []string
			for _, row := range rows[1:] {
				values = append(values, row[0])
			}
			slices.Sort(values)
			distinct := strings.Join(slices.Compact(values), " ")
			if len(rows) != 1+c.rows || !strings.HasPrefix(strings.Join(rows[1], ","), c.first) || notes != c.note || c.values != "" && distinct != c.values {
				t.Errorf("got %d rows from %q, with the values %q and the notes %q", len(rows), rows[1], distinct, notes)
			}
		})
	}
}

func TestAFarCellCostsLittleMemory(t *testing.T) {
	far := parts(cells("a,b", "c,d") + `<row r="1048576"><c r="A1048576"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row><mergeCell ref="B2:XFD1048576"/>`)
	for _, file := range [][]byte{saved(t, "far"), saved(t, "stray"), zipped(far)} {
		var err error
		if used := testkit.Allocated(func() { _, _, err = convert(file, "") }); err != nil || used > 20<<20 {
			t.Errorf("allocated %d bytes in all, %v", used, err)
		}
	}
}

func TestKindsOfCell(t *testing.T) {
	for cell, want := range map[string]string{
		`<c t="b"><v>1</v></c>`:                           "TRUE",
		`<c t="b"><v>0</v></c>`:                           "FALSE",
		`<c t="e"><f>1/0</f><v>#DIV/0!</v></c>`:           "#DIV/0!",
		`<c t="e"><v>#GETTING_DATA</v></c>`:               "#N/A",
		`<c t="s"><v>0</v></c>`:                           "deep mud",
		`<c t="s"><v>1</v></c>`:                           "",
		`<c t="s"><v>2</v></c>`:                           "東京",
		`<c t="str"><f>A1&amp;"b"</f><v>a, "b"</v></c>`:   `a, "b"`,
		`<c t="str"><f>""</f><v></v></c>`:                 "",
		`<c><f>SUM(1,2)</f><v>3</v></c>`:                  "3",
		`<c t="d"><v>2024-02-29T00:00:00.000Z</v></c>`:    "2024-02-29",
		`<x:c><x:v>1.5E-3</x:v></x:c>`:                    "0.0015",
		`<c t="str"><v>a_x0009_b_x005F_x0041_</v></c>`:    "a\tb_x0041_",
		`<c t="inlineStr"><is> <t>a &lt; b</t> </is></c>`: "a < b",
		`<c t="inlineStr"><is><r><t>H</t></r><r><rPr><b/></rPr><t>2</t></r><r><t>O</t></r></is></c>`: "H2O",
	} {
		book := parts("<row><c><v>1</v></c>" + cell + "<c><v>1</v></c></row>" + cells("a,b,c"))
		book["xl/sharedStrings.xml"] = `<sst><si><r><t xml:space="preserve">deep </t></r><r><t>mud</t></r></si><si/><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si></sst>`
		if rows, notes := rowsOf(t, zipped(book)); rows[0][1] != want || notes != "" {
			t.Errorf("%s gave %q and the notes %q", cell, rows[0][1], notes)
		}
	}
}

func TestNumberFormats(t *testing.T) {
	for _, c := range [][3]string{
		{"General", "0.30000000000000004", "0.3"},
		{"General", "9.9999999999909051E-2", "0.1"}, // 1000.3 − 1000.2
		{"General", "123456789012345", "123456789012345"},
		{"General", "1700000000.125", "1700000000.125"},
		{"General", "-2.5E-30", "-2.5e-30"},
		{"0.0", "1.04", "1.04"},
		{"0.00E+00", "1500", "1500"},
		{"0%", "0.07", "0.07"},
		{`0.0&quot;%&quot;`, "7", "7"},
		{`0 &quot;days&quot;;[Red]\-0\ \d`, "3", "3"},
		{`_(* #,##0.00_)\ [$USD-409]`, "1234.5", "1234.5"},
		{"00000", "2134", "2134"},
		{"dd/mm/yyyy", "45351.75", "2024-02-29T18:00:00"},
		{"[$-F800]dddd, mmmm dd", "59", "1900-02-28"},
		{"mmm", "61", "1900-03-01"},
		{"yyyy-mm-dd hh:mm", "45351.999999999", "2024-03-01"},
		{"m/d/yy h:mm AM/PM", "45351.75", "2024-02-29T18:00:00"},
		{"yyyy", "1E+300", "1e+300"},
		{"h:mm AM/PM", "45351.333333333", "08:00"},
		{"mm:ss", "0.00104166667", "00:01:30"},
		{"mm:ss.00", "0.00011863425925925926", "00:00:10.25"},
		{"h:mm", "0.33333328", "08:00"},
		{"h:mm", "0.33368055555", "08:00:30"},
		{"yyyy-mm-dd hh:mm:ss.000", "45351.500005787", "2024-02-29T12:00:00.5"},
		{"General", "1234567890123456", "1.234567890123456e+15"},
		{"[h]:mm", "1.5", "36:00"},
		{"[h]:mm", "-0.0625", "-01:30"},
	} {
		book := parts(`<row><c s="1"><v>` + c[1] + "</v></c></row>")
		book["xl/styles.xml"] = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="` + c[0] + `"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`
		if rows, _ := rowsOf(t, zipped(book)); rows[0][0] != c[2] {
			t.Errorf("%s as %s gave %s, want %s", c[1], c[0], rows[0][0], c[2])
		}
	}
}

func TestTextAmongNumbersIsBroughtIntoLine(t *testing.T) {
	book := parts(cells("share,dose,note") + `<row><c s="1"><v>0.04</v></c><c><v>1.234</v></c></row>` + cells("5%,5%,5%") +
		`<row><c t="str"><v>&lt;1%</v></c><c t="str"><v>2,5</v></c><c t="str"><v>2,5</v></c></row>`)
	book["xl/styles.xml"] = `<styleSheet><cellXfs><xf/><xf numFmtId="9"/></cellXfs></styleSheet>`
	opened, err := open(zipped(book))
	testkit.OK(t, err)
	text, _, err := opened.CSV("")
	const want = "\ufeff#credence-kinds:percent,number,\nshare,dose,note\n0.04,1.234,\n0.05,5%,5%\n<0.01,2.5,2,5\n"
	if got := strings.ReplaceAll(text, `"`, ""); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestRowsUnderTheNamesDescribeTheColumns(t *testing.T) {
	sheet := cells("Q1,Q2", "How tall are you?,How heavy are you?", "in metres,in kilograms")
	for i := range 20 {
		sheet += fmt.Sprintf("<row><c><v>1.%d</v></c><c><v>%d</v></c></row>", 501+i, 60+i)
	}
	book, err := open(zipped(parts(sheet)))
	testkit.OK(t, err)
	text, _, err := book.CSV("")
	testkit.OK(t, err)
	reader, err := table.Open(strings.NewReader(text), table.Layout{})
	testkit.OK(t, err)
	var lines []int
	testkit.OK(t, reader.Rows(func(row table.Record) error { lines = append(lines, row.Line); return nil }))
	if len(lines) != 20 || lines[0] != 4 || reader.Declared(0).Kind != table.Numbers || !strings.Contains(reader.Descriptions[1], "How heavy are you?") {
		t.Errorf("got the lines %v, %+v and %q", lines, reader.Declared(0), reader.Descriptions)
	}
}

func TestMergedCellsFillTheTableButNotItsHeadings(t *testing.T) {
	sheet := cells("Title", "", "site,crop", ",kind,tons", "north,oats,1", "covered,lost", "south,rye,2", "Source")
	for _, merged := range []string{"A1:C1", "A3:A4", "B3:C3", "A5:A6", "B6:C6", "A8:C8"} {
		sheet += `<mergeCell ref="` + merged + `"/>`
	}
	text, _, err := convert(zipped(parts(sheet)), "")
	testkit.OK(t, err)
	if got := strings.ReplaceAll(text, `"`, ""); got != "Title,,\n\nsite,crop,\nsite,kind,tons\nnorth,oats,1\nnorth,lost,lost\nsouth,rye,2\nSource,,\n" {
		t.Errorf("got\n%s", got)
	}
}

func TestNotesTellWhatTheTextDoesNot(t *testing.T) {
	for sheet, want := range map[string]string{
		cells("a,b") + `<row hidden="1"><c><v>1</v></c></row>`:          "hides some rows",
		cells("a,b") + `<row><c><v>1</v></c><c><f>A2</f><v/></c></row>`: "no result for 1 formula, such as that in B2",
		cells("a,b", "c,d", ",,,e", ",,,,f"):                            "2 cells, such as D3, stand apart",
	} {
		if _, notes := rowsOf(t, zipped(parts(sheet))); !strings.Contains(notes, want) {
			t.Errorf("the notes are %q, want %q", notes, want)
		}
	}
}

func TestASheetIsChosen(t *testing.T) {
	file := zipped(parts(`<row><c s="1"/></row>`, cells("first"), cells("second")))
	if rows, notes := rowsOf(t, file); rows[0][0] != "first" || notes != "The first sheet, “B”, was read. The workbook also has “C”." {
		t.Errorf("got %q, %q", rows, notes)
	}
	if text, notes, _ := convert(file, "c"); text != "\"second\"\n" || notes != "" {
		t.Errorf("got %q, %q", text, notes)
	}
	_, _, err := convert(file, "D")
	testkit.Refused(t, err, "no sheet “D”", "“B”, “C”")
	_, _, err = convert(file, "A")
	testkit.Refused(t, err, "“A” is empty")
}

// bomb is a workbook whose sheet unpacks to just over the limit, and states the given size.
func bomb(stated uint64) []byte {
	var block bytes.Buffer
	packer, _ := flate.NewWriter(&block, flate.BestCompression)
	_, _ = packer.Write(bytes.Repeat([]byte("<c/>"), 250_000))
	_ = packer.Flush()
	book := parts("")
	delete(book, "xl/s0.xml")
	return zipped(book, func(archive *zip.Writer) {
		packed := append(bytes.Repeat(block.Bytes(), table.MaxBytes/1_000_000+1), 3, 0) // ends in an empty last block
		part, _ := archive.CreateRaw(&zip.FileHeader{Name: "xl/s0.xml", Method: zip.Deflate, CompressedSize64: uint64(len(packed)), UncompressedSize64: stated})
		_, _ = part.Write(packed)
	})
}

func TestRefusalsNameTheCauseAndTheWayOut(t *testing.T) {
	repeated := parts(strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 20_000))
	repeated["xl/sharedStrings.xml"] = "<sst><si><t>" + strings.Repeat("x", 30_000) + "</t></si></sst>"
	for _, c := range []struct {
		file []byte
		want string
	}{
		{[]byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), "old .xls workbook, or one with a password. Save it as .xlsx"},
		{zipped(map[string]string{"mimetype": "", "content.xml": ""}), ".ods. In LibreOffice, save it as .xlsx"},
		{zipped(map[string]string{"_rels/.rels": leadingTo("xl/workbook.bin"), "xl/workbook.bin": ""}), ".xlsb workbook. Save it as .xlsx"},
		{zipped(map[string]string{"rows.csv": ""}), "zip archive, but no .xlsx workbook. Unpack it"},
		{zipped(map[string]string{"_rels/.rels": leadingTo("word/document.xml"), "word/document.xml": "<document/>"}), "no .xlsx workbook"},
		{zipped(parts(`<row><c r="B1"><v>7</v></c><c r="B1"><v>8</v></c></row>`)), "damaged"},
		{saved(t, "times")[:2000], "damaged"},
		{zipped(parts(`<row><c t="s"><v>7</v></c></row>`)), "damaged"},
		{zipped(parts(`<row><c r="ZZZZZZZZ1"><v>7</v></c></row>`)), "damaged"},
		{zipped(parts("")), "every visible sheet is empty"},
		{zipped(parts(cells(strings.Repeat("a,", table.MaxColumns) + "a"))), "more than 2000 columns"},
		{bomb(table.MaxBytes + 1_000_000), "more than 500 MB"},
		{bomb(1000), "damaged"},
		{zipped(repeated), "more than 500 MB"},
	} {
		if !workbook.Is(bytes.NewReader(c.file)) {
			t.Errorf("the file that should give %q passes for text", c.want)
		}
		_, _, err := convert(c.file, "")
		testkit.Refused(t, err, c.want)
	}
}

func TestReadingCanBeStopped(t *testing.T) {
	file, stopped := saved(t, "stray"), errors.New("stopped")
	book, err := workbook.Open(io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))), func(float64) error { return stopped })
	testkit.OK(t, err)
	if _, _, err := book.CSV("S"); !errors.Is(err, stopped) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkFarCell(b *testing.B) {
	for _, name := range []string{"far", "stray"} {
		b.Run(name, func(b *testing.B) {
			file := saved(b, name)
			b.ReportAllocs()
			for b.Loop() {
				if _, _, err := convert(file, ""); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
