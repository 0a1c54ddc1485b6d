package belieffile_test

import (
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/base/names"
	"credence/engine/internal/format/belieffile"
	"credence/engine/internal/testkit"
)

const tetradKnowledge = "/knowledge\r\naddtemporal\r\n1*- a b\r\n2 c\r\n3 d\r\n\r\nforbiddirect\r\nd c\r\nrequiredirect\r\nc d\r\n"

func TestTetradsOwnKnowledgeFile(t *testing.T) {
	const name = "tetrad/abalone.knowledge.txt"
	want := testkit.SharedJSON[struct {
		Files map[string]struct {
			Tiers     []struct{ Variables []string }
			Forbidden [][2]string
		}
	}](t, "formats/expected.json").Files[name]
	got, err := read(testkit.SharedText(t, "formats/"+name), "Sex", "Len", "Diam", "Hei", "WhW", "ShkW", "VisW", "ShlW", "Rings")
	testkit.OK(t, err)
	if len(got.Tiers) != len(want.Tiers) || len(got.Beliefs) != len(want.Forbidden) {
		t.Fatalf("got %+v", got)
	}
	for i, tier := range want.Tiers {
		if !slices.Equal(got.Tiers[i], tier.Variables) {
			t.Errorf("tier %d is %v", i+1, got.Tiers[i])
		}
	}
	for _, arc := range want.Forbidden {
		if !slices.Contains(got.Beliefs, belieffile.Belief{From: arc[0], To: arc[1], Reverse: 0.5, None: 0.5}) {
			t.Errorf("%v is not forbidden", arc)
		}
	}
}

func read(text string, variables ...string) (belieffile.Knowledge, error) {
	reader := belieffile.Reader{Variables: names.NewIndex(variables), Vet: func(belieffile.Belief) error { return nil }}
	return reader.Read(io.NewSectionReader(strings.NewReader(text), 0, int64(len(text))))
}

func readTetrad(text string) (belieffile.Knowledge, error) { return read(text, "a", "b", "c", "d") }

func TestTetradMarksBecomeConstraints(t *testing.T) {
	got, err := readTetrad(tetradKnowledge)
	testkit.OK(t, err)
	want := belieffile.Knowledge{Tiers: [][]string{{"a", "b"}, {"c"}, {"d"}}, Beliefs: []belieffile.Belief{
		{From: "c", To: "d", Forward: 1}, {From: "a", To: "b", None: 1},
		{From: "a", To: "d", Reverse: 0.5, None: 0.5}, {From: "b", To: "d", Reverse: 0.5, None: 0.5},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	_, err = readTetrad(tetradKnowledge + "a e")
	testkit.Refused(t, err, "line 11", "“e”")
	_, err = readTetrad(tetradKnowledge + "d c")
	testkit.Refused(t, err, "d → c is required, and so is its reverse")
	_, err = readTetrad(tetradKnowledge + "a x*")
	testkit.Refused(t, err, "line 11", "no variable fits “x*”")
}

func TestKnowledgeIsReadAsTetradReadsIt(t *testing.T) {
	const bp = "blood pressure"
	must := []belieffile.Belief{{From: "age", To: bp, Forward: 1}}
	never := func(from, to string) belieffile.Belief {
		return belieffile.Belief{From: from, To: to, Reverse: 0.5, None: 0.5}
	}
	for text, want := range map[string]belieffile.Knowledge{
		"addtemporal\n1 age\n2 blood.pressure\n":                                    {Tiers: [][]string{{"age"}, {bp}}},
		"/knowledge comma\naddtemporal\n0 age , blood pressure\n1 x1\n":             {Tiers: [][]string{{"age", bp}, {"x1"}}},
		"addtemporal\n1 *\n2 x* blood.*\n":                                          {Tiers: [][]string{{"age"}, {"x1", "x2", bp}}},
		"forbiddirect\nx* age\n":                                                    {Beliefs: []belieffile.Belief{never("x1", "age"), never("x2", "age")}},
		"forbiddirect\nx* x*\n":                                                     {Beliefs: []belieffile.Belief{{From: "x1", To: "x2", None: 1}}},
		"forbiddirect\nage blood.pressure\nrequiredirect\nage \"blood pressure\"\n": {Beliefs: must},
		"addtemporal\n1* age blood.pressure\nrequiredirect\nage blood.pressure\n":   {Beliefs: must, Tiers: [][]string{{"age", bp}}},
	} {
		if got, err := read(text, "age", bp, "x1", "x2"); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}
