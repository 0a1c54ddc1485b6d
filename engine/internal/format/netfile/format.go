// Package netfile reads and writes the network files of other programs, one file for each format.
package netfile

import (
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/format/blueprint"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
)

// Point is the centre of a node, with y growing downwards.
type Point struct{ X, Y float64 }

// Document is a network with what a file says about it. If its format has no
// tables, the nodes have only names and parents.
type Document struct {
	*network.Network
	Confounded  []dag.Arc     // pairs that share an unmeasured cause, as dag.Pairs gives them
	Selected    []int         // the nodes that a file marks as fixed by the choice of rows
	SelectedBy  []int         // the variables that decided which rows are in a table, where no node stands for that choice
	Positions   map[int]Point // of the nodes that have one
	Identifiers []string      // of the nodes of a DOT file, if some go by their labels
	Format      *Format       // the format that it was read from
	Notes       []string      // sentences about what reading changed or left out

	flaws []blueprint.Flaw // of a network built by hand
}

// Format is a kind of network file.
type Format struct {
	Name, Label, OpensIn string
	Extensions           []string // the first is the usual one
	Tables               bool     // false if it holds the graph alone

	signature *regexp.Regexp // matches the start of such a file
	read      func(*draft, string)
	write     func(*output)
	refusal   string // why it is not read, and the way out
	// needsTwoStates marks a format whose usual readers fail on a variable with a single state.
	needsTwoStates bool
	// holdsConfounded marks a format that has an edge for an unmeasured common cause.
	holdsConfounded bool
	// holdsSelection marks one that can say what decided which rows are in a table.
	holdsSelection bool
	// variable and state turn a name into one that the format can hold. Nil keeps every name.
	variable, state func(string) string
}

// Formats lists the formats that are both written and read.
var Formats = []*Format{bif, xmlbif, hugin, xdsl, dagitty, dot, modelString}

// recognised lists every format that Detect tells.
var recognised = slices.Concat([]*Format{byHand}, Formats, []*Format{tetrad, netica, dsc})

// Named finds one of Formats.
func Named(name string) (*Format, error) {
	known := lists.Map(Formats, func(f *Format) string { return f.Name })
	if i := slices.Index(known, name); i >= 0 {
		return Formats[i], nil
	}
	return nil, fault.New("There is no format “%s”. Choose from %s.", name, strings.Join(known, ", "))
}

// Detect tells a file's format by the start of its text, or else by its name. It returns nil if neither tells.
func Detect(name, text string) *Format {
	start := decode(text[:min(len(text), 8<<10)])
	extension := strings.ToLower(path.Ext(name))
	for _, f := range recognised {
		switch {
		case !f.signature.MatchString(start):
		case f == dot && isDAGitty(extension, start):
			return dagitty
		default:
			return f
		}
	}
	for _, f := range recognised {
		if extension != ".txt" && slices.Contains(f.Extensions, extension) { // tables are .txt too
			return f
		}
	}
	return nil
}

// maxFileMB bounds a file, which is read whole.
const maxFileMB = 200

// Load reads a file of any readable format.
func Load(name string, source *io.SectionReader) (*Document, error) {
	if source.Size() > maxFileMB<<20 {
		return nil, fmt.Errorf("a network file may have at most %d MB", maxFileMB)
	}
	text, err := io.ReadAll(source)
	if err != nil {
		return nil, err
	}
	return Read(name, string(text))
}

// Read is Load for a text in memory.
func Read(name, text string) (*Document, error) {
	switch f := Detect(name, text); {
	case f == nil:
		return nil, errors.New("this is not a network file. Use BIF, XMLBIF, Hugin NET, GeNIe XDSL, DAGitty, DOT, a bnlearn model string or a Tetrad graph")
	case f == byHand:
		return readBlueprint(text)
	case f.read == nil:
		return nil, errors.New(f.refusal)
	default:
		return f.parse(text)
	}
}

// ReadBIF reads a network in the Bayesian Interchange Format.
func ReadBIF(text string) (*network.Network, error) {
	doc, err := bif.parse(text)
	if err != nil {
		return nil, err
	}
	return doc.Network, nil
}

func (f *Format) parse(text string) (*Document, error) {
	d := newDraft(f, len(text))
	f.read(d, decode(text))
	return d.finish()
}

// decode obeys and drops a byte-order mark.
func decode(text string) string {
	decoded, _, _ := transform.String(unicode.BOMOverride(transform.Nop), text) // these replace bad bytes, and never fail
	return decoded
}

// Write returns the text of a file, and the names that had to change.
func (f *Format) Write(doc *Document) (string, []Renaming) {
	o := newOutput(f, doc)
	f.write(o)
	return o.text.String(), o.renamings
}

// Cautions returns a sentence for each part of doc that other programs will not read from this format.
func (f *Format) Cautions(doc *Document) []string {
	var cautions []string
	if len(doc.Confounded) > 0 && !f.holdsConfounded {
		cautions = append(cautions, "This format cannot say that two variables may share an unmeasured cause, so that is left out. DAGitty and DOT can.")
	}
	if len(doc.Selected)+len(doc.SelectedBy) > 0 && !f.holdsSelection {
		cautions = append(cautions, "This format cannot say what decided which rows are in the table, so that is left out. DAGitty can.")
	}
	for _, node := range doc.Nodes {
		if f.needsTwoStates && len(node.States) == 1 {
			cautions = append(cautions, fmt.Sprintf(
				"“%s” has a single state. In %s, pyAgrum refuses such a variable and bnlearn drops it, so leave it out for them.", node.Name, f.Label))
		}
	}
	return cautions
}
