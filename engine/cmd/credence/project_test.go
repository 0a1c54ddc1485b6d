package main

import "testing"

func TestAProjectLearnsAsItsPartsDoAndFlagsOverrideIt(t *testing.T) {
	inWorkFolder(t, map[string]string{
		"saved.csv": "from,to,forward,reverse,none,expert\nrain,mud,0.8,0.1,0.1,Surveyor\n",
		"other.csv": "from,to,forward,reverse,none\nmud,rain,0.9,0.05,0.05\n",
	})
	const parts = "learn chain.csv --json --beliefs saved.csv --search hc --score bdeu --iss 4 --seed 7 "
	for _, flags := range []string{"", "--seed 1", "--score bic --iss 0", "--search average", "--beliefs other.csv"} {
		if got, want := output(t, "learn version1.credence --json "+flags), output(t, parts+flags); got != want {
			t.Errorf("with %q got\n%s\nwant\n%s", flags, got, want)
		}
	}
}
