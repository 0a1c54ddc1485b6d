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
		opened, err := c.ReadNetwork(ctx, in)
		if err != nil {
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
