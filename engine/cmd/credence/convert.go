package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func defineConvert(flags *pflag.FlagSet) action {
	out := defineDestination(flags)
	return func(ctx context.Context, c *console, operands []string) error {
		in := fileAt(operands[0])
		out.path = operands[1]
		if err := out.chooseFormat(); err != nil {
			return err
		}
		opened, err := c.ReadNetwork(ctx, api.GraphFile{File: in})
		if err != nil {
			return err
		}
		if err := out.check(c.inputs); err != nil {
			return err
		}
		c.printNotes(opened.Notes)
		return out.write(ctx, c, api.Model{Network: &in})
	}
}

// destination is a network file to write.
type destination struct{ path, format string }

func formats() []api.Format {
	known, _ := api.New(nil).Formats(context.Background(), struct{}{}) // it cannot fail
	return known.Formats
}

func formatNames() string {
	var names []string
	for _, f := range formats() {
		names = append(names, f.Name)
	}
	return strings.Join(names, ", ")
}

func defineDestination(flags *pflag.FlagSet) *destination {
	out := &destination{}
	flags.StringVar(&out.format, "format", "", "format of the network file: "+formatNames()+" (default by its extension)")
	return out
}

// chooseFormat settles the format before any work is done.
func (d *destination) chooseFormat() error {
	switch {
	case d.path == "" && d.format == "":
		return nil
	case d.path == "":
		return errors.New("--format needs a file to write; name one with --out")
	}
	for _, f := range formats() {
		if d.format == f.Name || d.format == "" && slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(d.path))) {
			d.format = f.Name
			return nil
		}
	}
	return fmt.Errorf("“%s” names no format; choose with --format from %s", cmp.Or(d.format, d.path), formatNames())
}

// check refuses a file that was read, under any name, or that cannot be written. It leaves no trace.
func (d *destination) check(inputs []os.FileInfo) error {
	existing, err := os.Stat(d.path)
	switch isNew := err != nil; {
	case d.path == "", !isNew && !existing.Mode().IsRegular() && !existing.IsDir(): // a pipe or a device loses nothing
		return nil
	case !isNew && slices.ContainsFunc(inputs, func(input os.FileInfo) bool { return os.SameFile(input, existing) }):
		return fmt.Errorf("“%s” is an input, and would be overwritten; name another file to write", d.path)
	}
	trial, err := os.OpenFile(d.path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("“%s” cannot be written (%w); name another file to write", d.path, errors.Unwrap(err))
	}
	if err := trial.Close(); err != nil || existing != nil {
		return err
	}
	made, err := filepath.EvalSymlinks(d.path)
	if err != nil {
		return err
	}
	return os.Remove(made)
}

func (d *destination) write(ctx context.Context, c *console, model api.Model) error {
	written, err := c.WriteNetwork(ctx, api.WriteNetworkRequest{Model: model, Format: d.format})
	if err != nil {
		return err
	}
	for _, r := range written.Renamings {
		if r.State == "" {
			c.notef("note: “%s” is written as “%s”.", r.Variable, r.Written)
		} else {
			c.notef("note: the state “%s” of “%s” is written as “%s”.", r.State, r.Variable, r.Written)
		}
	}
	c.printNotes(written.Notes)
	return os.WriteFile(d.path, []byte(written.Text), 0o666)
}
