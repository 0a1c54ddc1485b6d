package netfile_test

import (
	"testing"

	"credence/engine/internal/format/netfile"
	"credence/engine/internal/testkit"
)

// The outlines are those of the dagitty package and of Graphviz, after latent nodes are projected.
// The one exception is "strict dag", of whose words dagitty makes variables.
func TestGraphsMeanWhatTheirProgramsShow(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"graphbi.dagitty", "", "X<A A Y<A X~Y"},
		{"digraph.dagitty", "", "X Y<X X~Y"},
		{"legacy.dag", "", "E<A D<E<A A"},
		{"labelled.dot", "", "a c<a<b b"},
		{"reopen.dot", "", "a<c b<c c"},
		{"pasted.txt", testdata(t, "graphbi.dagitty"), "X<A A Y<A X~Y"},
		{"pasted.txt", testdata(t, "digraph.dagitty"), "X Y<X X~Y"},
		{"pasted.txt", testdata(t, "legacy.dag"), "E<A D<E<A A"},
		{"pasted.txt", "DAG { a -> b }", "a b<a"},
		{"pasted.txt", "strict dag { a -> b }", "a b<a"},
		{"pasted.txt", `dag "my study" { a -> b }`, "a b<a"},
		{"pasted.txt", `digraph { a [label="x <- y"]; a -> b }`, "x <- y b<x <- y"},
		{"g.dagitty", "graph { a -> b }", "a b<a"},
		{"g.dag", "a 1\r\nb 1\r\nc 1\r\n\r\n0 1 0\r\n0 0 1\r\n0 0 0", "a b<a c<b"},
		{"g.dag", "a%20x E @1,2\nb O @2,2\nu U @3,3\nc 1 @1,1\n\na%20x b @1,1 c\nu b c\nc a%20x", "a x b<a x c a x~c b~c"},
		{"g.dot", `digraph { 1 [label="top\nsoil &amp; \N"]; 2 [label=<crop<br/><i>yield</i>>]; 3 [label=""]; 1 -> {2 3} [label=e] }`, "top soil & 1 crop yield<top soil & 1 3<top soil & 1"},
		{"g.dot", `digraph { a [label=x]; b [label=x]; a -> b }`, "a b<a"},
		{"g.dot", `digraph { subgraph cluster { label=soil; a } a -> b }`, "a b<a"},
		{"g.dot", `digraph { subgraph s { edge [dir=back] } subgraph s { a -> b } b -> c }`, "a<b b c<b"},
		{"g.dot", `digraph { subgraph t { subgraph s { a } } c -> subgraph s { b } }`, "a c b<c"},
	} {
		if c.text == "" {
			c.text = testdata(t, c.name)
		}
		if doc, err := netfile.Read(c.name, c.text); err != nil {
			t.Errorf("%v in\n%s", err, c.text)
		} else if got := outline(doc); got != c.want {
			t.Errorf("read %q, want %q, from\n%s", got, c.want, c.text)
		}
	}
}

func TestGraphsThatWouldBeMisreadAreRefusedByName(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"g.dagitty", "dga { a -> b }", "“dga” is no kind of graph"},
		{"g.dagitty", "my first dag { a -> b }", "“my” is no kind of graph"},
		{"g.dagitty", "pag { a -> b }", "this is a PAG"},
		{"g.dagitty", "digraph { node [shape=box]; a -> b }", "extension .dot"},
		{"g.dagitty", "digraph { subgraph s { a -> b } }", "extension .dot"},
		{"g.dag", "Smoking causes cancer", "older format"},
		{"g.dag", "a 1\nb 1\n\na c", "“c” is not a declared variable"},
		{"g.dag", "a 1\nb 1\n\n0 1 0", "2 by 2"},
		{"g.dot", "digraph { a <- b -> c }", "extension .dagitty"},
		{"g.dot", "digraph { a -- b }", "by -> in a digraph"},
		{"g.dot", "graph { a -> b }", "by -> in a digraph"},
	} {
		_, err := netfile.Read(c.name, c.text)
		testkit.Refused(t, err, c.want)
	}
}
