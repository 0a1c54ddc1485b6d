package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"

	"credence/engine/api"
)

// console is an engine that reads the local files, with somewhere to print.
// Results go to standard output; notes go to standard error.
type console struct {
	*api.Engine
	out   *bufio.Writer // keeps the first write error for Flush
	notes io.Writer
	files map[string][]byte
}

func newConsole(stdout, stderr io.Writer) *console {
	c := &console{out: bufio.NewWriter(stdout), notes: stderr, files: map[string][]byte{}}
	c.Engine = api.New(c.open)
	return c
}

func fileAt(path string) api.File { return api.File{ID: path, Name: path} }

func sheetAt(path, sheet string) api.File { return api.File{ID: path, Name: path, Sheet: sheet} }

// open reads a file once and whole, so that it may be a pipe.
func (c *console) open(file api.File) (*io.SectionReader, error) {
	content, read := c.files[file.ID]
	if !read {
		var err error
		if content, err = os.ReadFile(file.ID); err != nil {
			return nil, err
		}
		c.files[file.ID] = content
	}
	return io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))), nil
}

func (c *console) printf(format string, args ...any) { c.printData(forPeople(format, args...)) }

// printData prints text that is meant for other programs, byte for byte.
func (c *console) printData(text string) { _, _ = c.out.WriteString(text) }

func (c *console) notef(format string, args ...any) {
	_, _ = fmt.Fprintln(c.notes, forPeople(format, args...))
}

// warnOfLongWait returns a listener that says once how long a job may take, if that is long.
func (c *console) warnOfLongWait() func(api.Progress) {
	const longWait = 20 // seconds
	warned := false
	return func(p api.Progress) {
		if !warned && p.Remaining > longWait {
			warned = true
			c.notef("%s: up to about %v more.", p.Stage, (time.Duration(p.Remaining) * time.Second).Round(10*time.Second))
		}
	}
}

func (c *console) printNotes(notes []string) {
	for _, note := range notes {
		c.notef("note: %s", note)
	}
}

func (c *console) printJSON(result any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}
