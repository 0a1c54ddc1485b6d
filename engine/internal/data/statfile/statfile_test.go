package statfile_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"credence/engine/internal/data/statfile"
	"credence/engine/internal/data/table"
	"credence/engine/internal/testkit"
)

func saved(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	testkit.OK(t, err)
	return file
}

func section(file []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file)))
}

func goOn(float64) error { return nil }

func read(file []byte, encoding string) (f *statfile.File, rows [][]string, err error) {
	if f, err = statfile.Open(section(file), encoding); err != nil {
		return nil, nil, err
	}
	err = f.Rows(goOn, func(cells []string) { rows = append(rows, slices.Clone(cells)) })
	return f, rows, err
}

// havenColumn is what testdata/write.R records. Dates and times are in seconds.
type havenColumn struct {
	Name, Label string
	Labels      map[string]string
	Cells       []any
}

func readByHaven(t *testing.T) (files map[string][]havenColumn) {
	testkit.OK(t, json.Unmarshal(saved(t, "haven.json"), &files))
	return files
}

func isSame(cell string, kind table.Kind, want any) bool {
	x, isNumber := want.(float64)
	switch text, _ := want.(string); {
	case !isNumber:
		return cell == text
	case kind == table.Dates:
		return strings.HasPrefix(cell+"T00:00:00", time.UnixMilli(int64(math.Round(1000*x))).UTC().Format("2006-01-02T15:04:05.999"))
	case kind.IsClock():
		seconds, ok := table.ParseClock(cell)
		return ok && math.Abs(seconds-x) < 5e-4
	default:
		n, ok := table.ParseNumber(cell, '.')
		return ok && (n.Value == x || float64(float32(n.Value)) == x) // haven widens a float to a double
	}
}

func TestFilesReadAsHavenReadsThem(t *testing.T) {
	files := readByHaven(t)
	files["stata6.dta"][0].Labels = map[string]string{"1": "sand", "2": "clay"} // as written; haven drops those of this release
	for name, want := range files {
		f, rows, err := read(saved(t, name), "windows-1252")
		if err != nil || len(f.Columns) != len(want) || len(rows) != len(want[0].Cells) || !statfile.Is(section(saved(t, name))) {
			t.Errorf("%s: got %d rows, %v", name, len(rows), err)
			continue
		}
		for i, c := range f.Columns {
			labels := maps.Clone(c.Labels)
			maps.DeleteFunc(labels, func(value, _ string) bool { return value[0] == '.' })
			if c.Name != want[i].Name || c.Description != strings.Join(strings.Fields(want[i].Label), " ") || !maps.Equal(labels, want[i].Labels) {
				t.Errorf("%s: got %+v, want %+v", name, c, want[i])
			}
			for row, cells := range rows {
				if !isSame(cells[i], c.Kind, want[i].Cells[row]) {
					t.Errorf("%s: row %d of %s is %q, want %v", name, row+1, c.Name, cells[i], want[i].Cells[row])
				}
			}
		}
	}
}

func TestRowsRunOnFromOneZlibBlockToTheNext(t *testing.T) {
	_, rows, err := read(saved(t, "blocks.zsav"), "")
	if err != nil || len(rows) != 60_000 {
		t.Fatalf("got %d rows, %v", len(rows), err)
	}
	for i, row := range rows {
		if row[0] != strconv.Itoa(1+i%3) || row[1] != strings.Repeat("0123456789", 8) {
			t.Fatalf("row %d is %q", i+1, row)
		}
	}
}

func TestStataPeriodsAreTheirFirstDays(t *testing.T) {
	// The count is 1 in the first row, and −3 in the last.
	for format, want := range map[string]string{
		"%td": "1960-01-02 1959-12-29", "%-d": "1960-01-02 1959-12-29", "%tw": "1960-01-08 1959-12-10", "%tm": "1960-02-01 1959-10-01",
		"%tq": "1960-04-01 1959-04-01", "%th": "1960-07-01 1958-07-01", "%ty": "1 -3",
	} {
		_, rows, err := read(bytes.ReplaceAll(saved(t, "stata7.dta"), []byte("%9.0g"), []byte(format+"\x00\x00")), "")
		if testkit.OK(t, err); rows[0][1]+" "+rows[2][1] != want {
			t.Errorf("%s gave %q, want %s", format, rows, want)
		}
	}
}

