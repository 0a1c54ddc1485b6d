package main

import (
	"os"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestAProjectLearnsAsItsPartsDoAndFlagsOverrideIt(t *testing.T) {
	inWorkFolder(t, map[string]string{
		"saved.csv": "from,to,forward,reverse,none,expert\nrain,mud,0.8,0.1,0.1,Surveyor\n",
		"other.csv": "from,to,forward,reverse,none\nmud,rain,0.9,0.05,0.05\n",
	})
	const parts = "learn chain.csv --json --search hc --score bdeu --iss 4 --seed 7 "
	for _, flags := range []string{"", "--seed 1", "--score bic --iss 0", "--search average", "--beliefs other.csv", "--exclude delay"} {
		saved := " --beliefs saved.csv"
		if strings.Contains(flags, "--beliefs") {
			saved = ""
		}
		if got, want := output(t, "learn version1.credence --json "+flags), output(t, parts+flags+saved); got != want {
			t.Errorf("with %q got\n%s\nwant\n%s", flags, got, want)
		}
	}
}

func TestAProjectsPseudocountFitsTheWrittenNetwork(t *testing.T) {
	project, err := os.ReadFile("../../release/testdata/1.0.0.credence") // its pseudocount is 2.5
	testkit.OK(t, err)
	inWorkFolder(t, map[string]string{"ferry.credence": string(project)})
	written := func(flags string) string {
		output(t, "learn ferry.credence --out ferry.bif "+flags)
		text, err := os.ReadFile("ferry.bif")
		testkit.OK(t, err)
		return string(text)
	}
	if own := written(""); own != written("--pseudocount 2.5") || own == written("--pseudocount 0") {
		t.Errorf("the tables do not follow the pseudocount:\n%s", own)
	}
}
