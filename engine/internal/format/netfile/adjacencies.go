package netfile

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// placedVertex is a line with which a file of DAGitty 1 or 2 starts, such as "smoking E @-2.2,1.6".
const placedVertex = `\S+ (?:\d+|[EOAU]+) @-?[\d.]+,-?[\d.]+ *\r?\n`

// vertexLine holds a name, and perhaps a status and a position.
var vertexLine = regexp.MustCompile(`^(\S+)(?:\s+(\d+|[EOAU]+)(?:\s+@(\S+))?)?$`)

// readAdjacencies reads the format of DAGitty 1 and 2: a line for each variable, a blank line, and then a line for each
// cause with its effects, or else a matrix. Names are escaped as in a URL, and an arc each way is an unmeasured common cause.
func readAdjacencies(d *draft, text string) {
	lines := strings.Split(text, "\n")
	at := 0
	for ; at < len(lines) && d.err == nil; at++ {
		line := strings.TrimSpace(lines[at])
		if line == "" && len(d.Nodes) > 0 {
			break
		}
		if parts := vertexLine.FindStringSubmatch(line); parts != nil {
			v := d.declare(at+1, unescaped(parts[1]), nil)
			if d.place(v, strings.Split(parts[3], ",")); strings.Contains(parts[2], "U") {
				d.latent[v] = true
			}
		} else if line != "" {
			d.fail(at+1, "“%.40s” is neither a graph such as dag { x -> y } nor a variable in DAGitty's older format", line)
		}
	}
	if strings.Trim(strings.Join(lines[at:], ""), "01"+spaces) == "" {
		d.joinByMatrix(at+1, strings.Fields(strings.Join(lines[at:], " ")))
	} else {
		d.joinByLists(at+1, lines[at:])
	}
	enlarge(d.Positions)
}

func unescaped(name string) string {
	if plain, err := url.PathUnescape(name); err == nil {
		return plain
	}
	return name
}

func (d *draft) joinByMatrix(line int, cells []string) {
	n := len(d.Nodes)
	if len(cells) != n*n {
		d.fail(line, "after its variables and a blank line, DAGitty's older format needs lists of effects or a matrix of %d by %d", n, n)
		return
	}
	for i, cell := range cells {
		if cell != "0" {
			d.join(line, []int{i / n}, forward, []int{i % n})
		}
	}
}

func (d *draft) joinByLists(first int, lines []string) {
	for i, line := range lines {
		// A word that starts with @ is where an arc bends.
		names := slices.DeleteFunc(strings.Fields(line), func(word string) bool { return word[0] == '@' })
		for j := 1; j < len(names) && d.err == nil; j++ {
			cause, effect := d.declared(first+i, unescaped(names[0])), d.declared(first+i, unescaped(names[j]))
			if d.err != nil {
				return
			}
			kind, parents := forward, &d.Nodes[cause[0]].Parents
			if back := slices.Index(*parents, effect[0]); back >= 0 {
				kind, *parents = confounding, slices.Delete(*parents, back, back+1)
			}
			d.join(first+i, cause, kind, effect)
		}
	}
}
