// Package projectfile is the container of a project: one line of JSON with
// checksums, and then the bytes of the table. See docs/formats.md.
package projectfile

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"strings"

	"credence/engine/internal/base/fault"
)

const (
	format      = "credence-project"
	extension   = ".credence"
	signature   = `{"format":"` + format + `"`
	maxHeaderMB = 64
)

// version is the one that is written. All earlier ones are read.
const version = 4

// header is the first line of a project file.
type header struct {
	edition
	Table   Seal            `json:"table"`
	CRC32   uint32          `json:"crc32"` // of Project, as written
	Project json.RawMessage `json:"project"`
}

// edition is the part of a header that no version may change.
type edition struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Seal tells whether some bytes are still those that were saved.
type Seal struct {
	Bytes int64  `json:"bytes"`
	CRC32 uint32 `json:"crc32"`
}

// SealOf reads all of a source.
func SealOf(source *io.SectionReader) (Seal, error) {
	sum := crc32.NewIEEE()
	n, err := io.CopyBuffer(sum, source, make([]byte, 1<<20)) // each read is costly in a browser
	return Seal{n, sum.Sum32()}, err
}

// Detect reports whether a file is a project. It goes by the name too,
// so that a project whose start is damaged is not read as a table.
func Detect(name, start string) bool {
	return strings.HasPrefix(start, signature) || strings.EqualFold(path.Ext(name), extension)
}

// Header returns the first line of a file, which holds the project as JSON.
func Header(project any, table Seal) (string, error) {
	content, err := json.Marshal(project)
	if err != nil {
		return "", err
	}
	line, err := json.Marshal(header{edition{format, version}, table, crc32.ChecksumIEEE(content), content})
	if len(line) >= maxHeaderMB<<20 {
		return "", fault.New("The project cannot be saved: without its table it is over %d MB.", maxHeaderMB)
	}
	return string(line) + "\n", err
}

// Read checks a whole file, decodes its project, and returns the file's version and the byte at which its table starts.
func Read(source *io.SectionReader, project any) (saved int, tableStart int64, err error) {
	h, tableStart, err := readHeader(source)
	if err != nil {
		return 0, 0, err
	}
	if err := json.Unmarshal(h.Project, project); err != nil {
		return 0, 0, damaged("its content is not that of a project (%v)", err)
	}
	return h.Version, tableStart, nil
}

// readHeader holds the project and the table against their checksums.
func readHeader(source *io.SectionReader) (h header, tableStart int64, err error) {
	line, err := bufio.NewReaderSize(io.LimitReader(source, maxHeaderMB<<20), 1<<16).ReadBytes('\n')
	if errors.Is(err, io.EOF) {
		return h, 0, damaged("it is cut short before its table")
	} else if err != nil {
		return h, 0, err
	}
	switch err := json.Unmarshal(line, &h); {
	case h.Format == format && h.Version > version:
		return h, 0, fmt.Errorf("this project is in format %d, and this Credence reads up to format %d. Open it in a newer Credence", h.Version, version)
	case err != nil || h.Format != format || h.Version < 1:
		return h, 0, damaged("its first line is not that of a Credence project")
	case crc32.ChecksumIEEE(h.Project) != h.CRC32:
		return h, 0, damaged("its beliefs or settings have changed since it was saved")
	}
	tableStart = int64(len(line))
	size := source.Size() - tableStart
	if size < h.Table.Bytes {
		return h, 0, damaged("it is cut short, with %d of its table's %d bytes", size, h.Table.Bytes)
	}
	table, err := SealOf(io.NewSectionReader(source, tableStart, size))
	if err == nil && table != h.Table {
		err = damaged("its table has changed since it was saved")
	}
	return h, tableStart, err
}

func damaged(reason string, args ...any) error {
	return fmt.Errorf("the project is damaged: %s. Open another copy", fmt.Sprintf(reason, args...))
}
