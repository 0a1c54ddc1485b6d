package api

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"strings"
)

const (
	projectFormat    = "credence-project"
	projectVersion   = 1
	projectExtension = ".credence"
	projectStart     = `{"format":"` + projectFormat + `"`
	maxHeaderMB      = 64
)

// header is the first line of a project file. See docs/formats.md.
type header struct {
	edition
	Table   seal            `json:"table"`
	CRC32   uint32          `json:"crc32"` // of Project, as written
	Project json.RawMessage `json:"project"`
}

// edition is the part of a header that no version may change.
type edition struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// seal tells whether some bytes are still those that were saved.
type seal struct {
	Bytes int64  `json:"bytes"`
	CRC32 uint32 `json:"crc32"`
}

func sealOf(source *io.SectionReader) (seal, error) {
	sum := crc32.NewIEEE()
	n, err := io.CopyBuffer(sum, source, make([]byte, 1<<20)) // each read is costly in a browser
	return seal{n, sum.Sum32()}, err
}

// isProject goes by the name too, so that a project whose start is damaged is not read as a table.
func isProject(file File, source io.ReaderAt) bool {
	start := make([]byte, len(projectStart))
	n, _ := source.ReadAt(start, 0)
	return string(start[:n]) == projectStart || strings.EqualFold(path.Ext(file.Name), projectExtension)
}

func writeHeader(project []byte, table seal) (string, error) {
	line, err := json.Marshal(header{edition{projectFormat, projectVersion}, table, crc32.ChecksumIEEE(project), project})
	if len(line) >= maxHeaderMB<<20 {
		return "", refuse("The project cannot be saved: without its table it is over %d MB.", maxHeaderMB)
	}
	return string(line) + "\n", err
}

// readHeader checks a whole file, and returns its project and where its table starts.
func readHeader(source *io.SectionReader) (project []byte, tableStart int64, err error) {
	line, err := bufio.NewReaderSize(io.LimitReader(source, maxHeaderMB<<20), 1<<16).ReadBytes('\n')
	if errors.Is(err, io.EOF) {
		return nil, 0, damaged("it is cut short before its table")
	} else if err != nil {
		return nil, 0, err
	}
	var h header
	switch err := json.Unmarshal(line, &h); {
	case h.Format == projectFormat && h.Version > projectVersion:
		return nil, 0, fmt.Errorf("this project is in format %d, and this Credence reads up to format %d. Open it in a newer Credence", h.Version, projectVersion)
	case err != nil || h.Format != projectFormat || h.Version < 1:
		return nil, 0, damaged("its first line is not that of a Credence project")
	case crc32.ChecksumIEEE(h.Project) != h.CRC32:
		return nil, 0, damaged("its beliefs or settings have changed since it was saved")
	}
	tableStart = int64(len(line))
	size := source.Size() - tableStart
	if size < h.Table.Bytes {
		return nil, 0, damaged("it is cut short, with %d of its table's %d bytes", size, h.Table.Bytes)
	}
	table, err := sealOf(io.NewSectionReader(source, tableStart, size))
	if err == nil && table != h.Table {
		err = damaged("its table has changed since it was saved")
	}
	return h.Project, tableStart, err
}

func damaged(reason string, args ...any) error {
	return fmt.Errorf("the project is damaged: %s. Open another copy", fmt.Sprintf(reason, args...))
}
