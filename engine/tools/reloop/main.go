// Reloop rewrites a WebAssembly file from Go's linker to branch directly.
//
// Go makes each function one loop round a table of its basic blocks, so that a
// goroutine can resume in the middle. But it sends every jump through that table,
// which is slow to run and slow to compile (golang.org/issue/65440). Reloop keeps
// the table for resuming, and turns jumps into WebAssembly's own blocks and loops.
package main

import (
	"log"
	"os"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: reloop from.wasm to.wasm")
	}
	if err := reloopFile(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func reloopFile(from, to string) error {
	module, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, mapFunctions(module, reloop), 0o600)
}

// reloop leaves a function of one basic block as it is.
func reloop(code []instruction) []instruction {
	f := parse(code)
	if f == nil {
		return code
	}
	return f.emit(f.arrange())
}
