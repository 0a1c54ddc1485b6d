package main

import (
	"context"
	"encoding/json"
	"fmt"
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
	command.Stderr = os.Stderr
	text, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("running %s: %w", command.Args[0], err)
	}
	return text, nil
}
