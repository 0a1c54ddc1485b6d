package api_test

import (
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// blanked empties a random share of the cells of a plain CSV text.
func blanked(text string, share float64, seed int) string {
	random, lines := testkit.Seeded(seed), strings.Fields(text)
	for i, line := range lines[1:] {
		cells := strings.Split(line, ",")
		for c := range cells {
			if random.Float64() < share {
				cells[c] = ""
			}
		}
		lines[i+1] = strings.Join(cells, ",")
	}
	return strings.Join(lines, "\n")
}

func hamming(learned []api.LearnedArc, truth []api.Arc) int {
	differs := map[api.Arc]bool{}
	for _, arc := range truth {
		differs[arc] = true
	}
	for _, arc := range learned {
		if !differs[api.Arc{From: arc.To, To: arc.From}] {
			differs[arc.Arc] = !differs[arc.Arc]
		}
	}
	distance := 0
	for _, wrong := range differs {
		if wrong {
			distance++
		}
	}
	return distance
}

func TestModellingMissingCellsBeatsBothAlternatives(t *testing.T) {
	t.Parallel()
	table := testkit.SharedText(t, "reference/samples/alarm-1000.csv")
	truth, err := newEngine().ReadArcs(t.Context(), api.GraphFile{File: file("alarm.bif", testkit.SharedText(t, "networks/alarm.bif"))})
	testkit.OK(t, err)
	// At 20%, hardly a row is complete, so there is no dropping to compare with.
	for share, rivals := range map[float64][]string{0.05: {"state", "drop"}, 0.2: {"state"}} {
		distance := func(mode string) int {
			data := api.Data{File: file("alarm.csv", blanked(table, share, 0)), Recipe: &api.Recipe{Missing: mode}}
			return hamming(learn(t, newEngine(), api.LearnRequest{Data: data}).Arcs, truth)
		}
		modelled := distance("model")
		for _, rival := range rivals {
			other := distance(rival)
			if t.Logf("%.0f%% missing: Hamming %d, and %d with %s", 100*share, modelled, other, rival); modelled >= other {
				t.Fail()
			}
		}
	}
}

func TestEverySearchCopesWithMissingCells(t *testing.T) {
	choices, err := newEngine().Choices(t.Context(), struct{}{})
	testkit.OK(t, err)
	data := api.Data{File: file("gaps.csv", blanked(collider(1000).File.ID, 0.3, 2))}
	for _, search := range choices.Searches {
		belief := likely("f", "e")
		if slices.Contains(search.Ignores, "prior") { // only a certainty gives it the direction
			belief = api.Belief{From: "f", To: "e", Forward: 1}
		}
		result := learn(t, newEngine(), api.LearnRequest{
			Data: data, Settings: api.Settings{Search: search.Name},
			Knowledge: api.Knowledge{Beliefs: []api.Belief{belief}, Tiers: [][]string{{"a", "b", "f"}, {"c"}, {"d"}}},
		})
		want := []api.Arc{{From: "a", To: "c"}, {From: "b", To: "c"}, {From: "c", To: "d"}, {From: "f", To: "e"}}
		if hamming(result.Arcs, want) > 0 {
			t.Errorf("%s: got %s", search.Name, spell(result.Arcs))
		}
	}
}
