package api_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/testkit"
)

func beliefsInDAGitty(t *testing.T, text string) api.NetworkBeliefs {
	t.Helper()
	found, err := newEngine().NetworkBeliefs(t.Context(), api.NetworkBeliefsRequest{
		Network: file("g.dagitty", text), Variables: []string{"x", "y", "z"}, Aside: []string{"constant"}, Strength: 1,
	})
	testkit.OK(t, err)
	return found
}

func TestASelectedNodeStandsForWhatDecidedIt(t *testing.T) {
	for text, want := range map[string][2]string{ // selected by, confounded
		"S [selected] x -> y {x y} -> S":                 {"x y", ""},
		"x -> z z [selected]":                            {"z", ""},
		"U [latent] x -> U -> S S [s]":                   {"x", ""},
		"x -> constant constant [selected]":              {"x", ""},
		"x -> S S [selected,latent]":                     {"x", ""},
		"x -> S y -> T S [selected] T [selected]":        {"x y", ""},
		"S [selected] S -> {x y}":                        {"", ""},
		"S [selected] x -> S S <-> y":                    {"x", "xy"},
		"S [selected] U [latent] x -> U -> {y S}":        {"x", "xy"},
		"S [selected] x <-> S S <-> y U [latent] U -> z": {"", "xy"},
	} {
		text = "dag { " + text + " }"
		written, err := newEngine().WriteNetwork(t.Context(), api.WriteNetworkRequest{Model: api.Model{Network: new(file("g.dagitty", text))}, Format: "dagitty"})
		testkit.OK(t, err)
		for _, text := range []string{text, written.Text} {
			found := beliefsInDAGitty(t, text)
			if got := [2]string{strings.Join(found.SelectedBy, " "), inBrief(found.Confounded)}; got != want || len(found.Unmatched)+len(found.Aside) > 0 {
				t.Errorf("%s: got %+v, want %q", text, found, want)
			}
		}
	}
}

func TestSelectionInFilesOfBeliefs(t *testing.T) {
	read := func(text string) (api.Knowledge, error) {
		return newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("b.csv", text), Variables: []string{"x", "y"}})
	}
	want := api.Knowledge{Beliefs: []api.Belief{}, Tiers: [][]string{}, SelectedBy: []string{"y"}}
	written, err := newEngine().WriteBeliefs(t.Context(), want)
	testkit.OK(t, err)
	for _, text := range []string{written.Text, "from,to,prob,Kind\nY,,,Selected\ny,NA,,selected\n"} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	_, err = read("from,to,prob,kind\nx,y,0.5,selected\n")
	testkit.Refused(t, err, "2", "takes one variable")
	_, err = read("from,to,prob,kind\nw,,,selected\n")
	testkit.Refused(t, err, "line 2", "“w”")

	list, err := newEngine().NetworkBeliefs(t.Context(), api.NetworkBeliefsRequest{
		Network: file("arcs.csv", "from,to,kind\nx,y,\nY,,selected\n"), Variables: []string{"x", "y"}, Strength: 1,
	})
	if err != nil || len(list.Beliefs) != 1 || !slices.Equal(list.SelectedBy, want.SelectedBy) {
		t.Errorf("a list of arcs gives %+v, %v", list, err)
	}
}

// selectedRows has three unrelated variables, in the rows where x + y is positive.
func selectedRows() string {
	return tabulate("x,y,z", 300, func(_ int, random *rand.Rand) []any {
		for {
			if x, y := random.NormFloat64(), random.NormFloat64(); x+y > 0 {
				return []any{x, y, random.NormFloat64()}
			}
		}
	})
}

func TestSelectionIsExportedToDAGittyAndNotedElsewhere(t *testing.T) {
	r := inTiers(selectedRows())
	r.Knowledge.SelectedBy = []string{"y", "x", "y"}
	write := func(format string) (api.WrittenNetwork, error) {
		return newEngine().WriteNetwork(t.Context(), api.WriteNetworkRequest{Model: api.Model{Fitted: &api.Fitted{LearnRequest: r}}, Format: format})
	}
	written, err := write("dagitty")
	testkit.OK(t, err)
	if found := beliefsInDAGitty(t, written.Text); !slices.Equal(found.SelectedBy, []string{"x", "y"}) || len(written.Notes) > 0 {
		t.Errorf("%+v comes back as %+v", written, found)
	}
	written, err = write("dot")
	if err != nil || !strings.Contains(strings.Join(written.Notes, " "), "which rows") {
		t.Errorf("got %+v, %v", written, err)
	}
	r.Knowledge.SelectedBy = []string{"w"}
	_, err = write("dagitty")
	testkit.Refused(t, err, "which rows", "“w”")
}

func TestSelectionTakesAwayTheIndependencesThatItBreaks(t *testing.T) {
	r := api.AuditRequest{Data: inTiers(selectedRows()).Data, Variables: []string{"x", "y", "z"}}
	unaware, err := newEngine().Audit(t.Context(), r)
	testkit.OK(t, err)
	r.SelectedBy = []string{"x", "y"}
	aware, err := newEngine().Audit(t.Context(), r)
	testkit.OK(t, err)
	pairs := lists.Map(aware.Implications, func(i api.Implication) string { return i.From + i.To + strings.Join(i.Given, "") })
	if slices.Sort(pairs); unaware.Rejected != 1 || aware.Rejected != 0 || !slices.Equal(pairs, []string{"xz", "yz"}) {
		t.Errorf("got %+v, and without the selection %+v", aware, unaware)
	}
}

func TestRowsSelectedByTheOutcomeLeaveNoNumber(t *testing.T) {
	r := inTiers(testkit.SharedText(t, "faults/files/selected.csv"))
	found, err := newEngine().NetworkBeliefs(t.Context(), api.NetworkBeliefsRequest{
		Network: file("selected.dagitty", testkit.SharedText(t, "faults/files/selected.dagitty")), Variables: []string{"X", "Y"}, Strength: 0.8,
	})
	testkit.OK(t, err)
	r.Knowledge.Beliefs = found.Beliefs
	for _, c := range []struct {
		selectedBy []string
		hasNumber  bool
	}{{found.SelectedBy, false}, {[]string{"Y"}, false}, {[]string{"X"}, true}, {nil, true}} {
		r.Knowledge.SelectedBy = c.selectedBy
		if e := effectOf(t, r, "X", "Y"); (e.Interval != nil) != c.hasNumber || (e.Distribution != nil) != c.hasNumber {
			t.Errorf("selected by %v: %s", c.selectedBy, e.Text)
		}
	}
}
