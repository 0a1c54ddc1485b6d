// Package release_test fails when something that was released goes away, and lets additions pass.
// Each record in testdata lists promises, one a line. docs/release.md says how to renew them.
package release_test

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

var renew = flag.Bool("renew", false, "add what the code offers today to the records")

// offer is a set of things that the code does today, worded as in the records.
type offer map[string]bool

func (o offer) add(words ...string) { o[strings.Join(words, " ")] = true }

func (o offer) has(promise string) bool { return o[promise] }

func recorded(t *testing.T, record string) []string {
	text, err := os.ReadFile(filepath.Join("testdata", record))
	testkit.OK(t, err)
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

// hold fails for each promise of a record that today's offer does not keep. Renewing never drops a promise.
func hold(t *testing.T, record string, today offer, keeps func(offer, string) bool) {
	t.Helper()
	promises := recorded(t, record)
	if *renew {
		promises = slices.AppendSeq(promises, maps.Keys(today))
		slices.Sort(promises)
		promises = slices.Compact(promises)
		testkit.OK(t, os.WriteFile(filepath.Join("testdata", record), []byte(strings.Join(promises, "\n")+"\n"), 0o600))
	}
	if len(promises) == 0 {
		t.Fatalf("%s is empty", record)
	}
	for _, promise := range promises {
		if !keeps(today, promise) {
			t.Errorf("released, but gone or changed: %s", promise)
		}
	}
}