func TestAFileCutAnywhereIsRefusedOrLosesNothing(t *testing.T) {
	files := readByHaven(t)
	delete(files, "big-1251.sav") // it states no count of rows, so a cut between two cannot show
	for name := range files {
		file := saved(t, name)
		_, whole, _ := read(file, "windows-1252")
		for size := len(file) - 1; size >= len("<stata_dta>"); size -= testkit.Sweep(29, 1) {
			f, rows, err := read(file[:size], "windows-1252")
			if err != nil {
				testkit.Refused(t, err, "cut short", "ends within")
			} else if !slices.EqualFunc(rows, whole, slices.Equal) || f.Notes == nil {
				t.Errorf("%s cut to %d bytes gave %d rows and no word", name, size, len(rows))
			}
		}
	}
}

func edited(file []byte, at int, with string) []byte {
	copy(file[at:], with)
	return file
}

const spssCasesAt = 80

// bomb is an SPSS file that states no count of rows, and whose rows unpack to so many million of one bytecode.
func bomb(t *testing.T, code byte, millions int) []byte {
	file := edited(saved(t, "blocks.zsav"), spssCasesAt, "\xff\xff\xff\xff")
	start := bytes.Index(file, []byte("\xe7\x03\x00\x00\x00\x00\x00\x00")) + 8
	var block bytes.Buffer
	packer := zlib.NewWriter(&block)
	_, _ = packer.Write(bytes.Repeat([]byte{code}, 1_000_000)) // writing to memory cannot fail
	_ = packer.Close()
	file = file[:start]
	for _, n := range []int{start, start + 24 + millions*block.Len(), 0} {
		file = binary.LittleEndian.AppendUint64(file, uint64(n))
	}
	return append(file, bytes.Repeat(block.Bytes(), millions)...)
}

func TestRefusalsNameTheCause(t *testing.T) {
	swapped := func(name, old, with string) []byte {
		return bytes.Replace(saved(t, name), []byte(old), []byte(with), 1)
	}
	spoilt := bomb(t, 0, 1)
	spoilt[len(spoilt)-1]++
	for want, file := range map[string][]byte{
		"ends within row 6 of 6":      saved(t, "none.sav")[:9100],
		"ends within row 7 of 1000":   edited(saved(t, "byte.sav"), spssCasesAt, "\xe8\x03"),
		"more than the 2 rows":        edited(saved(t, "byte.sav"), spssCasesAt, "\x02"),
		"unknown compression":         edited(saved(t, "byte.sav"), 72, "\x07"),
		"cannot be unpacked":          spoilt,
		"its text is UTF-8, but":      swapped("none.sav", "Malmö", "M\xffalmo"),
		"format 105, and only":        edited(saved(t, "stata6.dta"), 0, "\x69"),
		"format 121, and only":        swapped("stata14.dta", ">118<", ">121<"),
		"</data> is not where":        swapped("stata14.dta", "<N>\x06", "<N>\x05"),
		"a long string that it lacks": swapped("stata14.dta", "GSO\x07", "GSO\x08"),
		"more than 2000 variables":    edited(saved(t, "stata8.dta"), 4, "\xd1\x07"),
		"does not state its encoding": saved(t, "latin-114.dta"),
		"has variables but no rows":   bomb(t, 0, 1),
	} {
		_, _, err := read(file, "")
		testkit.Refused(t, err, want)
	}
}

func TestRowsThatUnpackBeyondTheLimitAreRefused(t *testing.T) {
	if !testkit.Sweep(false, true) {
		t.Skip("it takes seconds to reach the limits")
	}
	for want, file := range map[string][]byte{"5 million rows": bomb(t, 254, 60), "500 MB": bomb(t, 0, 501)} {
		f, err := statfile.Open(section(file), "")
		testkit.OK(t, err)
		testkit.Refused(t, f.Rows(goOn, func([]string) {}), want)
	}
}

func TestReadingCanBeStopped(t *testing.T) {
	stopped := errors.New("stopped")
	f, err := statfile.Open(section(saved(t, "blocks.zsav")), "")
	testkit.OK(t, err)
	if err := f.Rows(func(float64) error { return stopped }, func([]string) {}); !errors.Is(err, stopped) {
		t.Errorf("got %v", err)
	}
}
