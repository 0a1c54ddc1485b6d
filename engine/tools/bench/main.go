// Command bench measures the engine beside its peers, speed in WebAssembly and
// accuracy natively, and prints Markdown tables.
//
//	go run ./engine/tools/bench [SUITE...]
//
// With no arguments it runs every suite. The environment gives the settings:
//
//	NETWORKS   the folder of BIF files
//	BENCHMARK  the folder of the wrong-expert benchmarks
//	REAL       the folder of real tables
//	SAMPLES    a regular expression that picks samples by name, such as ^asia-100
//	RSCRIPT    an Rscript that has bnlearn and jsonlite
//	PYTHON     a Python that has pyAgrum
//
// A suite is one file that registers a [suite] and declares the [job]s it runs in WebAssembly.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// suite measures one thing and prints its tables.
type suite func(context.Context, *bench) error

// suites holds each suite under the name that the command line knows it by.
var suites = map[string]suite{}

// bench is what the suites of one run share.
type bench struct {
	networks, benchmark, real string // folders
	samples                   *regexp.Regexp
	rscript, python           string
	scratch                   string     // a folder that lasts for the run
	wasm                      *wasmBuild // nil until a suite needs it
}

func main() {
	log.SetFlags(0)
	start := run
	if runtime.GOARCH == "wasm" {
		start = serveJob
	}
	if err := start(os.Args[1:]); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(names []string) error {
	known := slices.Sorted(maps.Keys(suites))
	if len(names) == 0 {
		names = known
	}
	for _, name := range names {
		if suites[name] == nil {
			return fmt.Errorf("there is no suite %q; choose from %s", name, strings.Join(known, ", "))
		}
	}
	samples, err := regexp.Compile(os.Getenv("SAMPLES"))
	if err != nil {
		return fmt.Errorf("SAMPLES: %w", err)
	}
	scratch, err := os.MkdirTemp("", "credence-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	b := &bench{
		networks:  cmp.Or(os.Getenv("NETWORKS"), "../shared/networks"),
		benchmark: cmp.Or(os.Getenv("BENCHMARK"), "../shared/benchmark"),
		real:      cmp.Or(os.Getenv("REAL"), "../shared/real"),
		samples:   samples,
		rscript:   cmp.Or(os.Getenv("RSCRIPT"), "Rscript"),
		python:    cmp.Or(os.Getenv("PYTHON"), "python3"),
		scratch:   scratch,
	}
	for _, name := range names {
		fmt.Printf("## %s\n\n", name)
		if err := suites[name](ctx, b); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
