// Reloop rewrites a WebAssembly file from Go's linker to branch directly.
//
// Go makes each function one loop round a table of its basic blocks, so that a
// goroutine can resume in the middle. But it sends every jump through that table,
// which is slow to run and slow to compile (golang.org/issue/65440). Reloop keeps
// the table for resuming, and turns jumps into WebAssembly's own blocks and loops.
//
// A file from a Go release, or with code, that it does not know is copied
// unchanged, with a warning.
package main

import (
	"fmt"
	"go/version"
	"io"
	"log"
	"os"
	"slices"
)

// knownReleases are those whose assembler (cmd/internal/obj/wasm) lays functions out as [parse]
// expects. Add one only if TestTangledFunctionsRunAsBefore then passes under it.
var knownReleases = []string{"go1.26", "go1.27"}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: reloop from.wasm to.wasm")
	}
	if err := reloopFile(os.Args[1], os.Args[2], os.Stderr); err != nil {
		log.Fatal(err)
	}
}

func reloopFile(from, to string, warnings io.Writer) error {
	module, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if relooped, err := reloopModule(module); err == nil {
		module = relooped
	} else {
		_, _ = fmt.Fprintf(warnings, "warning: reloop left %s as Go linked it, so it will run slower: %v\n", to, err)
	}
	return os.WriteFile(to, module, 0o600)
}

// reloopModule turns a panic into its error, since that is how the parsers give up on code they do not know.
func reloopModule(module []byte) (relooped []byte, err error) {
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("%v", reason)
		}
	}()
	if linker := goVersion(module); !slices.Contains(knownReleases, version.Lang(linker)) {
		return nil, fmt.Errorf("unknown Go release %q", linker)
	}
	return mapFunctions(module, reloop), nil
}

// reloop leaves a function of one basic block as it is.
func reloop(code []instruction) []instruction {
	f := parse(code)
	if f == nil {
		return code
	}
	return f.emit(f.arrange())
}
