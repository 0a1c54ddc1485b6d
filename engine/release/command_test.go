package release_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestCommandLine(t *testing.T) {
	credence := buildCommandLine(t)
	t.Run("flags", func(t *testing.T) { hold(t, "flags.txt", flagsOf(t, credence), offer.has) })
	t.Run("json", func(t *testing.T) { hold(t, "output.txt", outputOf(t, credence), printedUnlessListIsEmpty) })
}

// program runs the command line and returns its standard output.
type program func(t *testing.T, args ...string) string

func buildCommandLine(t *testing.T) program {
	const source = "../cmd/credence"
	_, err := os.ReadDir(source) // so that go test sees an edit there, and gives no cached result
	testkit.OK(t, err)
	binary := filepath.Join(t.TempDir(), "credence.exe")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, source).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return func(t *testing.T, args ...string) string {
		var notes strings.Builder
		command := exec.Command(binary, args...)
		command.Dir, command.Stderr = "testdata", &notes
		out, err := command.Output()
		if err != nil {
			t.Fatalf("credence %v: %v\n%s", args, err, &notes)
		}
		return string(out)
	}
}

var (
	commandInHelp = regexp.MustCompile(`(?m)^  credence (\w+)((?: [A-Z]+)*)`)
	flagInHelp    = regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[\w-]+)( \S)?`)
)

func flagsOf(t *testing.T, credence program) offer {
	today := offer{}
	for _, command := range commandInHelp.FindAllStringSubmatch(credence(t, "--help"), -1) {
		name, operands := command[1], strings.Fields(command[2])
		today.add(name + strings.Repeat(" OPERAND", len(operands)))
		for _, flag := range flagInHelp.FindAllStringSubmatch(credence(t, name, "--help"), -1) {
			if takesValue := flag[2] != ""; takesValue {
				today.add(name, flag[1], "VALUE")
			} else {
				today.add(name, flag[1])
			}
		}
	}
	return today
}

// outputOf lists the fields that --json prints in some runs. Those that seldom appear are held in fields.txt.
func outputOf(t *testing.T, credence program) offer {
	dense := filepath.Join(t.TempDir(), "dense.bif")
	testkit.OK(t, os.WriteFile(dense, []byte(networkTooDenseForExactInference()), 0o600))
	today := offer{}
	for _, args := range [][]string{
		{"learn", "1.0.0.credence"},
		{"learn", "1.0.0.credence", "--search=average", "--prior=trust", "--score=adaptive"},
		{"score", "1.0.0.credence", "--network=ferry.bif"},
		{"query", "ferry.bif", "--do=late=yes"},
		{"query", dense, "--given=v0=yes"},
		{"experiment", "figure-2"},
		{"experiment", "figure-7", "--repetitions=2"},
		{"experiment", "figure-8", "--repetitions=2"},
		{"experiment", "figure-9", "--repetitions=2"},
	} {
		var printed map[string]any
		testkit.OK(t, json.Unmarshal([]byte(credence(t, append(args, "--json")...)), &printed))
		if args[0] == "query" { // the other names in posteriors are those of the dense network
			posteriors, _ := printed["posteriors"].(map[string]any)
			printed["posteriors"] = map[string]any{"late": posteriors["late"]}
		}
		today.addJSON(args[0]+" result", printed)
	}
	return today
}

// addJSON lists the path and type of all that is in a decoded value.
func (o offer) addJSON(path string, value any) {
	switch value := value.(type) {
	case bool:
		o.add(path, "boolean")
	case float64:
		o.add(path, "number")
	case string:
		o.add(path, "string")
	case []any:
		o.add(path, "array")
		for _, item := range value {
			o.addJSON(path+"[]", item)
		}
	case map[string]any:
		o.add(path, "object")
		for name, field := range value {
			o.addJSON(path+"."+name, field)
		}
	}
}

// printedUnlessListIsEmpty allows that a better learner may have nothing to put in a list, such as that of its doubts.
func printedUnlessListIsEmpty(today offer, promise string) bool {
	end := strings.LastIndex(promise, "[]")
	if today[promise] || end < 0 {
		return today[promise]
	}
	list := promise[:end]
	for line := range today {
		if strings.HasPrefix(line, list+"[]") {
			return false
		}
	}
	return printedUnlessListIsEmpty(today, list+" array")
}

// networkTooDenseForExactInference gives each pair of roots a child, which joins all roots in one clique.
func networkTooDenseForExactInference() string {
	const roots = 28
	var bif strings.Builder
	for i := range roots {
		fmt.Fprintf(&bif, "variable v%d { type discrete [ 2 ] { yes, no }; }\nprobability ( v%[1]d ) { table 0.5, 0.5; }\n", i)
		for j := range i {
			fmt.Fprintf(&bif, "variable v%d_%d { type discrete [ 2 ] { yes, no }; }\n", i, j)
			fmt.Fprintf(&bif, "probability ( v%d_%d | v%[1]d, v%[2]d ) { default 0.4, 0.6; }\n", i, j)
		}
	}
	return bif.String()
}
