package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// amongBeliefFiles is inWorkFolder with the files of arcs and graphs, and a table whose column id is set aside.
func amongBeliefFiles(t *testing.T, files map[string]string) {
	for _, pattern := range []string{"testdata/beliefs/*", "../../internal/format/netfile/testdata/roads?*"} {
		paths, err := filepath.Glob(pattern)
		testkit.OK(t, err)
		for _, path := range paths {
			content, err := os.ReadFile(path)
			testkit.OK(t, err)
			files[filepath.Base(path)] = string(content)
		}
	}
	files["roads.csv"] = "id,rain,mud,delay\n"
	for i := range 60 {
		files["roads.csv"] += fmt.Sprintf("%d,%d,%d,%d\n", i+1, i%2, i%3, i%5)
	}
	inWorkFolder(t, files)
}

// knowledgeOf returns what a table and flags make known, and the notes.
func knowledgeOf(t *testing.T, line string) (api.Knowledge, string) {
	t.Helper()
	flags, notes := pflag.NewFlagSet("", pflag.ContinueOnError), &strings.Builder{}
	r := defineRequest(flags)
	testkit.OK(t, flags.Parse(strings.Fields(line)))
	request, err := r.request(t.Context(), newConsole(&strings.Builder{}, notes), flags.Arg(0))
	testkit.OK(t, err)
	return request.Knowledge, notes.String()
}

func spelt(beliefs []api.Belief) string {
	var all []string
	for _, b := range beliefs {
		all = append(all, fmt.Sprintf("%s→%s %.3g %.3g %.3g", b.From, b.To, b.Forward, b.Reverse, b.None))
	}
	slices.Sort(all)
	return strings.Join(all, "; ")
}

func TestAnyFileOfArcsIsBelievedRequiredOrForbidden(t *testing.T) {
	amongBeliefFiles(t, map[string]string{
		"typed.csv":    "Cause;Effect;Evidence\nRain;mud;seen\nrain;MUD;again\nmud;delay;\n",
		"shuffled.csv": "from \\ to,Delay,Rain,Mud\nmud,1.0e+00,0.0,\nrain,FALSE,-,x\ndelay,0,0,0\n",
	})
	for _, file := range []string{"arcs.csv", "arcs-rownames.csv", "typed.csv", "matrix.csv", "shuffled.csv", "roads.dot", "roads.dagitty", "roads-modelstring.txt"} {
		for flags, p := range map[string]string{"--beliefs": "0.8 0.1 0.1", "--strength 0.6 --beliefs": "0.6 0.2 0.2", "--require": "1 0 0", "--forbid": "0 0.5 0.5"} {
			known, _ := knowledgeOf(t, "roads.csv "+flags+" "+file)
			if got, want := spelt(known.Beliefs), "mud→delay "+p+"; rain→mud "+p; got != want || known.Beliefs[0].Expert != file {
				t.Errorf("%s %s: got %v, want %s", flags, file, known.Beliefs, want)
			}
		}
	}
	if got := output(t, "learn roads.csv --require matrix.csv"); !strings.Contains(got, "rain → mud") || !strings.Contains(got, "mud → delay") {
		t.Errorf("the required arcs are missing from\n%s", got)
	}
}

func TestListsKeepWhatTheySay(t *testing.T) {
	amongBeliefFiles(t, map[string]string{
		"both.csv": "from,to\nrain,mud\nmud,rain\n", "probability.csv": "from,to,probability\nrain,mud,0.9\n",
		"boot.csv": `"","from","to","strength","direction"` + "\n1,rain,mud,1,0.75\n2,rain,delay,0,0\n3,mud,rain,1,0.25\n4,delay,rain,0,0\n",
		"asia.csv": "smoke,lung,asia,tub,bronc\na,a,a,a,a\nb,b,b,b,b\n",
	})
	for line, want := range map[string]string{
		"roads.csv --beliefs both.csv":             "rain→mud 0.45 0.45 0.1",
		"roads.csv --forbid both.csv":              "rain→mud 0 0 1",
		"roads.csv --beliefs probability.csv":      "rain→mud 0.9 0.05 0.05",
		"roads.csv --beliefs boot.csv":             "rain→delay 0.01 0.01 0.98; rain→mud 0.738 0.253 0.01",
		"asia.csv --header --beliefs beliefs.xlsx": "asia→tub 0.7 0.1 0.2; smoke→bronc 0.6 0.2 0.2; smoke→lung 0.8 0.1 0.1",
	} {
		if known, _ := knowledgeOf(t, line); spelt(known.Beliefs) != want {
			t.Errorf("%s: got %s, want %s", line, spelt(known.Beliefs), want)
		}
	}
}

