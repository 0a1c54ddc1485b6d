package main

import (
	"strings"
	"testing"
)

func TestCopiesAndIndicatorsStayOnlyIfNamed(t *testing.T) {
	inWorkFolder(t, map[string]string{
		"a.csv":     "rain,wet,soil_clay,soil_loam\n" + strings.Repeat("0,0,1,0\n1,1,0,1\n0,0,0,0\n1,1,1,0\n0,0,0,1\n1,1,0,0\n", 70),
		"copy.csv":  "from,to,forward,reverse,none\nWET,soil,0.8,0.1,0.1\n",
		"tiers.csv": "variable,tier\nsoil_clay,1\nrain,2\n",
		"arcs.csv":  "from,to\nwet,soil_loam\n",
	})
	for flags, want := range map[string]string{
		"":                             "2 variables",
		"--beliefs copy.csv":           "3 variables",
		"--tiers tiers.csv":            "3 variables",
		"--include wet":                "3 variables",
		"--search k2 --order wet,rain": "3 variables",
		"--condense=false":             "4 variables",
	} {
		if got := output(t, "learn a.csv "+flags); !strings.Contains(got, want) {
			t.Errorf("%q: %q is missing from\n%s", flags, want, got)
		}
	}
	if got, want := output(t, "score a.csv --network arcs.csv"), output(t, "score a.csv --network arcs.csv --condense=false"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
