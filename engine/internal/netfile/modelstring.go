package netfile

import (
	"regexp"
	"strings"
)

// modelString is what bnlearn's model2network takes: [rain][mud|rain].
var modelString = &Format{
	Name: "modelstring", Label: "bnlearn model string", OpensIn: "bnlearn", Extensions: []string{".txt"},
	signature: regexp.MustCompile(`\A(?:\[[^\[\]\n]+\]){2,}\s*\z`),
	write:     writeModelString,
	variable:  func(name string) string { return modelMarks.Replace(oneLine(name)) },
}

var modelMarks = strings.NewReplacer("[", "(", "]", ")", "|", "/", ":", "_")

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
