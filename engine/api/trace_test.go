package api_test

import (
	"maps"
	"slices"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestATraceReplaysToTheLearnedGraph(t *testing.T) {
	cycle := []api.Belief{likely("a", "c"), likely("c", "d"), likely("d", "a")}
	kinds := map[string]bool{}
	for _, search := range []string{"hc", "tabu", "is-hc"} {
		e, r := newEngine(), api.LearnRequest{
			Data: collider(200), Knowledge: api.Knowledge{Beliefs: cycle},
			Settings: api.Settings{Search: search}, Start: []api.Arc{{From: "g", To: "a"}},
		}
		trace, err := call[api.Trace](t.Context(), e, "trace", r)
		testkit.OK(t, err)
		graph := map[api.Arc]bool{}
		for i, step := range trace.Steps {
			kinds[step.Kind] = true
			for _, arc := range step.Removed {
				delete(graph, arc)
			}
			for _, arc := range step.Added {
				graph[arc] = true
			}
			if i+1 < len(trace.Steps) && trace.Steps[i+1].Kind == "repair" {
				continue
			}
			fresh, err := e.Score(t.Context(), api.ScoreRequest{LearnRequest: r, Arcs: slices.Collect(maps.Keys(graph))})
			testkit.OK(t, err)
			if !testkit.Near(step.Score.Total, fresh.Score.Total, 1e-9) {
				t.Fatalf("%s, step %d: logged %v, but its graph scores %v", search, i, step.Score, fresh.Score)
			}
			if search == "hc" && step.Move != nil && step.RunnersUp[0].Change.Total > step.Change.Total+1e-9 {
				t.Errorf("step %d passed over a better move", i)
			}
		}
		learned := learn(t, e, r).Arcs
		if hamming(learned, slices.Collect(maps.Keys(graph))) > 0 || spell(trace.Arcs) != spell(learned) {
			t.Errorf("%s: the replay ends at %v, but Learn gives %s", search, graph, spell(learned))
		}
	}
	if len(kinds) != 5 {
		t.Errorf("saw only the kinds %v", kinds)
	}
}
