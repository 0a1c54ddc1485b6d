package main

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"credence/wasm/heap"
)

// job is a function that runs in WebAssembly: this program builds itself for
// Node and calls the function there by name. In and Out travel as JSON.
type job[In, Out any] struct{ name string }

var jobs = map[string]func(input []byte) (any, error){}

// newJob registers a job. Call it at package level, so that both builds know it.
func newJob[In, Out any](name string, work func(In) (Out, error)) job[In, Out] {
	jobs[name] = func(input []byte) (any, error) {
		var in In
		if err := json.Unmarshal(input, &in); err != nil {
			return nil, err
		}
		return work(in)
	}
	return job[In, Out]{name}
}

// run does the job in a fresh Node process, so that its code starts cold.
func (j job[In, Out]) run(ctx context.Context, b *bench, in In) (out Out, err error) {
	if err := b.buildWasm(ctx); err != nil {
		return out, err
	}
	node, err := j.command(ctx, b, b.wasm.relooped, in)
	if err != nil {
		return out, err
	}
	return outputOf[Out](node)
}

// command returns the Node process, not yet started, that does the job with the given module.
func (j job[In, Out]) command(ctx context.Context, b *bench, module string, in In) (*exec.Cmd, error) {
	path := filepath.Join(b.scratch, "input.json")
	node := exec.CommandContext(ctx, "node", "--stack-size=8192", b.wasm.loader, module, j.name, path)
	node.Env = []string{"PATH=" + os.Getenv("PATH")} // Go's loader has room for only a few kilobytes
	return node, writeJSON(path, in)
}

// serveJob is the WebAssembly end of [job.run].
func serveJob(args []string) error {
	heap.Pace() // as the page does
	input, err := os.ReadFile(args[1])
	if err != nil {
		return err
	}
	out, err := jobs[args[0]](input)
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(out)
}

// wasmBuild holds the paths of this program built for WebAssembly.
type wasmBuild struct {
	linked, relooped string // the module before and after reloop
	loader           string // Go's script that runs a module under Node
}

// buildWasm sets b.wasm on its first call.
func (b *bench) buildWasm(ctx context.Context) error {
	if b.wasm != nil {
		return nil
	}
	root, err := output(exec.CommandContext(ctx, "go", "env", "GOROOT"))
	if err != nil {
		return err
	}
	linked, relooped, err := b.buildModule(ctx)
	if err == nil {
		b.wasm = &wasmBuild{linked, relooped, filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")}
	}
	return err
}

// buildModule builds this program, and returns its paths before and after reloop.
func (b *bench) buildModule(ctx context.Context) (linked, relooped string, err error) {
	linked, relooped = filepath.Join(b.scratch, "linked.wasm"), filepath.Join(b.scratch, "relooped.wasm")
	build := exec.CommandContext(ctx, "go", "build", "-o", linked, "credence/engine/tools/bench")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if _, err := output(build); err != nil {
		return "", "", err
	}
	reloop := exec.CommandContext(ctx, "go", "run", "credence/engine/tools/reloop", linked, relooped)
	reloop.Stderr = os.Stderr // for its warnings
	return linked, relooped, reloop.Run()
}
