package main

import (
	"strings"
	"testing"

	"credence/engine/internal/lab/example"
	"credence/engine/internal/testkit"
)

func TestTheTextSaysHowMuchLater(t *testing.T) {
	beans, err := example.Open("beans")
	testkit.OK(t, err)
	inWorkFolder(t, map[string]string{"beans.csv": beans.CSV, "loop.csv": "from,to,lag\nAphids,Ladybirds,1\nLadybirds,Aphids,1\n"})
	for command, wanted := range map[string][]string{
		"learn beans.csv --beliefs loop.csv":          {"New leaves → Aphids, 2 weeks later", "Ladybirds, Aphids, 1 week later: supported"},
		"effect beans.csv --of Aphids --on Ladybirds": {"While Aphids is held at", "at once:", "after 1 week:", "after 12 weeks:"},
	} {
		text := output(t, command)
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("%q is missing from\n%s", want, text)
			}
		}
	}
}
