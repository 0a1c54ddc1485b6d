package belieffile

import (
	"cmp"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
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
		case g.Network != nil && slices.Contains(g.selected, theirs) && !slices.Contains(variables.List, name): // it needs no column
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
	taken.Beliefs = lists.Map(stance.beliefs(claims), func(b Belief) Belief { return said.onto(b).folded().asWritten() })
	if stance.Forbid {
		return taken
	}
	confounded, selectedBy := g.unseen(ours)
	for _, pair := range confounded {
		if pair, found := inTable(pair); found {
			taken.Confounded = append(taken.Confounded, pair)
		}
	}
	for _, theirs := range selectedBy {
		if name := ours[theirs]; name != "" && !slices.Contains(taken.SelectedBy, name) {
			taken.SelectedBy = append(taken.SelectedBy, name)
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
