package netfile_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/model/network"
	"credence/engine/internal/testkit"
)

func format(name string) *netfile.Format {
	return netfile.Formats[slices.IndexFunc(netfile.Formats, func(f *netfile.Format) bool { return f.Name == name })]
}

// awkwardNames returns distinct names, many of which are spelt alike once their signs are gone.
func awkwardNames(random testkit.Random, n int) (names []string) {
	pieces := []string{
		"a", "a", "_2", " ", ",", `"`, "'", "-", "[", "]", "(", ")", "{", "}", "天气", "é", "<", "≥", "1", ".", "%", "&", ";", "|", `\`,
		"//", "/*", "#", "\n", "\x00", "=", "->", ":", "table", "data",
	}
	for len(names) < n {
		var name strings.Builder
		for range 1 + random.IntN(3) {
			name.WriteString(pieces[random.IntN(len(pieces))])
		}
		if !slices.Contains(names, name.String()) {
			names = append(names, name.String())
		}
	}
	return names
}

func randomDocument(seed int) *netfile.Document {
	random := testkit.Seeded(seed)
	doc := &netfile.Document{Network: random.Network(random.DAG(1+random.IntN(7), 3)), Positions: map[int]netfile.Point{}}
	doc.Name = awkwardNames(random, 1)[0]
	for v, name := range awkwardNames(random, len(doc.Nodes)) {
		doc.Nodes[v].Variable = dataset.Variable{Name: name, States: awkwardNames(random, len(doc.Nodes[v].States))}
		doc.Positions[v] = netfile.Point{X: float64(100*v - 200), Y: float64(random.IntN(900) - 300)}
	}
	return doc
}

// roundTrip writes a document and reads it back. Only the order of the nodes may change.
func roundTrip(t *testing.T, doc *netfile.Document, f *netfile.Format) (back *netfile.Document, index []int) {
	text, _ := f.Write(doc)
	back, err := netfile.Read("", text)
	if err != nil || back.Format != f || len(back.Nodes) != len(doc.Nodes) {
		t.Fatalf("%v in\n%s", err, text)
	}
	names, read := dataset.Names(doc.Variables()), dataset.Names(back.Variables())
	for _, want := range doc.Nodes {
		v := slices.Index(read, want.Name)
		if v < 0 {
			t.Fatalf("%q is lost in\n%s", want.Name, text)
		}
		got := back.Nodes[v]
		same := slices.EqualFunc(got.Parents, want.Parents, func(a, b int) bool { return read[a] == names[b] })
		if !same || f.Tables && (!slices.Equal(got.States, want.States) || !floats.EqualApprox(got.Table, want.Table, 1e-14)) {
			t.Fatalf("%#v came back as %#v from\n%s", want, got, text)
		}
		index = append(index, v)
	}
	return back, index
}

// A model string has no room for positions or original names, so only the next test takes it.
func TestEveryFormatRoundTrips(t *testing.T) {
	for _, f := range netfile.Formats {
		for seed := 0; f.Name != "modelstring" && seed < 200; seed++ {
			doc := randomDocument(seed)
			back, index := roundTrip(t, doc, f)
			for v, want := range doc.Positions {
				if got := back.Positions[index[v]]; got != want {
					t.Fatalf("%s, seed %d: %v came back as %v", f.Name, seed, want, got)
				}
			}
		}
	}
}

func TestRenamingsAreAllReported(t *testing.T) {
	for _, f := range netfile.Formats {
		for seed := range 50 {
			doc := randomDocument(seed)
			if len(doc.Nodes) == 1 && f.Name == "modelstring" {
				continue // it may look like JSON
			}
			text, renamings := f.Write(doc)
			foreign, err := netfile.Read("", strings.ReplaceAll(text, "credence_names", "ignored"))
			testkit.OK(t, err)
			identifiers := foreign.Identifiers
			if identifiers == nil {
				identifiers = dataset.Names(foreign.Variables())
			}
			written := map[[2]string]string{}
			for _, r := range renamings {
				written[[2]string{r.Variable, r.State}] = r.Written
			}
			for _, node := range doc.Nodes {
				spell := func(state, name string) string {
					if renamed, found := written[[2]string{node.Name, state}]; found {
						return renamed
					}
					return name
				}
				v := slices.Index(identifiers, spell("", node.Name))
				if v < 0 || f.Tables && !slices.EqualFunc(node.States, foreign.Nodes[v].States, func(a, b string) bool { return spell(a, a) == b }) {
					t.Fatalf("%s, seed %d: the renamings %q do not account for %q", f.Name, seed, renamings, node.Variable)
				}
			}
		}
	}
}

func TestWrittenNamesStayReadable(t *testing.T) {
	states := []string{"< 23", "23 to < 35", "≥ 35", "-1.5", "(1,2]", "café"}
	doc := &netfile.Document{Network: &network.Network{Nodes: []network.Node{
		{Variable: dataset.Variable{Name: "age [y]", States: states}, Table: []float64{1, 0, 0, 0, 0, 0}},
		{Variable: dataset.Variable{Name: `a "b"`, States: []string{"x"}}, Parents: []int{0}, Table: []float64{1, 1, 1, 1, 1, 1}},
	}}}
	for name, want := range map[string]string{
		"bif":         "{ under_23, 23_to_under_35, at_least_35, minus_1p5, 1_to_2, cafe }",
		"net":         `("< 23" "23 to < 35" ">= 35" "-1.5" "]1,2]" "cafe")`,
		"dot":         `"age [y]" -> "a \"b\"";`,
		"modelstring": `[age (y)][a "b"|age (y)]`,
	} {
		if text, _ := format(name).Write(doc); !strings.Contains(text, want) {
			t.Errorf("%s is not in\n%s", want, text)
		}
	}
}

var located = regexp.MustCompile(`^line \d+: |Credence does not read`)

// fuzz holds a parser to this: it refuses with a line, or gives a network that survives writing.
func fuzz(f *testing.F, name string, seeds ...string) {
	for seed := range 3 {
		text, _ := format(name).Write(randomDocument(seed))
		seeds = append(seeds, text)
	}
	for _, text := range seeds {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := netfile.Read("any"+format(name).Extensions[0], text)
		if err == nil && doc.Format == format(name) {
			roundTrip(t, doc, doc.Format)
		} else if err != nil && !located.MatchString(err.Error()) {
			t.Errorf("the error has no line: %v", err)
		}
	})
}

func FuzzBIF(f *testing.F) {
	fuzz(f, "bif", garden, strings.Replace(garden, "(<5, dry)", "default", 1))
}
func FuzzXMLBIF(f *testing.F)  { fuzz(f, "xmlbif") }
func FuzzDOT(f *testing.F)     { fuzz(f, "dot", drawing) }
func FuzzHugin(f *testing.F)   { fuzz(f, "net") }
func FuzzXDSL(f *testing.F)    { fuzz(f, "xdsl", gates) }
func FuzzDAGitty(f *testing.F) { fuzz(f, "dagitty", diagram) }
