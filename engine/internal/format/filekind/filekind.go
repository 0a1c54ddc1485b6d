// Package filekind tells what a file is for, so that none is taken for what it is not.
package filekind

import (
	"io"
	"regexp"
	"strings"

	"credence/engine/internal/base/names"
	"credence/engine/internal/data/statfile"
	"credence/engine/internal/data/table"
	"credence/engine/internal/format/belieffile"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/format/projectfile"
)

// Kind is what a file holds. The protocol's FileKind describes the fields.
type Kind struct{ Kind, Seems string }

// foreign gives the starts of texts that the table's reader would make rows of.
var foreign = []struct {
	seems string
	start *regexp.Regexp
}{
	{"an SVG picture", regexp.MustCompile(`(?is)\A\s*(?:<[?!].*)?<svg[\s>]`)},
	{"a web page", regexp.MustCompile(`(?is)\A\s*(?:<!doctype html|(?:<[?!].*)?<html[\s>])`)},
	{"an XML document", regexp.MustCompile(`\A\s*<\?xml`)},
	{"JSON", regexp.MustCompile(`\A\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:`)},
}

// Of tells a file's kind by its start. The variables are those of the open table, if any.
// What cannot be read counts as a table, whose reader offers ways to mend that.
func Of(name string, source *io.SectionReader, encoding string, variables names.Index) Kind {
	start := table.Opening(source)
	switch {
	case statfile.Is(source):
		return Kind{"table", "a table of data"}
	case projectfile.Detect(name, start):
		return Kind{"project", "a Credence project"}
	case belieffile.IsTetrad(start):
		return Kind{"beliefs", "a knowledge file of Tetrad"}
	case netfile.Detect(name, start) != nil:
		return Kind{"network", "a network"}
	}
	start = strings.TrimPrefix(start, "\ufeff")
	for _, f := range foreign {
		if f.start.MatchString(start) {
			return Kind{"other", f.seems}
		}
	}
	switch sheet, err := belieffile.Glance(source, encoding, variables); {
	case sheet.IsGraph:
		return Kind{"network", sheet.Name}
	case sheet.Name != "":
		return Kind{"beliefs", sheet.Name}
	case isProse(start):
		return Kind{"other", "prose"}
	case err != nil:
		return Kind{Kind: "table"}
	default:
		return Kind{"table", "a table of data"}
	}
}
