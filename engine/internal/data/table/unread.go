package table

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
)

const (
	fromR      = `In R, load it and run write.csv(x, "table.csv", row.names = FALSE)`
	fromSAS    = `In SAS, run PROC EXPORT with DBMS=CSV; or in R, run write.csv(haven::%s(file), "table.csv", row.names = FALSE)`
	fromEither = "Unpack an archive. " + fromR
	fromAny    = "Save or unpack the table as CSV"
)

// unreadFormat is a kind of file that may be taken for a table.
type unreadFormat struct {
	at               int
	signatures       []string
	kind, wayToTable string
}

var unreadFormats = []unreadFormat{
	{12, []string{"\xc2\xea\x81\x60"}, "a SAS data set", fmt.Sprintf(fromSAS, "read_sas")},
	{0, []string{"HEADER RECORD*******LIB"}, "a SAS transport file", fmt.Sprintf(fromSAS, "read_xpt")},
	{0, []string{"X\n\x00\x00\x00", "RDX2\n", "RDX3\n", "RDA2\n", "RDA3\n"}, "a file of R (.rds or .RData)", fromR},
	{0, []string{"PAR1\x15"}, "a Parquet file", `In Python, run pandas.read_parquet(file).to_csv("table.csv", index=False)`},
	{0, []string{"ARROW1\x00", "FEA1\x00"}, "a Feather or Arrow file", `In Python, run pandas.read_feather(file).to_csv("table.csv", index=False)`},
	{0, []string{"MATLAB 5.0 MAT", "MATLAB 7.3 MAT"}, "a MATLAB file", `In MATLAB, load it and run writetable(x, "table.csv")`},
	{0, []string{"SQLite format 3\x00"}, "an SQLite database", `Run sqlite3 -header -csv FILE "select * from TABLE" > table.csv`},
	{4, []string{"Standard Jet DB", "Standard ACE DB"}, "an Access database", "In Access, export a table as CSV"},
	{0, []string{"\x89HDF"}, "an HDF5 file", fromAny},
	{40, []string{"ASCII SPSS PORT FILE"}, "an SPSS portable file", "In SPSS or PSPP, save it as .sav or CSV"},
	{8, []string{"ENCRYPTEDSAV"}, "an SPSS file with a password", "In SPSS, save it without one"},
	{0, []string{"$FL2", "$FL3"}, "an SPSS file", fromAny},
	{0, []string{"<stata_dta>"}, "a Stata file", fromAny},
	{0, []string{"\x1f\x8b"}, "a gzip archive", fromAny},
	{0, []string{"\xfd7zXZ"}, "an xz archive or a file of R", fromEither},
	{4, []string{"1AY&SY"}, "a bzip2 archive or a file of R", fromEither},
	{0, []string{"%PDF-"}, "a PDF document", fromAny},
	{0, []string{"\x89PNG", "\xff\xd8\xff"}, "a picture", fromAny},
	{0, []string{"<?xml"}, "an XML document", fromAny},
}

// signatureSize is enough of a file to tell its format, even through gzip.
const signatureSize = 1 << 10

// checkFormat refuses a file that starts as one of another format does, with its name and the way to a table.
func checkFormat(start []byte) error {
	if packed, err := gzip.NewReader(bytes.NewReader(start)); err == nil { // as R packs its files
		inner, _ := io.ReadAll(io.LimitReader(packed, signatureSize)) // the start alone ends early
		if f := formatOf(inner); f != nil && f.wayToTable == fromR {
			start = inner
		}
	}
	if f := formatOf(start); f != nil {
		return notATable(f.kind, f.wayToTable)
	}
	return nil
}

func formatOf(start []byte) *unreadFormat {
	for i, f := range unreadFormats {
		for _, signature := range f.signatures {
			if strings.HasPrefix(string(start[min(f.at, len(start)):]), signature) {
				return &unreadFormats[i]
			}
		}
	}
	return nil
}

func notATable(kind, wayToTable string) error {
	return fmt.Errorf("this is %s, not a table of text. %s", kind, wayToTable)
}
