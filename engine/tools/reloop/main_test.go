package main

import (
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

const tangles = 150

// Each tangle hashes the path that it takes, so any wrong jump or lost local changes the output.
const tangleMain = `package main

import "runtime"

func deep(n int) int { // outgrows a new goroutine's stack
	var pad [100]int
	if pad[n%100] = n; n == 0 {
		return 0
	}
	return deep(n-1) + pad[n%100]
}

func main() {
	done := make(chan uint32)
	for _, tangle := range tangles {
		for seed := range uint32(5) {
			go func() { done <- tangle(seed, 300) }()
			println(<-done)
		}
	}
}
`

// The statements include every way in which a goroutine leaves a function and resumes it.
var tangleStatements = []string{
	"",
	"for i := h >> 29; i > 0; i-- { h = h*31 + i }",
	"for i := h >> 30; i > 0; i-- { for j := range i { if h += j; h%3 == 0 { runtime.Gosched() } } }",
	"runtime.Gosched()",
	"h += uint32(deep(int(h >> 26)))",
	"if h%97 == 0 { runtime.GC() }",
	"if h%61 == 0 { h += [3]uint32{}[h>>29] }",
	"if h%61 == 0 { h += *(*uint32)(nil) }",
	"if h%13 == 0 { defer func() { h = h*5 + 1 }() }",
}

// tangleProgram has functions that jump at random among their labels, into loops too.
func tangleProgram(random testkit.Random) string {
	source := []string{tangleMain, "var tangles = []func(uint32, int) uint32{"}
	for range tangles {
		source = append(source, "func(seed uint32, fuel int) (h uint32) {", "defer func() { if recover() != nil { h = ^h } }()", "h = seed")
		labels := 2 + random.IntN(30)
		for label, target := range random.Perm(labels) {
			source = append(source,
				fmt.Sprintf("L%d: h = h*1664525 + %d", label, random.Uint32()),
				"if fuel--; fuel == 0 { return h }",
				tangleStatements[random.IntN(len(tangleStatements))],
				fmt.Sprintf("if h>>31 == 1 { goto L%d }", target))
		}
		source = append(source, fmt.Sprintf("goto L%d },", random.IntN(labels)))
	}
	return strings.Join(append(source, "}"), "\n")
}

func TestTangledFunctionsRunAsBefore(t *testing.T) {
	if !slices.Contains(knownReleases, version.Lang(runtime.Version())) {
		t.Skipf("reloop leaves the output of %s unchanged; add it to knownReleases to try it", runtime.Version())
	}
	run := func(name string, args ...string) string {
		command := exec.CommandContext(t.Context(), name, args...)
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		if name == "node" {
			command.Env = []string{} // Go's loader has room for only a few kilobytes
		}
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, output)
		}
		return strings.TrimSpace(string(output))
	}
	source, binary := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "main.wasm")
	testkit.OK(t, os.WriteFile(source, []byte(tangleProgram(testkit.Seeded(1))), 0o600))
	run("go", "build", "-o", binary, source)
	loader := filepath.Join(run("go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")

	want, jumpsBefore := run("node", loader, binary), tableJumps(t, binary)
	testkit.OK(t, reloopFile(binary, binary, t.Output()))
	if got := run("node", loader, binary); got != want || strings.Count(got, "\n")+1 != tangles*5 {
		t.Errorf("printed\n%s\nwant\n%s", got, want)
	}
	if jumps := tableJumps(t, binary); jumps*10 > jumpsBefore {
		t.Errorf("%d of %d jumps still go through a table", jumps, jumpsBefore)
	}
}

// tableJumps counts the places that set the program counter.
func tableJumps(t *testing.T, binary string) (count int) {
	module, err := os.ReadFile(binary)
	testkit.OK(t, err)
	mapFunctions(module, func(code []instruction) []instruction {
		for i, in := range code[1:] {
			if string(in) == string(setCounter) && code[i].op() == opI32Const && code[i].immediates()[0] != 0 {
				count++
			}
		}
		return code
	})
	return count
}
