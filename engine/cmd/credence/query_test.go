package main

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestQueryTellsSeeingFromDoing(t *testing.T) {
	inWorkFolder(t, map[string]string{"crop.bif": cropNetwork})
	for flag, want := range map[string][2]float64{"--given": {0.55, 8.0 / 11}, "--do": {1, 0.5}} {
		var got struct {
			EvidenceProbability float64
			Posteriors          map[string]map[string]float64
		}
		testkit.OK(t, json.Unmarshal([]byte(output(t, "query crop.bif --json "+flag+" crop=good")), &got))
		if !testkit.Near(got.EvidenceProbability, want[0], 1e-12) || !testkit.Near(got.Posteriors["soil"]["wet"], want[1], 1e-12) {
			t.Errorf("%s: got %v, want %v", flag, got, want)
		}
	}
	if got := output(t, "query crop.bif --do crop=good"); !strings.Contains(got, "Cut: soil → crop") || !strings.Contains(got, "1.000000  (was 0.550000)  good") {
		t.Errorf("got\n%s", got)
	}
	_, _, err := credence(t, "query crop.bif --given crop")
	testkit.Refused(t, err, "VAR=STATE")
}

func TestNamesAndStatesMayHoldAnEqualsSign(t *testing.T) {
	variables := []api.Variable{{Name: "a", States: []string{">=5", "b=c"}}, {Name: "a=b", States: []string{"d"}}}
	got, err := assignments([]string{"a=>=5", "a=b=c", "a=b=d", "a=b=typo", "typo=x=y"}, variables)
	testkit.OK(t, err)
	var pairs [][2]string
	for _, a := range got {
		pairs = append(pairs, [2]string{a.Variable, a.State})
	}
	if want := [][2]string{{"a", ">=5"}, {"a", "b=c"}, {"a=b", "d"}, {"a=b", "typo"}, {"typo", "x=y"}}; !reflect.DeepEqual(pairs, want) {
		t.Errorf("got %v, want %v", pairs, want)
	}
}

func TestQueryRanksWhatToObserveNext(t *testing.T) {
	inWorkFolder(t, map[string]string{"crop.bif": cropNetwork})
	var got struct{ Ranking api.Ranking }
	testkit.OK(t, json.Unmarshal([]byte(output(t, "query crop.bif --json --about soil")), &got))
	entropy := func(p float64) float64 { return -p*math.Log2(p) - (1-p)*math.Log2(1-p) }
	want := entropy(0.55) - (entropy(0.8)+entropy(0.3))/2
	if best := got.Ranking.Candidates[0]; best.Name != "crop" || !testkit.Near(best.Bits, want, 1e-12) {
		t.Errorf("got %+v, want %v bits", best, want)
	}
	if got := output(t, "query crop.bif --about soil"); !strings.Contains(got, "19.1%  0.191165 bits  crop") {
		t.Errorf("got\n%s", got)
	}
}
