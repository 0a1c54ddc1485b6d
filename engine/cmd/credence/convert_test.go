package main

import (
	"os"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestAConvertedNetworkSamplesAndScoresAlike(t *testing.T) {
	inWorkFolder(t, map[string]string{"farm.bif": cropNetwork})
	output(t, "convert farm.bif farm.dagitty")
	for _, name := range []string{"farm.net", "farm.xdsl", "farm.xml"} {
		output(t, "convert farm.bif "+name)
		if output(t, "sample "+name) != output(t, "sample farm.bif") {
			t.Errorf("%s gives another sample", name)
		}
	}
	if output(t, "score score.csv --network farm.dagitty") != output(t, "score score.csv --network farm.bif") {
		t.Error("the graph alone gives another score")
	}
	for line, want := range map[string]string{
		"convert farm.dagitty x.bif": "without probabilities", "sample farm.dagitty": "without probabilities",
		"convert farm.bif x.doc": "--format", "learn chain.csv --out x.bif --format word": "“word” names no format",
	} {
		_, _, err := credence(t, line)
		testkit.Refused(t, err, want)
	}
}

func TestLearnWritesWhatItLearned(t *testing.T) {
	inWorkFolder(t, nil)
	learned := output(t, "learn chain.csv --search hc --score bic --out chain.net")
	scored := output(t, "score chain.csv --score bic --network chain.net")
	if !strings.HasSuffix(learned, scored) {
		t.Errorf("the file scores\n%s\nafter\n%s", scored, learned)
	}
}

func TestASingleStateIsNotedWherePeersFailOnIt(t *testing.T) {
	inWorkFolder(t, map[string]string{"site.bif": `network site {}
		variable farm { type discrete [1] { north }; } probability (farm) { table 1; }
		variable rain { type discrete [2] { no, yes }; } probability (rain) { table 0.5, 0.5; }`})
	for name, noted := range map[string]bool{"x.bif": true, "x.net": true, "x.xml": false, "x.dot": false} {
		_, notes, err := credence(t, "convert site.bif "+name)
		testkit.OK(t, err)
		if strings.Contains(notes, "“farm” has a single state") != noted || strings.Contains(notes, "rain") {
			t.Errorf("%s comes with the notes %q", name, notes)
		}
	}
}

func TestADiagramServesAsBeliefs(t *testing.T) {
	inWorkFolder(t, map[string]string{
		"t.csv":     "x,y\n" + strings.Repeat("0,0\n1,1\n0,0\n1,1\n0,1\n", 9),
		"g.dagitty": "dag { y -> x U [latent] U -> {x y} }",
	})
	if learned := output(t, "learn t.csv --beliefs g.dagitty --out out.dagitty"); !strings.Contains(learned, "y → x") {
		t.Errorf("learned\n%s", learned)
	}
	written, err := os.ReadFile("out.dagitty")
	testkit.OK(t, err)
	if !strings.Contains(string(written), `"x" <-> "y"`) {
		t.Errorf("wrote\n%s", written)
	}
}
