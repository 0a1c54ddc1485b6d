package netfile_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/model/network"
	"credence/engine/internal/testkit"
)

func readShared(t *testing.T, name string) (*netfile.Document, error) {
	return netfile.Read("", testkit.SharedText(t, name)) // without a name, so that the content must tell
}

// marginal sums over every assignment.
func marginal(net *network.Network, target int) []float64 {
	sums, states := make([]float64, len(net.Nodes[target].States)), make([]int, len(net.Nodes))
	order := net.Graph().Order()
	var visit func(depth int, p float64)
	visit = func(depth int, p float64) {
		if depth == len(order) {
			sums[states[target]] += p
			return
		}
		node, row := net.Nodes[order[depth]], 0
		for _, parent := range node.Parents {
			row = row*len(net.Nodes[parent].States) + states[parent]
		}
		for s := range node.States {
			states[order[depth]] = s
			visit(depth+1, p*node.Table[row*len(node.States)+s])
		}
	}
	visit(0, 1)
	return sums
}

func TestOtherProgramsFilesReadAsExpected(t *testing.T) {
	expected := testkit.SharedJSON[struct {
		Files map[string]struct {
			Format    string
			Tolerance float64
			Nodes     []string
			States    map[string][]string
			Arcs      [][2]string
			Marginals map[string][]float64
		}
	}](t, "formats/expected.json")
	for name, want := range expected.Files {
		if want.Format == "tetrad" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			doc, err := readShared(t, "formats/"+name)
			if want.Nodes == nil {
				testkit.Refused(t, err, "line 4", "influence diagram")
				return
			}
			testkit.OK(t, err)
			if names := dataset.Names(doc.Variables()); doc.Format.Name != want.Format || !slices.Equal(names, want.Nodes) {
				t.Fatalf("read %v as %s", names, doc.Format.Name)
			}
			if got := doc.Graph().Arcs(); !slices.Equal(got, testkit.Graph(want.Nodes, want.Arcs).Arcs()) {
				t.Errorf("the arcs are %v", got)
			}
			for v, node := range doc.Nodes {
				got := marginal(doc.Network, v)
				if !slices.Equal(node.States, want.States[node.Name]) || !floats.EqualApprox(got, want.Marginals[node.Name], want.Tolerance) {
					t.Errorf("%s has %q with %v", node.Name, node.States, got)
				}
			}
		})
	}
}

func TestPositionsAreCentresWithYDownwards(t *testing.T) {
	for name, want := range map[string]netfile.Point{
		"bif/john-mary-call.bif": {145, 114}, "xmlbif/dog.xml": {73, 165}, "xdsl/CancerOR2.xdsl": {107.5, 255},
		"net/unnormalised.net": {457, 175}, // a root, which has the file's largest y
	} {
		doc, err := readShared(t, "formats/"+name)
		testkit.OK(t, err)
		if doc.Positions[0] != want || len(doc.Positions) != len(doc.Nodes) {
			t.Errorf("%s has %v, want %v first", name, doc.Positions, want)
		}
	}
}

func TestSmallInputs(t *testing.T) {
	for name, want := range map[string]float64{"crop.bif": 0.42375, "crop.bifxml": 0.42375, "crop.xdsl": 0.42375, "rounded.bif": 1.0 / 3} {
		doc, err := readShared(t, "inputs/"+name)
		testkit.OK(t, err)
		if got := marginal(doc.Network, len(doc.Nodes)-1)[0]; !testkit.Near(got, want, 1e-12) {
			t.Errorf("%s gives %v, want %v", name, got, want)
		}
	}
	_, err := readShared(t, "inputs/not-a-distribution.bif")
	testkit.Refused(t, err, "line 6", "“face”")
}

const gates = `<smile id="gates"><nodes>
<cpt id="a"><state id="off"/><state id="on"/><probabilities>0.5 0.5</probabilities></cpt>
<deterministic id="b"><state id="yes"/><state id="no"/><parents>a</parents><resultingstates>no yes</resultingstates></deterministic>
<noisymax id="c"><state id="high"/><state id="low"/><state id="none"/><parents>a</parents>
<strengths>1 0</strengths><parameters>0.5 0.3 0.2  0 0 1  0.1 0.1 0.8</parameters></noisymax>
</nodes></smile>`

func TestGatesExpand(t *testing.T) {
	doc, err := netfile.Read("", gates)
	testkit.OK(t, err)
	// With a on: none is 0.2 × 0.8, and high is 1 − 0.5 × 0.9.
	for v, want := range map[int][]float64{1: {0, 1, 1, 0}, 2: {0.1, 0.1, 0.8, 0.55, 0.29, 0.16}} {
		if got := doc.Nodes[v].Table; !floats.EqualApprox(got, want, 1e-12) {
			t.Errorf("node %d has %v, want %v", v, got, want)
		}
	}
}

const diagram = `dag {
bb="0,0,1,1"
"wet soil" [exposure,pos="0.1,0.2"]
crop [outcome,pos="0.5,0.6"]
"wet soil"->crop<-sun [pos="0.3,0.3"]; rain -> {"wet soil" mud}
sun -- rain
}`

func TestDAGittyChainsAndGroups(t *testing.T) {
	doc, err := netfile.Read("", diagram)
	testkit.OK(t, err)
	want := testkit.Graph([]string{"wet soil", "crop", "sun", "rain", "mud"},
		[][2]string{{"wet soil", "crop"}, {"sun", "crop"}, {"rain", "wet soil"}, {"rain", "mud"}})
	placed := slices.Sorted(maps.Keys(doc.Positions))
	if !slices.Equal(doc.Graph().Arcs(), want.Arcs()) || !slices.Equal(placed, []int{0, 1}) || doc.Positions[1].X < 100 || len(doc.Notes) != 1 {
		t.Errorf("read %v at %v with the notes %q", doc.Nodes, doc.Positions, doc.Notes)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	var wide strings.Builder
	for _, name := range testkit.Names(24) {
		wide.WriteString("variable " + name + " { type discrete [2] {a, b}; }\n")
	}
	tooWide := func(n int) string {
		return "probability (" + strings.Join(testkit.Names(24)[24-n:], " ") + ") { default 1 0; }\n"
	}
	for text, want := range map[string]string{
		wide.String() + tooWide(24):                     "line 25: the table of “v0” would have 1.68e+07 cells",
		wide.String() + tooWide(20) + tooWide(19):       "line 26: the table of “v5”",
		"net {}\ncontinuous node x {}":                  "line 2: “x” is a node of the kind “continuous”",
		"net {}\nnode x { states = (\"\xe9\"); }":       "line 2: a name is not in UTF-8",
		"<BIF>\n<NETWORK>\n</BIF>":                      "line 3: the XML is damaged",
		"dag {\na -> b\nb -> a }":                       "its own ancestor",
		"dag {\nwet-soil -> b }":                        "line 2: “-” is not an arrow",
		"digraph {\na -> ; }":                           "line 2: expected a name",
		"[a]\n[b|c]":                                    "line 2: “c” is not a declared variable",
		"Graph Nodes:\na;b\n\nGraph Edges:\n1. a --> c": "line 5: “c” is not a declared variable",
		"a->b;c\n1;2\n":                                 "not a network file",
		`[{"a":1}]`:                                     "not a network file",
		"network,variable\n{1},2\n":                     "not a network file",
	} {
		_, err := netfile.Read("", text)
		testkit.Refused(t, err, want)
	}
}
