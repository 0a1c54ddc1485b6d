package belieffile

import (
	"cmp"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/graph/dag"
)

// Stance says what to make of every arc of a Graph.
type Stance struct {
	Strength float64 // the probability of each arc; the reverse and no link share the rest
	Forbid   bool    // rules the arcs out instead
	Expert   string  // holds the beliefs for which the file names no one
}

// Taken is a graph as knowledge about a table.
type Taken struct {
	Knowledge
	// Unmatched and Aside are the graph's variables that the table lacks, and those that it has set aside.
	Unmatched, Aside []string
}

// Take turns the arcs between the table's variables into beliefs. An arc that is listed both ways is a link.
func (g *Graph) Take(variables names.Index, stance Stance) Taken {
	var taken Taken
	ours := map[string]string{}
	for v, name := range g.match(slices.Concat(variables.List, variables.Aside)) {
		switch theirs := g.Variables[v]; {
		case name == "":
			taken.Unmatched = append(taken.Unmatched, theirs)
		case slices.Contains(variables.Aside, name):
			taken.Aside = append(taken.Aside, name)
		default:
			ours[theirs] = name
		}
	}
	inTable := func(arc names.Arc) (names.Arc, bool) {
		from, to := ours[arc.From], ours[arc.To]
		return names.Arc{From: from, To: to, Lag: arc.Lag}, from != "" && to != "" && from != to
	}
	var claims []claim
	said := glosses{}
	for _, c := range g.claims {
		if arc, found := inTable(c.Arc); found {
			matched := claim{arc, cmp.Or(c.expert, stance.Expert), c.kind}
			claims, said[matched] = append(claims, matched), g.glosses[c]
		}
	}
	taken.Beliefs = lists.Map(stance.beliefs(claims), func(b Belief) Belief { return said.onto(b).folded() })
	for _, pair := range g.confoundedAmong(ours) {
		if pair, found := inTable(pair); found && !stance.Forbid {
			taken.Confounded = append(taken.Confounded, pair)
		}
	}
	return taken
}

// match gives each of the graph's variables its column, or "". A list may spell one variable in several ways.
func (g *Graph) match(columns []string) []string {
	if g.Network == nil {
		return names.MatchEach(g.Variables, columns)
	}
	return names.Match(g.Variables, columns)
}

// confoundedAmong returns the pairs that the file states and, in a network, those that its unmeasured variables imply.
// A name in a list that the table lacks is more likely a slip.
func (g *Graph) confoundedAmong(measured map[string]string) []names.Arc {
	if g.Network == nil {
		return g.confounded
	}
	unmeasured := dag.NewSet(len(g.Variables))
	for v, name := range g.Variables {
		if measured[name] == "" {
			unmeasured.Add(v)
		}
	}
	_, pairs := g.Network.Graph().Project(g.Network.Confounded, unmeasured)
	return names.List(g.Variables).Arcs(pairs...)
}

// beliefs returns one belief for each expert and pair.
func (s Stance) beliefs(claims []claim) (beliefs []Belief) {
	pending := map[claim]bool{}
	for _, c := range claims {
		pending[c] = true
	}
	doubt := (1 - s.Strength) / 2
	for _, c := range claims {
		switch both := pending[c.reversed()]; {
		case !pending[c]:
		case s.Forbid:
			beliefs = append(beliefs, forbidding(c, both))
		case both:
			beliefs = append(beliefs, c.believed((1-doubt)/2, (1-doubt)/2, doubt))
		default:
			beliefs = append(beliefs, c.believed(s.Strength, doubt, doubt))
		}
		pending[c], pending[c.reversed()] = false, false
	}
	return beliefs
}

// forbidding rules out an arc, and perhaps its reverse. It is even among what is still allowed.
func forbidding(c claim, bothWays bool) Belief {
	if bothWays {
		return c.believed(0, 0, 1)
	}
	return c.believed(0, 0.5, 0.5)
}
