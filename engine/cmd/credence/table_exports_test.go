package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func amongExports(t *testing.T, files map[string]string) {
	exports, err := os.OpenRoot("testdata/exports")
	testkit.OK(t, err)
	inWorkFolder(t, files)
	testkit.OK(t, os.CopyFS(".", exports.FS()))
	testkit.OK(t, exports.Close())
}

func TestExportsAreReadAsTheyAre(t *testing.T) {
	amongExports(t, nil)
	for line, want := range map[string]struct {
		rows int
		note string
	}{
		"qualtrics.csv":                          {120, "goes on to line 3"},
		"qualtrics.csv --header-rows 4":          {119, ""},
		"qualtrics.csv --second-header":          {121, ""},
		"logger.dat --search hc":                 {30, "goes on to line 4"},
		"logger.dat --search hc --header-rows 3": {30, "starts on line 2"},
		"counts-with-gap.csv":                    {1009, "“Freq” is taken for counts"},
		"counts-appended.csv":                    {400, "“Freq” is taken for counts"},
		"how-often.csv":                          {150, "ordered answers, from “Never” to “Daily”"},
	} {
		stdout, notes, err := credence(t, "learn --json --time= "+line)
		testkit.OK(t, err)
		var got api.LearnResult
		testkit.OK(t, json.Unmarshal([]byte(stdout), &got))
		if got.Rows != want.rows || !strings.Contains(notes+stdout, want.note) {
			t.Errorf("%s gave %d rows, and\n%s", line, got.Rows, notes)
		}
		if line == "qualtrics.csv" && (len(got.Arcs) != 1 || !slices.Contains([]string{"Q1Q2", "Q2Q1"}, got.Arcs[0].From+got.Arcs[0].To)) {
			t.Errorf("the survey has the arcs %+v", got.Arcs)
		}
	}
}

func TestSeveralFilesOfBeliefsAreJoined(t *testing.T) {
	amongExports(t, map[string]string{
		"more.csv":   "from,to,prob,expert\nregion,cost,0.6,FARMER\n",
		"a.csv":      "from,to\nregion,rain\n",
		"b.csv":      "from,to\nrain,harvest\n",
		"first.csv":  "variable,tier\nregion,1\nrain,2\n",
		"second.csv": "variable,tier\ncost,1\nharvest,2\n",
	})
	known, _ := knowledgeOf(t, "farm.csv --beliefs expert-case.csv --beliefs more.csv")
	var experts []string
	for _, belief := range known.Beliefs {
		experts = append(experts, belief.Expert)
	}
	if got := strings.Join(experts, " "); got != "agronomist agronomist agronomist Farmer Farmer Farmer" {
		t.Errorf("the experts are %s", got)
	}
	if known, _ = knowledgeOf(t, "farm.csv --require a.csv --require b.csv"); spelt(known.Beliefs) != "rain→harvest 1 0 0; region→rain 1 0 0" {
		t.Errorf("required are %s", spelt(known.Beliefs))
	}
	for line, want := range map[string]string{
		"learn farm.csv --tiers first.csv --tiers second.csv":     "--tiers takes one file, and was given both first.csv and second.csv",
		"learn farm.csv --out a.bif --out b.bif":                  "--out takes one file",
		"score farm.csv --network a.csv --network b.csv":          "--network takes one file",
		"learn farm.csv --beliefs first.csv --beliefs second.csv": "Keep the tiers in one file",
	} {
		_, _, err := credence(t, line)
		testkit.Refused(t, err, want)
	}
}

func TestLabelsOrIdentifiersNameTheColumns(t *testing.T) {
	amongExports(t, map[string]string{
		"labels.dot": `digraph { 0 [label=rain]; 1 [label=harvest]; 0 -> 1 }`,
		"ids.dot":    `digraph { rain [label="Rain in May"]; harvest [label="Tonnes"]; rain -> harvest }`,
		"plain.dot":  `digraph { rain -> harvest }`,
	})
	for _, name := range []string{"labels.dot", "ids.dot"} {
		if known, _ := knowledgeOf(t, "farm.csv --beliefs "+name); spelt(known.Beliefs) != "rain→harvest 0.8 0.1 0.1" {
			t.Errorf("%s gave %s", name, spelt(known.Beliefs))
		}
		if got, want := output(t, "score farm.csv --network "+name), output(t, "score farm.csv --network plain.dot"); got != want {
			t.Errorf("%s scores\n%s\nwant\n%s", name, got, want)
		}
	}
}
