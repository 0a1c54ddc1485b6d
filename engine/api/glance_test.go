package api_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/testkit"
)

// couples has numbers in which each odd column follows the one before it, and a gap in every twentieth row of the first.
func couples(columns, rows int) api.LearnRequest {
	random, cells := rand.New(rand.NewPCG(1, 0)), make([]string, columns)
	for v := range cells {
		cells[v] = fmt.Sprintf("v%03d", v)
	}
	lines := []string{strings.Join(cells, ",")}
	for row := range rows {
		for v := 0; v < columns; v += 2 {
			x := random.NormFloat64()
			cells[v], cells[v+1] = fmt.Sprintf("%.3f", x), fmt.Sprintf("%.3f", x+random.NormFloat64()/2)
		}
		if row%20 == 0 {
			cells[0] = ""
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return api.LearnRequest{Data: api.Data{File: file("couples.csv", strings.Join(lines, "\n"))}}
}

func glance(t *testing.T, e *api.Engine, r api.GlanceRequest) []api.LikelyArc {
	t.Helper()
	g, err := call[api.Glance](t.Context(), e, "glance", r)
	testkit.OK(t, err)
	return g.Arcs
}

func likelyLink(arcs []api.LikelyArc, a, b string) (link api.LikelyArc) {
	if i := slices.IndexFunc(arcs, func(l api.LikelyArc) bool { return l.From == a && l.To == b || l.From == b && l.To == a }); i >= 0 {
		return arcs[i]
	}
	return link
}

func TestGlanceFindsStrongLinksAndClaimsNoDirection(t *testing.T) {
	for _, columns := range []int{6, 200} {
		arcs := glance(t, newEngine(), api.GlanceRequest{LearnRequest: couples(columns, 60)})
		for v := 0; v < columns; v += 2 {
			if link := likelyLink(arcs, fmt.Sprintf("v%03d", v), fmt.Sprintf("v%03d", v+1)); link.Probability < 0.9 || link.Oriented {
				t.Errorf("of %d columns, %d and the next have %+v", columns, v, link)
			}
		}
		if len(arcs) > columns*2/3 {
			t.Errorf("%d links among %d columns, which have %d", len(arcs), columns, columns/2)
		}
	}
}

func TestGlanceForetellsAnEditAndLeavesTheResultAlone(t *testing.T) {
	e, before := newEngine(), couples(6, 60)
	glance(t, e, api.GlanceRequest{LearnRequest: before})
	shown := learn(t, e, before)
	earlier := &api.EarlierResult{Arcs: lists.Map(slices.Concat(shown.Arcs, shown.Weaker), func(a api.LearnedArc) api.LikelyArc {
		return api.LikelyArc{Arc: a.Arc, Probability: a.Probability}
	})}
	for _, b := range []api.Belief{likely("v003", "v002"), likely("v002", "v004"), {From: "v002", To: "v004", Forward: 1}, {From: "v000", To: "v001", None: 1}} {
		after := before
		after.Knowledge.Beliefs = []api.Belief{b}
		revised, result := glance(t, e, api.GlanceRequest{LearnRequest: after, Earlier: earlier}), learn(t, e, after)
		pair := result.Pairs[slices.IndexFunc(result.Pairs, func(p api.Pair) bool { return p.Arc == api.Arc{From: min(b.From, b.To), To: max(b.From, b.To)} })]
		if len(revised) != 1 || math.Abs(likelyLink(revised, b.From, b.To).Probability-(1-pair.None)) > 0.15 {
			t.Fatalf("%+v was foretold as %+v, and gave %+v", b, revised, pair)
		}
		if b.Forward > 0 && (revised[0].From != b.From || !revised[0].Oriented) {
			t.Errorf("%+v was drawn as %+v", b, revised[0])
		}
		if plain := learn(t, newEngine(), after); !reflect.DeepEqual(result.Pairs, plain.Pairs) {
			t.Errorf("with %+v, glances changed the result", b)
		}
	}
}
