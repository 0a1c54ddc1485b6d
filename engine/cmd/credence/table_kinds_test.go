package main

import (
	"strings"
	"testing"
)

func TestFlagsNameCountsAndInterventions(t *testing.T) {
	inWorkFolder(t, map[string]string{"a.csv": "a,b,set,Freq\nx,u,,90\nx,v,,10\ny,u,,10\ny,v,,90\nx,u,b,50\nx,v,b,50\ny,u,b,50\ny,v,b,50\n"})
	for flags, want := range map[string]string{
		"":                                  "400 cases, 3 variables",
		"--counts=":                         "8 rows, 4 variables",
		"--interventions set --counts Freq": "  a → b  >99%, data",
	} {
		if got := output(t, "learn a.csv "+flags); !strings.Contains(got, want) {
			t.Errorf("%q: %q is missing from\n%s", flags, want, got)
		}
	}
}

func TestOnlyAHardRuleIsPrintedAsCertain(t *testing.T) {
	inWorkFolder(t, map[string]string{
		"a.csv":      "a,b\n" + strings.Repeat("x,u\nx,u\ny,v\ny,v\ny,u\n", 100),
		"likely.csv": "from,to,prob\na,b,0.99\n",
		"must.csv":   "from,to,prob\na,b,1\n",
	})
	for beliefs, want := range map[string]string{"likely.csv": "  >99%, ", "must.csv": "  100%, "} {
		if got := output(t, "learn a.csv --beliefs "+beliefs); !strings.Contains(got, want) {
			t.Errorf("%s: %q is missing from\n%s", beliefs, want, got)
		}
	}
}

func TestFlagsOrderAColumn(t *testing.T) {
	inWorkFolder(t, map[string]string{"a.csv": "light,level\n" + strings.Repeat("red,low\namber,high\ngreen,medium\nred,high\n", 3)})
	output(t, "learn a.csv --ordered light=green;amber;red --categories level --out a.bif")
	got := output(t, "query a.bif")
	if strings.Index(got, "green") > strings.Index(got, "amber") || strings.Index(got, "high") > strings.Index(got, "low") {
		t.Errorf("the states are out of order:\n%s", got)
	}
}
