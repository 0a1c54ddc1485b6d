package blueprint

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"credence/engine/internal/base/fault"
)

func TestARowIsJudgedAsTyped(t *testing.T) {
	cells := func(row string) []string { return strings.Split(row, ";") }
	for _, row := range []string{"0.25;0,25;25 %;1/4", "1/3;1/3;1/3", "0.1;0.2;0.7", "1;0"} {
		if _, flaw := readRow(cells(row)); flaw != nil {
			t.Errorf("%s: %+v", row, flaw)
		}
	}
	for row, want := range map[string]Flaw{
		"0.9;":    {Text: "has a blank cell", Sum: "0.9", Filled: cells("0.9;0.1")},
		";1/4":    {Text: "has a blank cell", Sum: "0.25", Filled: cells("0.75;1/4")},
		"1;;":     {Text: "has blank cells", Sum: "1"},
		";":       {Text: "is blank"},
		"0.2;0.6": {Text: "sums to 0.8, not 1", Sum: "0.8", Filled: cells("0.2;0.8"), Rescaled: cells("0.25;0.75")},
		"30;70":   {Text: "sums to 100, not 1", Sum: "100", Rescaled: cells("0.3;0.7")},
		"0;0":     {Text: "sums to 0, not 1", Sum: "0", Filled: cells("0;1")},
		"0.333;0.333;0.333": {
			Text: "sums to 0.999, not 1", Sum: "0.999", Filled: cells("0.333;0.333;0.334"),
			Rescaled: cells("0.333333333333;0.333333333333;0.333333333333"),
		},
	} {
		if _, flaw := readRow(cells(row)); !reflect.DeepEqual(flaw, &want) {
			t.Errorf("%s: got %+v, want %+v", row, flaw, want)
		}
		for _, mended := range [][]string{want.Filled, want.Rescaled} {
			if _, flaw := readRow(mended); mended != nil && flaw != nil {
				t.Errorf("%s, mended to %v: %+v", row, mended, flaw)
			}
		}
	}
	for _, text := range []string{"-0.1", "NaN", "Inf", "1/0", "0/0", "half", "1/2/3", "%", "1/"} {
		if _, flaw := readRow([]string{text, "1"}); flaw == nil || !strings.Contains(flaw.Text, "no probability") {
			t.Errorf("%s: %+v", text, flaw)
		}
	}
}

func garden() []Node {
	half, two := []string{"0.5", "0.5"}, []string{"yes", "no"}
	return []Node{
		{"rain", two, []string{}, [][]string{half}},
		{"hose", two, []string{}, [][]string{half}},
		{"wet", two, []string{"rain", "hose"}, [][]string{half, {"0.9", "0.1"}, half, half}},
	}
}

func TestANetworkComesBackAsTypedAndAFlawNamesItsRow(t *testing.T) {
	nodes := garden()
	net, flaws, err := Build(nodes)
	if err != nil || flaws != nil {
		t.Fatal(err, flaws)
	}
	if back, err := Of(net); err != nil || !reflect.DeepEqual(back, nodes) {
		t.Errorf("got %v, %v", back, err)
	}
	nodes[2].Rows[1][1] = "0.2"
	const want = "The row P(wet | rain = yes, hose = no) sums to 1.1, not 1."
	if _, flaws, _ := Build(nodes); len(flaws) != 1 || flaws[0].Text != want || flaws[0].Row != 1 {
		t.Errorf("got %+v", flaws)
	}
}

func TestABadStructureIsRefused(t *testing.T) {
	for want, spoil := range map[string]func([]Node){
		"make a cycle":     func(n []Node) { n[0].Parents, n[0].Rows = []string{"wet"}, n[2].Rows[:2] },
		"Another variable": func(n []Node) { n[1].Name = "rain" },
		"Another state":    func(n []Node) { n[1].States = []string{"a", "a"} },
		"needs a name":     func(n []Node) { n[2].Name = "" },
		"other variables":  func(n []Node) { n[0].Parents = []string{"rain"} },
		"does not fit":     func(n []Node) { n[2].Rows = n[2].Rows[1:] },
	} {
		nodes := garden()
		spoil(nodes)
		_, _, err := Build(nodes)
		refusal, _ := errors.AsType[*fault.Error](err)
		if refusal == nil || !strings.Contains(refusal.Message, want) || (len(refusal.Arcs) == 2) != (want == "make a cycle") {
			t.Errorf("%s: got %+v", want, err)
		}
	}
}
