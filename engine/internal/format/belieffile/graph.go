package belieffile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/graph/dag"
)

// Graph is a file of arcs with no probabilities: a list, a matrix or a network file. A list or a matrix may hold cycles.
type Graph struct {
	Variables []string
	Notes     []string
	Network   *netfile.Document // nil for a list or a matrix

	claims     []claim
	confounded []names.Arc // the pairs that a list says may share an unmeasured cause
	selected   []string    // the variables that are marked as selected
	glosses    glosses
}

// Arcs returns the graph's arcs.
func (g *Graph) Arcs() []names.Arc {
	return lists.Map(g.claims, func(c claim) names.Arc { return c.Arc })
}

// Selected returns the variables that the file marks as selected.
func (g *Graph) Selected() []string { return g.selected }

// CheckDirect refuses a list that holds a path.
func (g *Graph) CheckDirect() error {
	if i := slices.IndexFunc(g.claims, func(c claim) bool { return c.kind == pathKind }); i >= 0 {
		return fault.New("%s → %s is listed as a path, and a network needs arcs. List the arcs along it instead.", g.claims[i].From, g.claims[i].To)
	}
	return nil
}

// ReadGraph reads a network file, a list of arcs or a matrix. Labelled nodes go by their identifiers if those fit the columns as well.
func ReadGraph(name string, source *io.SectionReader, encoding string, columns []string) (*Graph, error) {
	if netfile.Detect(name, table.Opening(source)) != nil {
		return networkGraph(name, source, columns)
	}
	s, err := readSheet(source, encoding, wholeSheet)
	switch {
	case s == nil:
		return nil, err
	case s.form != matrix && !s.has(ends...):
		return nil, errors.New("this is not a network file, nor a matrix of arcs or a list of them with the header from,to")
	case err != nil:
		return nil, err
	case s.form == matrix:
		return s.matrixGraph()
	}
	s.unifyExperts(nil)
	return s.listGraph()
}

func networkGraph(name string, source *io.SectionReader, columns []string) (*Graph, error) {
	doc, err := netfile.Load(name, source)
	if err != nil {
		return nil, err
	}
	found := func(theirs []string) int {
		return len(slices.DeleteFunc(names.Match(theirs, columns), func(column string) bool { return column == "" }))
	}
	if doc.Identifiers != nil && found(doc.Identifiers) >= max(1, found(dataset.Names(doc.Variables()))) {
		for v, identifier := range doc.Identifiers {
			doc.Nodes[v].Name = identifier
		}
	}
	variables := names.List(dataset.Names(doc.Variables()))
	claims := lists.Map(doc.Graph().Arcs(), func(arc dag.Arc) claim { return claim{Arc: variables.Arc(arc)} })
	return &Graph{Variables: variables, Notes: doc.Notes, Network: doc, claims: claims, selected: variables.Of(doc.Selected)}, nil
}

func (s *sheet) listGraph() (*Graph, error) {
	g, seen := &Graph{}, map[string]bool{}
	if others := s.otherColumns(); len(others) > 0 {
		g.Notes = append(g.Notes, fmt.Sprintf("Every arc counts alike, whatever stands under %.200s.", words.List(others)))
	}
	rows := slices.DeleteFunc(s.rows, func(row table.Record) bool { return s.isKind(row, versionKind) })
	var err error
	if g.glosses, err = s.glosses(rows); err != nil {
		return nil, err
	}
	for _, row := range rows {
		c := s.claim(row)
		switch {
		case s.isKind(row, selectedKind):
			if c.To, err = s.selector(row); err != nil {
				return nil, err
			}
			g.selected = append(g.selected, c.To)
		case c.From == "" || c.To == "" || c.From == c.To:
			return nil, fault.OfLine(row.Line, "needs two different variables")
		case s.isKind(row, confoundedKind):
			g.confounded = append(g.confounded, s.arc(row))
		default:
			g.claims = append(g.claims, c)
		}
		for _, name := range []string{c.From, c.To} {
			if !seen[name] {
				seen[name], g.Variables = true, append(g.Variables, name)
			}
		}
	}
	return g, nil
}

// matrixGraph reads each row as a cause, as bnlearn's amat and igraph write it.
func (s *sheet) matrixGraph() (*Graph, error) {
	g := &Graph{Variables: s.written[1:], Notes: []string{"Each arc runs from its row to its column."}}
	for _, row := range s.rows {
		cause := g.Variables[s.ownColumn(row)-1]
		for i, cell := range row.Cells[1:] {
			switch {
			case saysYes(cell):
				g.claims = append(g.claims, claim{Arc: names.Arc{From: cause, To: g.Variables[i]}})
			case !saysNo(cell):
				return nil, fault.OfLine(row.Line, "has “%.40s” under %s. Give 1 for an arc and 0 for none, or list probabilities as from,to,prob",
					cell, g.Variables[i])
			}
		}
	}
	return g, nil
}

func saysYes(cell string) bool { return isAmong(cell, "1", "true", "yes", "x") }

func saysNo(cell string) bool {
	return isAmong(cell, "0", "false", "no", "", "-") || table.IsMissingMark(cell)
}

// isAmong overlooks letter case, and how a number is written.
func isAmong(cell string, spellings ...string) bool {
	if number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil {
		cell = fmt.Sprint(number)
	}
	return slices.Contains(spellings, strings.ToLower(cell))
}
