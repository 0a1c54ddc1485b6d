// Credence learns a Bayesian network from a table and an expert's beliefs.
// Run it without arguments for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"
)

// command is one verb of the command line.
type command struct {
	name, operands, summary string
	// define declares the flags, and returns what to run once they are parsed.
	define func(*pflag.FlagSet) action
}

type action func(ctx context.Context, c *console, operands []string) error

var commands = []command{
	{"learn", "DATA", "learn a network from a table and beliefs, or from a project file", defineLearn},
	{"effect", "DATA", "say how much one variable changes another, with an interval", defineEffect},
	{"predict", "DATA", "learn from a table, and predict one column in new rows", definePredict},
	{"score", "DATA", "score a given network on a table", defineScore},
	{"check", "DATA", "test the independences that a given network implies", defineCheck},
	{"query", "NETWORK", "say what is likely, given observations and interventions", defineQuery},
	{"sample", "NETWORK", "draw rows from a network, as CSV", defineSample},
	{"convert", "IN OUT", "write a network file in another format", defineConvert},
	{"experiment", "NAME", "remake a figure of the paper, such as figure-6, and test its claims", defineExperiment},
}

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "credence:", isolated(err.Error()))
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	c := newConsole(stdout, stderr)
	if len(args) == 0 || args[0] == "help" || args[0] == "--help" || args[0] == "-h" {
		c.printf("Usage:\n")
		for _, cmd := range commands {
			c.printf("  credence %-18s %s\n", cmd.name+" "+cmd.operands, cmd.summary)
		}
		c.printf("  credence %-18s %s\n", "--version", "print the version")
		c.printf("Add --help to a command for its flags.\n")
		return c.out.Flush()
	}
	if args[0] == "--version" {
		build, _ := debug.ReadBuildInfo() // a module always has it
		c.printf("credence %s\n", version(build.Settings))
		return c.out.Flush()
	}
	for _, cmd := range commands {
		if cmd.name == args[0] {
			return errors.Join(cmd.run(ctx, c, args[1:]), c.out.Flush())
		}
	}
	return fmt.Errorf("there is no command “%s”; see credence --help", args[0])
}

func (cmd command) run(ctx context.Context, c *console, args []string) error {
	flags := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() {
		c.printf("credence %s %s: %s\n\n%s", cmd.name, cmd.operands, cmd.summary, flags.FlagUsages())
	}
	act := cmd.define(flags)
	switch err := flags.ParseAll(args, setOnce(flags)); {
	case errors.Is(err, pflag.ErrHelp):
		return nil
	case err != nil:
		return fmt.Errorf("%w; see credence %s --help", err, cmd.name)
	case flags.NArg() != len(strings.Fields(cmd.operands)):
		return fmt.Errorf("%s takes %s; see credence %s --help", cmd.name, cmd.operands, cmd.name)
	}
	return act(ctx, c, flags.Args())
}

// setOnce sets flags, but refuses a second file for one that takes a single file, which would drop the first unseen.
func setOnce(flags *pflag.FlagSet) func(*pflag.Flag, string) error {
	return func(flag *pflag.Flag, value string) error {
		_, takesSeveral := flag.Value.(pflag.SliceValue)
		if operand, _ := pflag.UnquoteUsage(flag); operand == "FILE" && flag.Changed && !takesSeveral {
			return fmt.Errorf("--%s takes one file, and was given both %s and %s", flag.Name, flag.Value, value)
		}
		return flags.Set(flag.Name, value)
	}
}
