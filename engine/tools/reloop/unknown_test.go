package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

// moduleOf returns the code and producers sections of one function, whose first basic block of two is given.
func moduleOf(goVersion string, first ...instruction) []byte {
	block, end := encode(opBlock, noResult), encode(opEnd)
	code := slices.Concat(
		[]instruction{encode(opLoop, noResult), block, block, getCounter, encode(opBrTable, 1, 0, 1), end},
		first,
		[]instruction{end, encode(opReturn), end, end},
	)
	body := append([]byte{0}, slices.Concat(code...)...) // no locals
	producers := appendSized([]byte("\x09producers\x01\x08language\x01\x02Go"), []byte(goVersion))
	return slices.Concat(
		[]byte("\x00asm\x01\x00\x00\x00"),
		appendSized([]byte{codeSection}, appendSized([]byte{1}, body)),
		appendSized([]byte{customSection}, producers),
	)
}

func TestWhatIsUnknownIsCopiedWithAWarning(t *testing.T) {
	jump := []instruction{i32Const(1), setCounter, encode(opBr, 1)}
	known := moduleOf("go1.26.8", jump...)
	for name, c := range map[string]struct {
		module  []byte
		warning string // "" if the module is to be rewritten
	}{
		"known release":      {known, ""},
		"release candidate":  {moduleOf("go1.27rc1", jump...), ""},
		"later release":      {moduleOf("go1.99.0", jump...), `unknown Go release "go1.99.0"`},
		"development build":  {moduleOf("devel +abcdef", jump...), "unknown Go release"},
		"no release named":   {bytes.Replace(known, []byte("producers"), []byte("consumers"), 1), "unknown Go release"},
		"vector opcode":      {moduleOf("go1.26.8", encode(0xfd, 15)), "unknown opcode 0xfd"},
		"table opcode":       {moduleOf("go1.26.8", encode(0xfc, 16, 0)), "unknown opcode 0xfc 16"},
		"computed jump":      {moduleOf("go1.26.8", encode(opLocalGet, 2), setCounter, encode(opBr, 1)), unknownJump},
		"direct branch":      {moduleOf("go1.26.8", encode(opBr, 0)), unknownJump},
		"conditional branch": {moduleOf("go1.26.8", i32Const(1), encode(opBrIf, 1)), unknownJump},
		"second table":       {moduleOf("go1.26.8", i32Const(1), encode(opBrTable, 1, 0, 1)), unknownJump},
		"jump to no block":   {moduleOf("go1.26.8", i32Const(9), setCounter, encode(opBr, 1)), "out of range"},
	} {
		t.Run(name, func(t *testing.T) {
			from, to := filepath.Join(t.TempDir(), "from.wasm"), filepath.Join(t.TempDir(), "to.wasm")
			testkit.OK(t, os.WriteFile(from, c.module, 0o600))
			var warnings strings.Builder
			testkit.OK(t, reloopFile(from, to, &warnings))
			written, err := os.ReadFile(to)
			testkit.OK(t, err)

			copied, warned := bytes.Equal(written, c.module), warnings.Len() > 0
			if want := c.warning != ""; copied != want || warned != want || !strings.Contains(warnings.String(), c.warning) {
				t.Errorf("copied: %t, with the warning %q; want %t and %q", copied, warnings.String(), want, c.warning)
			}
		})
	}
}
