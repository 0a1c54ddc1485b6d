package netfile_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/testkit"
)

func testdata(t *testing.T, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	testkit.OK(t, err)
	return string(text)
}

// outline writes each node with its parents, and then the confounded pairs.
func outline(doc *netfile.Document) string {
	names := dataset.Names(doc.Variables())
	parts := slices.Clone(names)
	for v, node := range doc.Nodes {
		for _, parent := range node.Parents {
			parts[v] += "<" + names[parent]
		}
	}
	for _, pair := range doc.Confounded {
		parts = append(parts, names[pair.From]+"~"+names[pair.To])
	}
	return strings.Join(parts, " ")
}

const drawing = `/* a farm */ strict DiGraph "my farm" {
# a line of the preprocessor
  rankdir=LR; NODE [shape=box][color="red"]
  rain [label=<<b>Rain</b> -&gt; mm>, pos="10,-20!"; width=-.5]
  rain:s -> {mud; "cr" + "op"} -> yield:in:n// a chain
  subgraph cluster_0 { edge [dir=back]; crop -> sun }
  sun, -1->"he\
at"
  sun -> rain [style=invis]
  mud -> sun [dir=none]
  mud -> crop [dir=both style=dashed]
}`

const tetradGraph = `Graph Nodes:
rain;mud;delay;(L);cost;sun

Graph Edges:
1. rain --> mud dd nl
2. delay <-- mud [mud --> delay]:0.9;[no edge]:0.1;
3. L --> delay
4. L --> cost
5. sun o-> cost
6. rain <-> sun
7. rain --- cost

Graph Attributes:
Score: -51.5
`

func TestGraphsAreReadByTheirContent(t *testing.T) {
	const roads = "rain mud<rain delay<mud"
	for text, want := range map[string]string{
		testdata(t, "roads.dot"):             roads,
		testdata(t, "roads.dagitty"):         roads,
		testdata(t, "roads-modelstring.txt"): roads,
		testdata(t, "graphattr.dagitty"):     "x y<x",
		"x -> y":                             "x y<x",
		"# mine\r\nx->y; y -> z\r\nx <-> z":  "x y<x z<y x~z",
		`[1] "[c|a:b][a][b]"`:                "c<a<b a b",
		"[alone]\n":                          "alone",
		"graph { a -- b }":                   "a b",
		"Graph Nodes:\r\na,b\r\n\r\nGraph Edges:\r\n1. a --> b\r\n":           "a b<a",
		`digraph { edge [dir=none] "a" -> "b"; edge [dir=forward] "b" -> c }`: "a b c<b",
		drawing:     "Rain -> mm mud<Rain -> mm crop<Rain -> mm<sun yield<mud<crop sun -1 heat<sun<-1 mud~crop",
		tetradGraph: "rain mud<rain delay<mud cost sun rain~sun delay~cost",
	} {
		doc, err := netfile.Read("", text)
		if err != nil {
			t.Errorf("%v in\n%s", err, text)
		} else if got := outline(doc); got != want {
			t.Errorf("read %q, want %q, from\n%s", got, want, text)
		}
	}
}

func TestALongModelStringIsRead(t *testing.T) {
	doc, err := netfile.Read("", "["+strings.Join(testkit.Names(1900), "][")+"]")
	testkit.OK(t, err)
	if len(doc.Nodes) != 1900 {
		t.Errorf("read %d variables", len(doc.Nodes))
	}
}

func TestFormatsThatAreNotReadAreNamed(t *testing.T) {
	_, err := netfile.Read("", testdata(t, "roads.dne"))
	testkit.Refused(t, err, "Netica", "save it as XDSL")
	_, err = netfile.Read("", testdata(t, "roads.dsc"))
	testkit.Refused(t, err, "DSC", "write.bif")
}

func TestXDSLFollowsItsWritersOrderOfParents(t *testing.T) {
	for app, want := range map[string]float64{"aGrUM": 0.9, "GeNIe": 0.1} {
		doc, err := netfile.Read("", strings.Replace(testdata(t, "wet.xdsl"), `app="aGrUM`, `app="`+app, 1))
		testkit.OK(t, err)
		doc.Nodes[0].Table, doc.Nodes[1].Table = []float64{1, 0}, []float64{0, 1} // the sprinkler is off, and it rains
		if got := marginal(doc.Network, 2)[1]; !testkit.Near(got, want, 1e-12) {
			t.Errorf("from %s, P(wet) is %v, want %v", app, got, want)
		}
	}
}

func TestBareIntervalsAreStates(t *testing.T) {
	doc, err := netfile.Read("", testdata(t, "intervals.net"))
	testkit.OK(t, err)
	if got := doc.Nodes[2].States; !slices.Equal(got, []string{"[1;2.5[", "[2.5;4[", "[4;7]"}) {
		t.Errorf("the states are %q", got)
	}
}
