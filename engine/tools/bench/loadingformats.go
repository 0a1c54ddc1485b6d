package main

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

const formatColumns = 10

// benchFormats loads one table, and one of ten times the rows, from each format that is no text.
func benchFormats(ctx context.Context, b *bench) error {
	printHeader("format", "20,000 rows", "200,000 rows", "ratio", "memory", "ratio")
	for _, format := range []struct {
		name  string
		write func(rows [][formatColumns]float64) []byte
	}{{"xlsx", asWorkbook}, {"sav", asSPSS}, {"zsav", asPackedSPSS}, {"dta", asStata}} {
		if !b.samples.MatchString(format.name) {
			continue
		}
		var costs []loadCost
		for _, rows := range []int{20_000, 200_000} {
			path := filepath.Join(b.scratch, "loading."+format.name)
			if err := os.WriteFile(path, format.write(answersAndMeasures(rows)), 0o600); err != nil {
				return err
			}
			cost, err := loadJob.run(ctx, b, path)
			if err != nil {
				return err
			}
			costs = append(costs, cost)
		}
		small, large := costs[0], costs[1]
		printRow("."+format.name, milliseconds(small.Seconds), milliseconds(large.Seconds), ratio(large.Seconds, small.Seconds),
			fmt.Sprintf("%.0f and %.0f MB", small.Megabytes, large.Megabytes), ratio(large.Megabytes, small.Megabytes))
	}
	fmt.Println()
	return nil
}

// answersAndMeasures draws columns that are in turn answers from 1 to 5, and numbers of three decimals.
func answersAndMeasures(count int) [][formatColumns]float64 {
	rows, random := make([][formatColumns]float64, count), rand.New(rand.NewPCG(1, 0))
	for i := range rows {
		for j := 0; j < formatColumns; j += 2 {
			rows[i][j], rows[i][j+1] = float64(1+random.IntN(5)), math.Round(1000*random.NormFloat64())/1000
		}
	}
	return rows
}

// put writes values of fixed size to memory, which cannot fail.
func put(out io.Writer, values ...any) {
	for _, value := range values {
		_ = binary.Write(out, binary.LittleEndian, value)
	}
}

func paddedName(column, size int) []byte {
	return append([]byte("c"+strconv.Itoa(column)), make([]byte, size)...)[:size]
}

func spssDictionary(magic string, compression, rows int) *bytes.Buffer {
	const variableRecord, plainFormat, lastRecord = 2, 0x050803, 999
	file := bytes.NewBufferString(magic)
	put(file, make([]byte, 60), []int32{2, formatColumns, int32(compression), 0, int32(rows)}, 100.0, make([]byte, 84))
	for j := range formatColumns {
		put(file, []int32{variableRecord, 0, 0, 0, plainFormat, plainFormat}, paddedName(j, 8))
	}
	put(file, []int32{lastRecord, 0})
	return file
}

// bytecoded gives each row two blocks of codes, of which the second is padded.
func bytecoded(rows [][formatColumns]float64) []byte {
	const bias, literal = 100, 253
	var stream bytes.Buffer
	for _, r := range rows {
		put(&stream, []byte{bias + byte(r[0]), literal, bias + byte(r[2]), literal, bias + byte(r[4]), literal, bias + byte(r[6]), literal}, r[1], r[3], r[5], r[7])
		put(&stream, [8]byte{bias + byte(r[8]), literal}, r[9])
	}
	return stream.Bytes()
}

func asSPSS(rows [][formatColumns]float64) []byte {
	return append(spssDictionary("$FL2", 1, len(rows)).Bytes(), bytecoded(rows)...)
}

// asPackedSPSS leaves out the index of blocks, which is not read.
func asPackedSPSS(rows [][formatColumns]float64) []byte {
	var block bytes.Buffer
	packer := zlib.NewWriter(&block)
	put(packer, bytecoded(rows))
	_ = packer.Close()
	file := spssDictionary("$FL3", 2, len(rows))
	put(file, []int64{int64(file.Len()), int64(file.Len() + 24 + block.Len()), 0}, block.Bytes())
	return file.Bytes()
}

func asStata(rows [][formatColumns]float64) []byte {
	const release, double = 114, 255
	var file bytes.Buffer
	put(&file, []byte{release, 2, 1, 0}, int16(formatColumns), int32(len(rows)), make([]byte, 81+18), bytes.Repeat([]byte{double}, formatColumns))
	for j := range formatColumns {
		put(&file, paddedName(j, 33))
	}
	put(&file, make([]byte, 2*(formatColumns+1)+(49+33+81)*formatColumns+5), rows) // no order, formats, labels or notes
	return file.Bytes()
}

func asWorkbook(rows [][formatColumns]float64) []byte {
	sheet := []byte("<worksheet><sheetData><row>")
	for j := range formatColumns {
		sheet = fmt.Appendf(sheet, `<c t="str"><v>c%d</v></c>`, j)
	}
	for i, row := range rows {
		sheet = fmt.Appendf(sheet, `</row><row r="%d">`, i+2)
		for j, x := range row {
			sheet = fmt.Appendf(sheet, `<c r="%c%d"><v>%v</v></c>`, 'A'+j, i+2, x)
		}
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"_rels/.rels":         `<Relationships><Relationship Type="officeDocument" Target="book.xml"/></Relationships>`,
		"_rels/book.xml.rels": `<Relationships><Relationship Id="s" Type="worksheet" Target="sheet.xml"/></Relationships>`,
		"book.xml":            `<workbook><sheets><sheet name="Rows" id="s"/></sheets></workbook>`,
		"sheet.xml":           string(sheet) + "</row></sheetData></worksheet>",
	} {
		part, _ := archive.Create(name)
		put(part, []byte(content))
	}
	_ = archive.Close()
	return file.Bytes()
}
