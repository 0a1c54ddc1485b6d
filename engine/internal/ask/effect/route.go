package effect

import (
	"cmp"
	"fmt"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/graph/adjust"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// Route is a way round an unmeasured cause. The protocol's EffectRoute describes the fields.
type Route struct {
	Kind     string
	Variable int
	Arcs     []dag.Arc
	Strength float64
}

const byInstrument, byFrontDoor = "instrument", "front-door"

// route is a Route with what it needs adjusted for.
type route struct {
	Route
	sets
	// excluded is the arc that must be missing, and isDenied says that the user has said that it is.
	excluded dag.Arc
	isDenied bool
}

// findRoute returns nil if there is none. A route rests on a missing arc, and an unmeasured cause imitates that very arc, so the data cannot
// show one. The user must have named the instrument, drawn the route, or denied the arc. The learned graphs may still add a path that spoils it.
func (a *analysis) findRoute() *route {
	if a.instrument != nil {
		g := a.believedGraph()
		addUnlessCyclic(g, dag.Arc{From: a.instrument.Index, To: a.cause.Index})
		return a.tryRoute(g, byInstrument, a.instrument.Index, true)
	}
	if a.isOverTime() {
		return nil
	}
	believed, shares := a.believedPaths(), a.graphs.arcShares()
	var found []*route
	learned := slices.DeleteFunc(a.graphs.typical().graph.Arcs(), func(arc dag.Arc) bool { return shares[arc] < agreedShare })
	for v := range a.data.Present() {
		for kind, isDrawn := range map[string]bool{
			byInstrument: believed.Leads(v, a.cause.Index),
			byFrontDoor:  believed.Leads(a.cause.Index, v) && believed.Leads(v, a.outcome.Index),
		} {
			excluded := a.excludedArc(kind, v)
			if isDenied := a.denies(excluded); a.places[v] != inQuestion && a.variable(v).Varies() && (isDrawn || isDenied) {
				found = append(found, a.tryRoute(a.believedWith(learned, excluded), kind, v, isDenied))
			}
		}
	}
	if found = slices.DeleteFunc(found, func(r *route) bool { return r == nil }); len(found) == 0 {
		return nil
	}
	// The choice looks at the missing arc alone. Taking the strongest instrument would make it seem stronger than it is.
	return slices.MinFunc(found, func(r, other *route) int {
		return cmp.Or(cmp.Compare(indicator(other.isDenied), indicator(r.isDenied)), cmp.Compare(shares[r.excluded], shares[other.excluded]))
	})
}

func (a *analysis) excludedArc(kind string, v int) dag.Arc {
	if kind == byFrontDoor {
		v = a.cause.Index
	}
	return dag.Arc{From: v, To: a.outcome.Index}
}

// denies reports whether some expert holds that two variables have no direct link, or rules the arc out.
func (a *analysis) denies(arc dag.Arc) bool {
	k := a.task.Knowledge
	return k.TiersAllow(arc.From, arc.To) && !k.MayCause(arc.From, arc.To) || slices.ContainsFunc(k.Beliefs, func(b belief.Belief) bool {
		return (b.Pair == arc || b.Pair == arc.Reversed()) && b.P.Likeliest() == belief.None
	})
}

// believedWith adds some learned arcs, but for one, to the believed arrows.
func (a *analysis) believedWith(learned []dag.Arc, excluded dag.Arc) *dag.Graph {
	g := a.believedGraph()
	addUnlessCyclic(g, slices.DeleteFunc(slices.Clone(learned), func(arc dag.Arc) bool { return arc == excluded || arc == excluded.Reversed() })...)
	return g
}

// tryRoute returns nil if the graph has no such route, or only by adjusting for something that comes after the cause.
func (a *analysis) tryRoute(g *dag.Graph, kind string, v int, isDenied bool) *route {
	g = withEffect(g, a.cause.Index, a.outcome.Index)
	problem := adjust.New(g, a.unseen(), a.cause.Index, a.outcome.Index)
	find, ends, wrongPlace := problem.Instrument, dag.Arc{From: v, To: a.cause.Index}, after
	if kind == byFrontDoor {
		find, ends, wrongPlace = problem.FrontDoor, dag.Arc{From: a.cause.Index, To: a.outcome.Index}, before
	}
	works := a.places[v] != wrongPlace
	r := &route{Route: Route{Kind: kind, Variable: v}, excluded: a.excludedArc(kind, v), isDenied: isDenied}
	r.sets = a.changed(func(wanted []int) []int {
		given, ok := find(v, wanted)
		works = works && ok && !slices.ContainsFunc(given, func(w int) bool { return a.places[w] == after })
		return given
	})
	if !works {
		return nil
	}
	r.Arcs, _, _ = adjust.New(g, adjust.Unseen{}, ends.From, ends.To).Paths()
	return r
}

// answerByRoute gives no interval if an instrument is too weak for one.
func (a *analysis) answerByRoute(e *Effect) (err error) {
	if a.among != nil || a.through != nil {
		return fault.New("Only %s identifies this effect, and it cannot split it by subgroup or by mediator. "+
			"Ask for the whole effect, or measure what drives both “%s” and “%s”.", a.routeName(), a.cause.Name, a.outcome.Name)
	}
	if e.AdjustFor, e.Route = a.likeliest, &a.route.Route; a.route.Kind == byFrontDoor {
		err = a.answerByFrontDoor(e)
	} else {
		err = a.answerByInstrument(e)
	}
	if err != nil || e.Interval == nil {
		return err
	}
	e.Outcomes, e.Ratio = a.alongLine(*e.Interval)
	e.Text, e.Cautions = a.sentence(*e.Interval), slices.Concat(a.censoringCautions(), a.wildCautions(), e.Cautions, a.routeCautions(), a.runCautions())
	return nil
}

func (a *analysis) routeName() string {
	if a.route.Kind == byFrontDoor {
		return "the front door through " + a.task.Names.List[a.route.Variable]
	}
	return "the instrument " + a.task.Names.List[a.route.Variable]
}

// routeAssumption says what the route adds to the usual assumptions.
func (a *analysis) routeAssumption() string {
	name := a.task.Names.List[a.route.Variable]
	if a.route.Kind == byFrontDoor {
		return fmt.Sprintf("%s acts on %s only through %s", a.cause.Name, a.outcome.Name, name)
	}
	return fmt.Sprintf("%s acts on %s only through %s", name, a.outcome.Name, a.cause.Name)
}

func (a *analysis) routeCautions() []Caution {
	if a.route.isDenied {
		return nil
	}
	names := a.task.Names.Of([]int{a.route.excluded.From, a.route.excluded.To})
	return []Caution{{"instrument", fmt.Sprintf("No arrow is drawn from %s to %s, so this takes it that %s. The data cannot check that. If it may be wrong, draw the arrow.",
		names[0], names[1], a.routeAssumption()), names}}
}
