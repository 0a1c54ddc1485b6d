package infer_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
	"credence/engine/internal/peer"
	"credence/engine/internal/testkit"
)

type reference struct {
	Queries map[string][]struct {
		Evidence   map[string]string
		Impossible bool
		PEvidence  float64 `json:"p_evidence"`
		Posteriors map[string]map[string]float64
	}
	KL []struct {
		Network, Sample, Method string
		Arcs                    [][2]string
		KL                      float64
	}
}

func sharedNetwork(t *testing.T, name string) (*network.Network, []string) {
	net, err := netfile.ReadBIF(testkit.SharedText(t, "networks/"+name+".bif"))
	testkit.OK(t, err)
	return net, dataset.Names(net.Variables())
}

func TestPosteriorsMatchPyAgrum(t *testing.T) {
	for name, queries := range testkit.SharedJSON[reference](t, "reference/inference.json").Queries {
		net, names := sharedNetwork(t, name)
		for i, want := range queries {
			evidence := infer.Evidence{}
			for variable, state := range want.Evidence {
				v := slices.Index(names, variable)
				evidence[v] = slices.Index(net.Nodes[v].States, state)
			}
			got, err := infer.NewSolver(net).Marginals(t.Context(), evidence, nil)
			if want.Impossible {
				if !errors.Is(err, infer.ErrImpossible) {
					t.Errorf("%s %d: got %v, want ErrImpossible", name, i, err)
				}
				continue
			}
			testkit.OK(t, err)
			if !testkit.Near(got.LogEvidence, math.Log(want.PEvidence), 1e-12) {
				t.Errorf("%s %d: P(evidence) is %v, want %v", name, i, math.Exp(got.LogEvidence), want.PEvidence)
			}
			for variable, posterior := range want.Posteriors {
				v := slices.Index(names, variable)
				for s, state := range net.Nodes[v].States {
					if !testkit.Near(got.Marginals[v][s], posterior[state], 1e-12) {
						t.Errorf("%s %d: P(%s = %s) is %v, want %v", name, i, variable, state, got.Marginals[v][s], posterior[state])
					}
				}
			}
		}
	}
}

func TestKLMatchesTheReference(t *testing.T) {
	for _, want := range testkit.SharedJSON[reference](t, "reference/inference.json").KL {
		if want.Method != "bdeu_1" {
			continue
		}
		net, names := sharedNetwork(t, want.Network)
		data, err := peer.Read(strings.NewReader(testkit.SharedText(t, "reference/samples/"+want.Sample+".csv")))
		testkit.OK(t, err)
		data, err = peer.Recode(data, net.Variables())
		testkit.OK(t, err)
		fitted, err := fit.Network(data, testkit.Graph(names, want.Arcs), 1)
		testkit.OK(t, err)
		got, err := infer.NewTruth(net).KL(fitted)
		testkit.OK(t, err)
		if !testkit.Near(got, want.KL, 1e-12) {
			t.Errorf("%s: KL is %v, want %v", want.Sample, got, want.KL)
		}
	}
}
