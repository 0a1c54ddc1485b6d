package prepare

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"credence/engine/internal/data/table"
	"credence/engine/internal/data/workbook"
	"credence/engine/internal/testkit"
)

// mostAllocated is a twentieth of the limit on a file's size.
const mostAllocated = table.MaxBytes / 20

// fuzz damages each file in many ways, and takes whatever still opens through to coded columns.
func fuzz(t *testing.T, pattern string, rounds int, damage func(testkit.Random, []byte) []byte, load func([]byte) (*Table, error)) {
	paths, err := filepath.Glob(pattern)
	testkit.OK(t, err)
	opened, refused, most := 0, 0, uint64(0)
	for i, path := range paths {
		file, err := os.ReadFile(path)
		testkit.OK(t, err)
		if name := filepath.Base(path); name == "blocks.zsav" || name == "stray.xlsx" { // too long to read so often
			continue
		}
		random := testkit.Seeded(i)
		for round := range rounds {
			damaged := damage(random, file)
			used := testkit.Allocated(func() {
				loaded, err := load(damaged)
				if err != nil {
					refused++
					return
				}
				opened++
				_, _ = loaded.Apply(Recipe{Missing: "model"}, goOn) // a refusal is as good as a result
			})
			if most = max(most, used); used > mostAllocated {
				t.Fatalf("round %d of %s allocated %d bytes", round, path, used)
			}
		}
	}
	if t.Logf("%d opened, %d refused, at most %d bytes", opened, refused, most); min(opened, refused) < (opened+refused)/20+1 {
		t.Errorf("%d opened and %d were refused, which leaves one way untried", opened, refused)
	}
}

func goOn(float64) error { return nil }

func TestDamagedStatisticsFilesCauseNoPanicAndUseLittleMemory(t *testing.T) {
	fuzz(t, "../statfile/testdata/*.*[av]", testkit.Sweep(150, 5000), testkit.Random.Damaged, func(file []byte) (*Table, error) { return loadText(string(file)) })
}

// withAPartDamaged packs the parts again, since most damage to an archive only fails its checksum.
func withAPartDamaged(r testkit.Random, file []byte) []byte {
	if r.IntN(5) == 0 {
		return r.Damaged(file)
	}
	var packed bytes.Buffer
	parts, _ := zip.NewReader(bytes.NewReader(file), int64(len(file))) // the files are whole, and memory cannot fail
	archive, chosen := zip.NewWriter(&packed), r.IntN(len(parts.File))
	for i, part := range parts.File {
		opened, _ := part.Open()
		content, _ := io.ReadAll(opened)
		if i == chosen {
			content = r.Damaged(content)
		} else if strings.Contains(part.Name, "sheet") { // other digits leave the XML whole
			for range 20 {
				if at := r.IntN(len(content)); '0' <= content[at] && content[at] <= '9' {
					content[at] = "0123456789-E"[r.IntN(12)]
				}
			}
		}
		copied, _ := archive.CreateHeader(&zip.FileHeader{Name: part.Name})
		_, _ = copied.Write(content)
	}
	_ = archive.Close()
	return packed.Bytes()
}

func TestDamagedWorkbooksCauseNoPanicAndUseLittleMemory(t *testing.T) {
	fuzz(t, "../workbook/testdata/*.xlsx", testkit.Sweep(25, 1000), withAPartDamaged, func(file []byte) (*Table, error) {
		book, err := workbook.Open(io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))), goOn)
		if err != nil {
			return nil, err
		}
		text, _, err := book.CSV("")
		if err != nil {
			return nil, err
		}
		return loadText(text)
	})
}
