package netfile

import (
	"encoding/xml"
	"html"
	"regexp"
	"strings"
)

// xmlbif is Cozman's XMLBIF 0.3. The dialect before it, with VALUE and PROBABILITY, is read too.
var xmlbif = &Format{
	Name: "xmlbif", Label: "XMLBIF 0.3", OpensIn: "pyAgrum, pgmpy, Weka", Extensions: []string{".bifxml", ".xmlbif", ".xml"}, Tables: true,
	signature: regexp.MustCompile(`(?is)\A\s*(?:<[?!].*)?<BIF[\s>]`),
	read:      readXMLBIF, write: writeXMLBIF,
	variable: oneLine, state: oneLine,
}

func readXMLBIF(d *draft, text string) {
	net := readXML(d, text).first("bif").first("network")
	if net.tag == "" {
		d.fail(net.line, "this XML has no BIF element with a NETWORK, so it is not XMLBIF")
	}
	d.Name = net.first("name").text()
	for _, variable := range net.all("variable") {
		name := variable.first("name").text()
		if kind := strings.ToLower(variable.attribute("type")); kind == "decision" || kind == "utility" {
			d.refuseKind(variable.line, name, kind)
		}
		v := d.declare(variable.line, name, append(variable.texts("outcome"), variable.texts("value")...))
		for _, property := range variable.texts("property") {
			d.property(v, property)
		}
	}
	for _, definition := range append(net.all("definition"), net.all("probability")...) {
		node := d.family(definition.line, append([]string{definition.first("for").text()}, definition.texts("given")...))
		switch table := definition.first("table"); {
		case node == nil:
			return
		case definition.tag == "definition":
			d.fill(table.line, node, node.Table, table.words())
		default:
			d.fillByState(table.line, node, table.words())
		}
	}
}

func writeXMLBIF(o *output) {
	leaves := func(tag string, texts ...string) {
		for _, text := range texts {
			o.printf("  <%s>%s</%[1]s>\n", tag, html.EscapeString(text))
		}
	}
	o.printf("%s<BIF VERSION=\"0.3\">\n<NETWORK>\n<NAME>%s</NAME>\n", xml.Header, html.EscapeString(oneLine(o.name)))
	for _, node := range o.nodes {
		o.printf("<VARIABLE TYPE=\"nature\">\n")
		leaves("NAME", node.Name)
		leaves("OUTCOME", node.States...)
		if node.placed {
			o.printf("  <PROPERTY>position = (%.0f, %.0f)</PROPERTY>\n", node.at.X, node.at.Y)
		}
		if node.originals != "" {
			leaves("PROPERTY", originalsKey+" = "+node.originals)
		}
		o.printf("</VARIABLE>\n")
	}
	for _, node := range o.nodes {
		o.printf("<DEFINITION>\n")
		leaves("FOR", node.Name)
		leaves("GIVEN", o.parents(node)...)
		leaves("TABLE", numbers(node.Table, " "))
		o.printf("</DEFINITION>\n")
	}
	o.printf("</NETWORK>\n</BIF>\n")
}
