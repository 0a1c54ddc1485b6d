// Package learn learns a graph from a table and what is known about it.
//
// A [registry.Plan] and a dataset make a [Table], which holds the caches of one score. With some knowledge they make
// a [Task]. [Task.Learn] gives a graph with the reasons for its arcs. For questions about that graph, [Task.Draws]
// gives graphs from the posterior, [Task.Filled] the table with its missing cells filled in, [Task.Leans] the
// experts' signs, and [Task.Tabulable] the part of a graph that probability tables can hold.
package learn

import (
	"context"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/chains"
	"credence/engine/internal/structure/pc"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/registry"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/structure/signs"
)

// Task is a plan applied to a table and some knowledge.
type Task struct {
	registry.Plan
	*Table
	Knowledge *belief.Knowledge
	// Start is the wish list of arcs from which a stepwise method sets out.
	Start []dag.Arc
	// SavedChains are chains that have already run some way, from which averaging goes on.
	SavedChains []chains.Saved

	weights *prior.Weights
	// stated is the knowledge without the order of computed columns, which does not bind a graph that the user gives.
	stated *belief.Knowledge
}

// NewTask refuses knowledge that the plan's prior cannot weigh, or that the table cannot hold.
func NewTask(p registry.Plan, table *Table, stated *belief.Knowledge) (*Task, error) {
	k, err := stated.WithComputed(table.computed()).WithLayout(table.layout())
	if err != nil {
		return nil, err
	}
	weights, err := p.Prior.Weigh(p.Settings, k, table.Data.Observations())
	if err != nil {
		return nil, err
	}
	t := &Task{Plan: p, Table: table, Knowledge: k, weights: weights, stated: stated}
	t.Table = table.holding(t.rules().Repair(nil))
	return t, t.checkSize(t.rules().Repair(nil))
}

// Learn runs the plan's method. When ctx ends, it returns the best so far.
func (t *Task) Learn(ctx context.Context) (Result, error) {
	if err := t.CheckPathBeliefs(t.Knowledge); err != nil {
		return Result{}, err
	}
	switch t.Method.Algorithm {
	case registry.ModelAveraging:
		return average(ctx, t)
	case registry.K2:
		return alongOrder(ctx, t)
	case registry.Exact:
		return exact(ctx, t)
	case registry.PC:
		return t.test(ctx, func(pc.Step) {}), nil
	case registry.GES:
		return byEquivalence(ctx, t)
	default:
		return t.solve(ctx, t.Method.Search(t.Settings), t.problem(ctx)), nil
	}
}

// Leans turns the experts' signs into what the tables of a graph are to expect.
func (t *Task) Leans(g *dag.Graph) fit.Leans { return t.Signs().Leans(g) }

// Signs sets the experts' signs beside the table.
func (t *Task) Signs() signs.Set { return signs.Set{Knowledge: t.Knowledge, Gauge: t.Gauge} }

// Evaluate scores a graph that passes Check.
func (t *Task) Evaluate(ctx context.Context, g *dag.Graph) search.Score {
	return t.problem(ctx).Evaluate(g).Score
}

func (t *Task) rules() search.Rules {
	return search.Rules{Families: t.shape, Knowledge: t.Knowledge, MaxParents: t.Settings.MaxParents}
}

func (t *Task) problem(ctx context.Context) *search.Problem {
	return &search.Problem{Rules: t.rules(), Scorer: t.scorer(ctx), Prior: t.weights, Seed: uint64(t.Settings.Seed), Start: t.Start}
}

// Check returns the arcs as a graph, if that is acyclic, obeys the knowledge and can be scored.
func (t *Task) Check(arcs []dag.Arc) (*dag.Graph, error) {
	g := dag.New(t.Data.Len(), arcs...)
	if cycle := g.Cycle(); cycle != nil {
		return nil, fault.New("The arcs %s form a cycle. Remove or reverse one of them.", t.Names.Spell(cycle...)).About(t.Names.Arcs(cycle...)...)
	}
	if err := t.stated.Check(g); err != nil {
		return nil, err
	}
	return g, t.checkSize(g)
}

// CheckPaths refuses an acyclic graph that breaks a certain belief about a path.
func (t *Task) CheckPaths(g *dag.Graph) error {
	ancestry := dag.NewAncestry(g)
	broken := t.Knowledge.BrokenPath(ancestry)
	if broken == nil {
		return nil
	}
	path, exists := belief.PathStateIn(ancestry, *broken).Arc(*broken)
	ends := t.Names.Arc(path)
	if exists {
		return fault.New("A certain belief rules out a path from %s to %s. Remove an arc along it, or make the belief less than certain.", ends.From, ends.To).About(ends)
	}
	return fault.New("A certain belief needs a path between %s and %s. Add one, or make the belief less than certain.", ends.From, ends.To).About(ends)
}

// Repair returns what a search would make of a drawing.
func (t *Task) Repair(drawn []dag.Arc) *dag.Graph {
	rules := t.rules()
	rules.Knowledge = t.stated
	return rules.Repair(drawn)
}

// CheckDrawing refuses a drawing that fails Check or CheckPaths, or from which Repair drops an arc.
func (t *Task) CheckDrawing(drawn []dag.Arc) error {
	g, err := t.Check(drawn)
	if err != nil {
		return err
	}
	if err := t.CheckPaths(g); err != nil {
		return err
	}
	kept := t.Repair(drawn)
	i := slices.IndexFunc(drawn, func(a dag.Arc) bool { return !kept.Has(a.From, a.To) })
	if i < 0 {
		return nil
	}
	arc := t.Names.Arc(drawn[i])
	if !t.rules().MayLearn(drawn[i].From, drawn[i].To) {
		return fault.New("“%s” or “%s” has the same value in every row, so an arc between them explains nothing.", arc.From, arc.To).About(arc)
	}
	return fault.New("“%s” would have more parents than the limit of %d. Remove one, or raise “Most parents”.", arc.To, t.Settings.MaxParents).About(arc)
}

// checkSize refuses a graph with a table too large for the score to count.
func (t *Task) checkSize(g *dag.Graph) error {
	for v, name := range t.Names.List {
		if !t.shape.Allows(v, g.Parents(v)) {
			arcs := lists.Map(g.Parents(v), func(p int) names.Arc { return t.Names.Arc(dag.Arc{From: p, To: v}) })
			return fault.New("With its %d required parents, the table of “%s” would have %s cells, and the limit is %s. "+
				"Require fewer parents, merge some of their states, or choose a score that needs no table.",
				len(arcs), name, words.Count(t.Data.Cells(v, g.Parents(v))), words.Count(dataset.MaxCells)).About(arcs...)
		}
	}
	return nil
}
