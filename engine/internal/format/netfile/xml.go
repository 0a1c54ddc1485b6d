package netfile

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
)

// element is an XML element that knows its line. Its tag is in lower case.
type element struct {
	tag        string
	line       int
	attributes []xml.Attr
	content    []byte
	children   []*element
}

// readXML returns an element that holds the root.
func readXML(d *draft, text string) *element {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = charsetReader
	open := []*element{{line: 1}}
	for {
		line, _ := decoder.InputPos()
		next, err := decoder.Token()
		if malformed, ok := errors.AsType[*xml.SyntaxError](err); ok {
			d.fail(malformed.Line, "the XML is damaged: %s", malformed.Msg)
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				d.fail(line, "%v", err)
			}
			return open[0]
		}
		switch inner := open[len(open)-1]; next := next.(type) {
		case xml.StartElement:
			child := &element{tag: strings.ToLower(next.Name.Local), line: line, attributes: next.Attr}
			inner.children, open = append(inner.children, child), append(open, child)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			inner.content = append(inner.content, next...)
		}
	}
}

func charsetReader(label string, source io.Reader) (io.Reader, error) {
	if strings.EqualFold(label, "utf-16") { // decoded already, by its byte-order mark
		return source, nil
	}
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return nil, fmt.Errorf("save the file as UTF-8: %w", err)
	}
	return encoding.NewDecoder().Reader(source), nil
}

func (e *element) all(tag string) (found []*element) {
	for _, child := range e.children {
		if child.tag == tag {
			found = append(found, child)
		}
	}
	return found
}

// first returns an empty element if there is none.
func (e *element) first(tag string) *element {
	return append(e.all(tag), &element{line: e.line})[0]
}

func (e *element) text() string { return strings.TrimSpace(string(e.content)) }

func (e *element) words() []string { return strings.Fields(string(e.content)) }

func (e *element) texts(tag string) (texts []string) {
	for _, child := range e.all(tag) {
		texts = append(texts, child.text())
	}
	return texts
}

func (e *element) attribute(name string) string {
	for _, attribute := range e.attributes {
		if strings.EqualFold(attribute.Name.Local, name) {
			return attribute.Value
		}
	}
	return ""
}
