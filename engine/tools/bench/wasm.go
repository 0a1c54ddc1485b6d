package main

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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
	path := filepath.Join(b.scratch, "input.json")
	if err := writeJSON(path, in); err != nil {
		return out, err
	}
	node := exec.CommandContext(ctx, "node", "--stack-size=8192", b.loader, b.wasm, j.name, path)
	node.Env = []string{"PATH=" + os.Getenv("PATH")} // Go's loader has room for only a few kilobytes
	return outputOf[Out](node)
}

// serveJob is the WebAssembly end of [job.run].
func serveJob(args []string) error {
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

func (b *bench) buildWasm(ctx context.Context) error {
	if b.wasm != "" {
		return nil
	}
	root, err := output(exec.CommandContext(ctx, "go", "env", "GOROOT"))
	if err != nil {
		return err
	}
	linked, wasm := filepath.Join(b.scratch, "linked.wasm"), filepath.Join(b.scratch, "bench.wasm")
	build := exec.CommandContext(ctx, "go", "build", "-o", linked, "credence/engine/tools/bench")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if _, err := output(build); err != nil {
		return err
	}
	if _, err := output(exec.CommandContext(ctx, "go", "run", "credence/engine/tools/reloop", linked, wasm)); err != nil {
		return err
	}
	b.wasm, b.loader = wasm, filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")
	return nil
}