func TestTiersInAFileOfBeliefsReplaceAProjects(t *testing.T) {
	amongBeliefFiles(t, map[string]string{"all.csv": "from,to,forward,reverse,none,kind,tier\nrain,,,,,tier,1\nmud,,,,,tier,2\n"})
	known := api.Knowledge{Tiers: [][]string{{"mud"}, {"rain"}}}
	k := defineKnowledge(pflag.NewFlagSet("", pflag.ContinueOnError))
	k.beliefs = []string{"all.csv"}
	testkit.OK(t, k.read(t.Context(), newConsole(&strings.Builder{}, &strings.Builder{}), api.KnowledgeFile{Variables: []string{"rain", "mud"}}, &known))
	if !reflect.DeepEqual(known.Tiers, [][]string{{"rain"}, {"mud"}}) {
		t.Errorf("got %v", known.Tiers)
	}
}

func TestAColumnThatIsSetAsideIsSaidToBe(t *testing.T) {
	amongBeliefFiles(t, map[string]string{
		"b.csv": "from,to,prob\nid,mud,0.8\n", "t.csv": "variable,tier\nid,1\n", "k.txt": "forbiddirect\nid mud\n",
		"one.csv": "from,to\nid,mud\n", "two.csv": "from,to\nid,mud\nrain,mud\n",
	})
	for _, line := range []string{
		"learn roads.csv --beliefs b.csv", "learn roads.csv --tiers t.csv", "learn roads.csv --beliefs k.txt", "learn roads.csv --forbid one.csv",
		"learn roads.csv --search k2 --order id,mud", "effect roads.csv --of id --on mud", "effect roads.csv --on id", "score roads.csv --network one.csv",
	} {
		_, _, err := credence(t, line)
		testkit.Refused(t, err, "id", "set aside", "--include")
	}
	for _, flags := range []string{"--beliefs two.csv", "--number id"} {
		if _, notes := knowledgeOf(t, "roads.csv "+flags); !strings.Contains(notes, "set aside") || !strings.Contains(notes, "--include") {
			t.Errorf("%s: the notes are %q", flags, notes)
		}
	}
	if known, _ := knowledgeOf(t, "roads.csv --include id --beliefs b.csv"); len(known.Beliefs) != 1 {
		t.Errorf("once it is included, got %v", known)
	}
}

func TestAFileInTheWrongPlaceIsNamed(t *testing.T) {
	amongBeliefFiles(t, map[string]string{
		"plans.csv": "variable,tier,price\nbasic,1,10\nplus,2,20\n", "picture.svg": "<svg>\n<g/>\n</svg>\n",
		"short.csv": "from,to,forward\nrain,mud,0.1\n", "weights.csv": ",rain,mud\nrain,0,0.4\nmud,0,0\n",
	})
	for line, phrases := range map[string][]string{
		"learn arcs.csv":                            {"a list of arcs, not a table", "--beliefs", "--header"},
		"learn beliefs.xlsx":                        {"a file of beliefs, not a table"},
		"learn picture.svg":                         {"an SVG picture, not a table"},
		"learn roads.csv --beliefs chain.csv":       {"chain.csv", "a table of data, not beliefs", "from,to"},
		"learn roads.csv --tiers plans.csv":         {"a table of data"},
		"learn roads.csv --tiers version1.credence": {"a Credence project", "in place of the table"},
		"learn roads.csv --beliefs short.csv":       {"needs reverse and none"},
		"learn roads.csv --beliefs weights.csv":     {"line 2", "“0.4” under mud"},
		"learn roads.csv --strength 0.9":            {"--beliefs"},
	} {
		_, _, err := credence(t, line)
		testkit.Refused(t, err, phrases...)
	}
	output(t, "learn arcs.csv --header --include from --include to")
}

func TestSelectionComesFromAFlagOrAFile(t *testing.T) {
	amongBeliefFiles(t, map[string]string{"s.dagitty": "dag { S [selected] mud -> S }", "apart.dagitty": "dag { Rain Mud }"})
	if got := output(t, "check roads.csv --network apart.dagitty --selected-by rain --selected-by mud"); !strings.Contains(got, "no independence") {
		t.Errorf("the check ignores the selection: %s", got)
	}
	known, notes := knowledgeOf(t, "roads.csv --beliefs s.dagitty --selected-by delay")
	if !slices.Equal(known.SelectedBy, []string{"mud", "delay"}) || strings.Contains(notes, "lacks") {
		t.Errorf("got %v, with the notes %q", known, notes)
	}
}
