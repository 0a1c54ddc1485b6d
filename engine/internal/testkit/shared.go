// Package testkit holds what the engine's tests share: the reference files, and
// seeded random graphs, tables and beliefs. Only tests may import it.
package testkit

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/graph/dag"
)

// Shared returns the path of a file in ../shared, beside the repository. Without
// that folder the test is skipped, or fails if the variable CI is set.
func Shared(tb testing.TB, name string) string {
	tb.Helper()
	_, source, _, _ := runtime.Caller(0)
	folder := filepath.Join(filepath.Dir(source), "../../../../shared")
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		if os.Getenv("CI") != "" {
			tb.Fatalf("CI needs the reference files in %s", folder)
		}
		tb.Skipf("skipped: no reference files in %s", folder)
	}
	return filepath.Join(folder, name)
}

// SharedText returns the content of a file in ../shared.
func SharedText(tb testing.TB, name string) string {
	tb.Helper()
	content, err := os.ReadFile(Shared(tb, name))
	OK(tb, err)
	return string(content)
}

// SharedJSON decodes a file in ../shared.
func SharedJSON[T any](tb testing.TB, name string) (decoded T) {
	tb.Helper()
	OK(tb, json.Unmarshal([]byte(SharedText(tb, name)), &decoded))
	return decoded
}

// Graph builds a graph from [parent, child] pairs of names, as the reference files hold them.
func Graph(names []string, arcs [][2]string) *dag.Graph {
	g := dag.New(len(names))
	for _, arc := range arcs {
		g.Add(slices.Index(names, arc[0]), slices.Index(names, arc[1]))
	}
	return g
}

// OK ends the test if err is not nil.
func OK(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Refused ends the test unless err is an error that mentions every phrase.
func Refused(tb testing.TB, err error, phrases ...string) {
	tb.Helper()
	if err == nil {
		tb.Fatalf("got no error, want one that mentions %q", phrases)
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			tb.Fatalf("the error %q does not mention %q", err, phrase)
		}
	}
}

// Near reports whether got is within tolerance of want: relatively, or absolutely below 1.
func Near(got, want, tolerance float64) bool {
	return math.Abs(got-want) <= tolerance*max(1, math.Abs(want))
}
