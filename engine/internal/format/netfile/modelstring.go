package netfile

import (
	"regexp"
	"strings"
)

// modelString is what bnlearn's model2network takes: [rain][mud|rain].
var modelString = &Format{
	Name: "modelstring", Label: "bnlearn model string", OpensIn: "bnlearn", Extensions: []string{".txt"},
	// Detect may see only the start of a long string. One pair of brackets with commas or braces is JSON.
	signature: regexp.MustCompile(`\A` + modelOpening + `(?:(?:\[[^\[\]\n]+\]\s*){2,}(?:\[[^\[\]\n]*)?|\[[^\[\]\n,{]+\])"?\s*\z`),
	read:      readModelString, write: writeModelString,
	variable: func(name string) string { return modelMarks.Replace(oneLine(name)) },
}

var modelMarks = strings.NewReplacer("[", "(", "]", ")", "|", "/", ":", "_")

// modelOpening is what R prints before a string.
const modelOpening = `\s*(?:(?:\[1\] )?")?`

var (
	modelStart  = regexp.MustCompile(`\A` + modelOpening)
	modelFamily = regexp.MustCompile(`\A\s*\[([^\[\]|]*)(?:\|([^\[\]]*))?\]`)
)

func readModelString(d *draft, text string) {
	var parents []string
	rest := text[len(modelStart.FindString(text)):]
	line := 1 + strings.Count(text[:len(text)-len(rest)], "\n")
	for d.err == nil && strings.Trim(rest, spaces+`"`) != "" {
		family := modelFamily.FindStringSubmatch(rest)
		if family == nil {
			d.fail(line, "expected a variable such as [mud|rain] but found “%.40s”", strings.TrimSpace(rest))
			return
		}
		rest, line = rest[len(family[0]):], line+strings.Count(family[0], "\n")
		d.declare(line, strings.TrimSpace(family[1]), nil)
		parents = append(parents, family[2])
	}
	for v, list := range parents {
		for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ':' }) {
			d.join(d.lines[v], d.declared(d.lines[v], strings.TrimSpace(name)), forward, []int{v})
		}
	}
}

func writeModelString(o *output) {
	for _, v := range o.order {
		node := o.nodes[v]
		o.printf("[%s", node.Name)
		if len(node.Parents) > 0 {
			o.printf("|%s", strings.Join(o.parents(node), ":"))
		}
		o.printf("]")
	}
	o.printf("\n")
}
