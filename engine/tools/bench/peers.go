package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// bnlearn returns the version of bnlearn, or says that it is missing and returns "".
func (b *bench) bnlearn(ctx context.Context) string {
	version, err := exec.CommandContext(ctx, b.rscript, "-e", `cat(format(packageVersion("bnlearn")))`).Output()
	if err != nil {
		fmt.Printf("bnlearn was not found through %s, so Credence's figures stand alone. "+
			"To compare, set RSCRIPT to an Rscript that has it.\n\n", b.rscript)
		return ""
	}
	return string(version)
}

// runR runs the text of an R script that prints one JSON value.
func runR[Out any](ctx context.Context, b *bench, script string, args ...string) (out Out, err error) {
	path := filepath.Join(b.scratch, "script.R")
	if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
		return out, err
	}
	return outputOf[Out](exec.CommandContext(ctx, b.rscript, append([]string{path}, args...)...))
}

// runRCached is runR on some files, for slow scripts. The answer is kept in the
// user's cache under a hash of bnlearn's version, the script and the files.
func runRCached[Out any](ctx context.Context, b *bench, version, script string, paths ...string) (out Out, err error) {
	inputs := []string{version, script}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return out, err
		}
		inputs = append(inputs, string(content))
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return out, err
	}
	folder := filepath.Join(cache, "credence-bench")
	path := filepath.Join(folder, fmt.Sprintf("%x.json", sha256.Sum256(fmt.Appendf(nil, "%q", inputs))))
	if kept, err := readJSON[Out](path); err == nil {
		return kept, nil
	}
	if out, err = runR[Out](ctx, b, script, paths...); err != nil {
		return out, err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return out, err
	}
	return out, writeJSON(path, out)
}

func readJSON[T any](path string) (value T, err error) {
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}

func writeJSON(path string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
}

// outputOf runs a command that prints one JSON value.
func outputOf[Out any](command *exec.Cmd) (out Out, err error) {
	text, err := output(command)
	if err == nil {
		err = json.Unmarshal(text, &out)
	}
	return out, err
}

// output runs a command, lets its complaints through, and returns what it printed.
func output(command *exec.Cmd) ([]byte, error) {
	command.Stderr = cmp.Or(command.Stderr, io.Writer(os.Stderr))
	text, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("running %s: %w", command.Args[0], err)
	}
	return text, nil
}
