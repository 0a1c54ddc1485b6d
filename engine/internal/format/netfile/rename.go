package netfile

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"credence/engine/internal/data/dataset"
)

// Renaming says that a format could not hold a name. State is "" where the variable itself is renamed.
type Renaming struct{ Variable, State, Written string }

// originalsKey is the property of a node that keeps its original names. Its value is a URL query,
// which is safe in every format: name.WRITTEN=ORIGINAL&state.WRITTEN=ORIGINAL. Going by the
// written names keeps it true when another program reorders or renames the states.
const originalsKey = "credence_names"

func (o *output) rename(f *Format) {
	titles := make([]string, len(o.nodes))
	for v, node := range o.nodes {
		titles[v] = node.title
	}
	for v, name := range respell(titles, f.variable) {
		node, originals := &o.nodes[v], url.Values{}
		if name != node.title {
			originals.Set("name."+name, node.title)
			o.renamings = append(o.renamings, Renaming{node.title, "", name})
		}
		states := respell(node.States, f.state)
		for s, original := range node.States {
			if states[s] != original {
				originals.Set("state."+states[s], original)
				o.renamings = append(o.renamings, Renaming{node.title, original, states[s]})
			}
		}
		node.Name, node.States, node.originals = name, states, originals.Encode()
	}
}

// respell applies spell to distinct names and keeps them distinct. A name that needs no change gets none.
func respell(names []string, spell func(string) string) []string {
	if spell == nil {
		return names
	}
	written, taken := make([]string, len(names)), map[string]bool{}
	for i, name := range names {
		if written[i] = cmp.Or(spell(name), "blank"); written[i] == name {
			taken[name] = true
		}
	}
	for i, stem := range written {
		if stem == names[i] {
			continue
		}
		for n := 2; taken[written[i]]; n++ {
			written[i] = stem + "_" + strconv.Itoa(n)
		}
		taken[written[i]] = true
	}
	return written
}

// restoreNames undoes rename, except where two names would then be the same.
func (d *draft) restoreNames() {
	names := dataset.Names(d.Variables())
	for v, query := range d.originals {
		originals, _ := url.ParseQuery(query) // what is damaged is left out
		original := func(kind, name string) string {
			if text := originals.Get(kind + name); text != "" {
				return string([]rune(text)) // as valid UTF-8
			}
			return name
		}
		names[v] = original("name.", names[v])
		states := slices.Clone(d.Nodes[v].States)
		for s, state := range states {
			states[s] = original("state.", state)
		}
		if distinct(states) {
			d.Nodes[v].States = states
		}
	}
	if distinct(names) {
		for v, name := range names {
			d.Nodes[v].Name = name
		}
	}
}
