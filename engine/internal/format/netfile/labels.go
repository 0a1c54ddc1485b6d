package netfile

import (
	"encoding/xml"
	"strings"

	"credence/engine/internal/data/dataset"
)

// ownName stands in a label for the node's identifier.
const ownName = `\N`

// plainLabel turns the line breaks of a quoted label into blanks, and keeps its angle brackets from being read as tags.
var plainLabel = strings.NewReplacer(`\n`, " ", `\l`, " ", `\r`, " ", "<", "&lt;", ">", "&gt;")

// label reads a label, quoted or in HTML, as the text that Graphviz would draw, on one line.
func (p dotParser) label() string {
	isHTML := !p.next.quoted && strings.HasPrefix(p.next.text, "<")
	markup := p.id()
	if !isHTML {
		markup = plainLabel.Replace(markup)
	}
	decoder := xml.NewDecoder(strings.NewReader(markup))
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	var text strings.Builder
	for token, err := decoder.RawToken(); err == nil; token, err = decoder.RawToken() {
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			if tag := strings.ToLower(token.Name.Local); tag == "br" || tag == "td" {
				text.WriteByte(' ')
			}
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// nameByLabels names the nodes as the picture shows them. A node that Credence wrote keeps its name, which is exact.
func (d *draft) nameByLabels(labels map[int]string) {
	identifiers := dataset.Names(d.Variables())
	shown, differs := dataset.Names(d.Variables()), false
	for v, label := range labels {
		name := identifiers[v]
		_, isOurs := d.originals[v]
		if label = strings.ReplaceAll(label, ownName, name); label != "" && !isOurs && label != strings.Join(strings.Fields(name), " ") {
			shown[v], differs = label, true
		}
	}
	switch {
	case !differs:
	case !distinct(shown):
		d.note("Two nodes have the same label, so all go by their identifiers.")
	default:
		d.Identifiers = identifiers
		for v, name := range shown {
			d.Nodes[v].Name = name
		}
	}
}
