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
	out    *bufio.Writer // keeps the first write error for Flush
	notes  io.Writer
	files  map[string][]byte
	inputs []os.FileInfo // of the files that were read
}

func newConsole(stdout, stderr io.Writer) *console {
	c := &console{out: bufio.NewWriter(stdout), notes: stderr, files: map[string][]byte{}}
	c.Engine = api.New(c.open)
	return c
}

// standardInput is the path that stands for it.
const standardInput = "-"

func fileAt(path string) api.File {
	if path == standardInput {
		return api.File{ID: path, Name: "standard input"}
	}
	return api.File{ID: path, Name: path}
}

func sheetAt(path, sheet string) api.File {
	return api.File{ID: path, Name: fileAt(path).Name, Sheet: sheet}
}

// open reads a file once and whole, so that it may be a pipe.
func (c *console) open(file api.File) (*io.SectionReader, error) {
	content, read := c.files[file.ID]
	if !read {
		var err error
		if content, err = c.read(file.ID); err != nil {
			return nil, err
		}
		c.files[file.ID] = content
	}
	return io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))), nil
}

func (c *console) read(path string) ([]byte, error) {
	source := os.Stdin
	if path != standardInput {
		var err error
		if source, err = os.Open(path); err != nil {
			return nil, err
		}
		defer func() { _ = source.Close() }() // it was only read
	}
	info, err := source.Stat()
	if err != nil {
		return nil, err
	}
	c.inputs = append(c.inputs, info)
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = content.ReadFrom(source)
	return content.Bytes(), err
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
