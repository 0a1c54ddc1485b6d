package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

const cropNetwork = `
variable soil { type discrete [ 2 ] { wet, dry }; }
variable crop { type discrete [ 2 ] { good, poor }; }
probability ( soil ) { table 0.5, 0.5; }
probability ( crop | soil ) { (wet) 0.8, 0.2; (dry) 0.3, 0.7; }`

// inWorkFolder moves the test to a new folder that holds api's test files and the given ones.
func inWorkFolder(t *testing.T, files map[string]string) {
	folder := t.TempDir()
	testkit.OK(t, os.CopyFS(folder, os.DirFS("../../api/testdata")))
	t.Chdir(folder)
	for name, content := range files {
		testkit.OK(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

func credence(t *testing.T, line string) (stdout, stderr string, err error) {
	var out, notes strings.Builder
	err = run(t.Context(), strings.Fields(line), &out, &notes)
	return out.String(), notes.String(), err
}

func output(t *testing.T, line string) string {
	t.Helper()
	stdout, _, err := credence(t, line)
	testkit.OK(t, err)
	return stdout
}

func TestLearnPrintsASummary(t *testing.T) {
	inWorkFolder(t, nil)
	got := output(t, "learn chain.csv --beliefs chain-soft.beliefs.csv")
	for _, want := range []string{"Arcs: 2", "rain → mud  (direction from the beliefs)", "mud → delay", "direction-untestable", "Summed exactly", "Belief term"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from\n%s", want, got)
		}
	}
}

func TestNotesAndTimingStayOutOfTheJSON(t *testing.T) {
	inWorkFolder(t, nil)
	stdout, stderr, err := credence(t, "learn --json constant.csv --timing")
	testkit.OK(t, err)
	var result map[string]json.RawMessage
	testkit.OK(t, json.Unmarshal([]byte(stdout), &result))
	for _, field := range []string{"rows", "variables", "arcs", "score", "notes"} {
		if result[field] == nil {
			t.Errorf("%q is missing from\n%s", field, stdout)
		}
	}
	if !strings.Contains(stderr, "note: “site”") || !strings.Contains(stderr, "search: ") {
		t.Errorf("standard error has %q, want a note and the timing", stderr)
	}
}

func TestScoreReadsArcsOrANetwork(t *testing.T) {
	inWorkFolder(t, map[string]string{"arcs.csv": "from,to\nsoil,crop\n", "no-arcs.csv": "from,to\n", "crop.bif": cropNetwork})
	for flags, want := range map[string]float64{"arcs.csv": -15.13670, "crop.bif --score k2": -14.47840, "no-arcs.csv": -15.76282} {
		var result struct{ Score struct{ Total float64 } }
		testkit.OK(t, json.Unmarshal([]byte(output(t, "score score.csv --json --network "+flags)), &result))
		if !testkit.Near(result.Score.Total, want, 1e-6) {
			t.Errorf("%s: got %f, want %f", flags, result.Score.Total, want)
		}
	}
}

func TestSameSeedPrintsSameBytes(t *testing.T) {
	random := testkit.Seeded(1)
	inWorkFolder(t, map[string]string{
		"crop.bif":    cropNetwork,
		"data.csv":    testkit.CSV(random.Dataset(12, 300), random.Perm(12)),
		"beliefs.csv": "from,to,prob\nv1,v2,0.8\nv2,v3,0.6\nv3,v1,0.7\n",
	})
	for _, line := range []string{"learn data.csv --beliefs beliefs.csv --json", "sample crop.bif --rows 100"} {
		first := output(t, line)
		if again := output(t, line+" --seed 1"); again != first {
			t.Errorf("%s printed\n%s\nand then\n%s", line, first, again)
		}
		if output(t, line+" --seed 2") == first {
			t.Errorf("%s ignores the seed", line)
		}
	}
}

func TestRefusalsNameCauseAndPlace(t *testing.T) {
	const header = "from,to,forward,reverse,none\n"
	inWorkFolder(t, map[string]string{
		"crop.bif": cropNetwork, "blank.csv": "", "blank.bif": "", "ragged.csv": "a,b\nx,y\nx,y,z\n",
		"unknown.csv": header + "rian,mud,1,0,0\n", "sum.csv": header + "rain,mud,0.5,0.1,0.1\n",
	})
	for line, phrases := range map[string][]string{
		"learn blank.csv":                                       {"blank.csv", "empty"},
		"learn ragged.csv":                                      {"ragged.csv", "line 3", "3 cells"},
		"learn chain.csv --beliefs unknown.csv":                 {"unknown.csv", "line 2", "“rian”", "“rain”"},
		"learn chain.csv --beliefs sum.csv":                     {"sum.csv", "line 2", "sum to 0.7"},
		"learn chain.csv --beliefs chain-cycle.beliefs.csv":     {"cycle", "rain → mud", "mud → delay", "delay → rain"},
		"learn wide.csv --beliefs wide.beliefs.csv --score bic": {"“out”", "2,000,000,000,000 cells"},
		"learn absent.csv":                                      {"absent.csv"},
		"learn chain.csv --serach hc":                           {"--serach", "credence learn --help"},
		"learn":                                                 {"takes DATA"},
		"score chain.csv":                                       {"--network"},
		"sample blank.bif":                                      {"blank.bif", "no variables"},
		"sample crop.bif --rows -5":                             {"not -5"},
		"teach":                                                 {"no command “teach”"},
	} {
		t.Run(line, func(t *testing.T) {
			stdout, stderr, err := credence(t, line)
			testkit.Refused(t, err, phrases...)
			if stdout != "" || stderr != "" {
				t.Errorf("printed %q and %q besides the refusal", stdout, stderr)
			}
		})
	}
}
