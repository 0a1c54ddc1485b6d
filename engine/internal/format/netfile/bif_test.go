package netfile_test

import (
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/format/netfile"
	"credence/engine/internal/testkit"
)

func TestBenchmarkNetworksLoad(t *testing.T) {
	// Nodes, arcs and free parameters, as bnlearn 5.1 counts them.
	for name, want := range map[string][3]int{
		"asia": {8, 8, 18}, "cancer": {5, 4, 10}, "earthquake": {5, 4, 10}, "survey": {6, 6, 21}, "sachs": {11, 17, 178},
		"child": {20, 25, 230}, "insurance": {27, 52, 1008}, "water": {32, 66, 10083}, "alarm": {37, 46, 509},
		"barley": {48, 84, 114005}, "hailfinder": {56, 66, 2656}, "hepar2": {70, 123, 1453}, "win95pts": {76, 112, 574},
		"andes": {223, 338, 1157}, "pigs": {441, 592, 5618},
	} {
		t.Run(name, func(t *testing.T) {
			net, err := netfile.ReadBIF(testkit.SharedText(t, "networks/"+name+".bif"))
			testkit.OK(t, err)
			parameters := 0
			for _, node := range net.Nodes {
				parameters += len(node.Table) - len(node.Table)/len(node.States)
			}
			if got := [3]int{len(net.Nodes), len(net.Graph().Arcs()), parameters}; got != want {
				t.Errorf("nodes, arcs and parameters are %v, want %v", got, want)
			}
		})
	}
}

const garden = `network garden {} // one line of comment
variable soil { type discrete [ 2 ] { wet, dry }; }
variable sun { type discrete [ 3 ] { <5, "5 to 9", 10+ }; }
variable crop { type discrete [ 2 ] { good, poor }; }
probability ( soil ) { table 0.25, 0.75; }
probability ( sun ) { table 0.333, 0.333, 0.333; }
probability ( crop | sun, soil ) {
  (<5, wet) 0.1, 0.9; ("5 to 9", wet) 0.3, 0.7; (10+, wet) 0.5, 0.5;
  (<5, dry) 0.2, 0.8; ("5 to 9", dry) 0.4, 0.6; (10+, dry) 0.6, 0.4;
}`

func TestRowsGoByLabelAndSumToOne(t *testing.T) {
	net, err := netfile.ReadBIF(garden)
	testkit.OK(t, err)
	for v, want := range [][]float64{
		{0.25, 0.75}, {1.0 / 3, 1.0 / 3, 1.0 / 3}, {0.1, 0.9, 0.2, 0.8, 0.3, 0.7, 0.4, 0.6, 0.5, 0.5, 0.6, 0.4},
	} {
		if node := net.Nodes[v]; !floats.EqualApprox(node.Table, want, 1e-12) {
			t.Errorf("%s has %v, want %v", node.Name, node.Table, want)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range []struct{ old, edited, want string }{
		{garden, "", "no variables"},
		{"variable crop", "variable soil", "line 4: “soil” is declared twice"},
		{"( soil )", "( sand )", "line 5: “sand” is not a declared variable"},
		{"0.25, 0.75", "0.25, 0.25", "“soil” sums to 0.5"},
		{"0.25, 0.75", "-1, 2", "line 5: “-1” is not a probability"},
		{"0.25, 0.75", "1", "line 5: “soil” needs 2 numbers"},
		{"(<5, dry)", "(<5, damp)", "line 9: “damp” is not a state of “soil”"},
		{"probability ( soil ) { table 0.25, 0.75; }", "", "“soil” has no table"},
		{"( soil ) { table", "( soil | crop ) { (good) 1, 0; (poor)", "its own ancestor"},
	} {
		_, err := netfile.ReadBIF(strings.Replace(garden, c.old, c.edited, 1))
		testkit.Refused(t, err, c.want)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	for end := range len(garden) {
		if _, err := netfile.ReadBIF(garden[:end]); err == nil {
			t.Errorf("accepted %q", garden[:end])
		}
	}
}
