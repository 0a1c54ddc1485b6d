package independence

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
)

// Diagram is a graph by its names. Variables that the table lacks are unmeasured, and columns that it lacks play no part.
type Diagram struct {
	Variables        []string
	Arcs, Confounded []names.Arc
	SelectedBy       []string // the variables or columns that decided which rows are in the table
}

// Implication is an independence that a graph implies, with its test.
type Implication struct {
	dag.Arc
	Given []int
	Result
	Rejected bool
}

// Audit is a graph held against a table.
type Audit struct {
	// Implications come in rising order of P.
	Implications []Implication
	Rejected     int
	Text         string
}

// level is the most that the chance of rejecting any true implication may be.
const level = 0.05

// Check tests one independence for each pair that a diagram can separate, and
// allows for the number of tests by the method of Holm (1979). It does not answer if ctx ends.
func Check(ctx context.Context, data *dataset.Dataset, d Diagram) (Audit, error) {
	g, measured, err := d.graph(dataset.Names(data.Variables()))
	if err != nil {
		return Audit{}, err
	}
	var a Audit
	tester, ancestry := New(data), dag.NewAncestry(g)
	for i, x := range measured {
		for _, y := range measured[:i] {
			if ctx.Err() != nil {
				return Audit{}, ctx.Err()
			}
			if given, found := separator(g, ancestry, measured, y, x); found {
				a.Implications = append(a.Implications, Implication{Arc: dag.Arc{From: y, To: x}, Given: given, Result: tester.Test(y, x, given)})
			}
			progress.Tell(ctx, func() progress.Report {
				return progress.Report{Stage: "Testing what the graph implies", Fraction: float64(i*i) / float64(len(measured)*len(measured))}
			})
		}
	}
	slices.SortStableFunc(a.Implications, func(a, b Implication) int { return cmp.Compare(a.P, b.P) })
	for count := len(a.Implications); a.Rejected < count && a.Implications[a.Rejected].P <= level/float64(count-a.Rejected); a.Rejected++ {
		a.Implications[a.Rejected].Rejected = true
	}
	a.Text = a.text()
	return a, nil
}

func (a Audit) text() string {
	implied := "The graph implies " + words.Counted(len(a.Implications), "independence")
	switch {
	case len(a.Implications) == 0:
		return "The graph implies no independence among these columns, so no table could refute it."
	case a.Rejected == 0:
		return implied + ", and the table rejects none, allowing for the number of tests. That does not prove it right: other graphs may pass too."
	default:
		return fmt.Sprintf("%s, and the table rejects %d, allowing for the number of tests. Each hints at a missing or misdirected arrow, or a hidden cause.",
			implied, a.Rejected)
	}
}

// graph numbers the diagram's variables as the columns, with the unmeasured ones after them, and lists the measured ones.
// The last node is the selection.
func (d Diagram) graph(columns []string) (g *dag.Graph, measured []int, err error) {
	all, nodes := slices.Clone(columns), map[string]int{}
	for i, match := range names.Match(d.Variables, columns) {
		v := slices.Index(columns, match)
		if v >= 0 {
			measured = append(measured, v)
		} else {
			v, all = len(all), append(all, d.Variables[i])
		}
		nodes[d.Variables[i]] = v
	}
	if slices.Sort(measured); len(measured) < 2 {
		return nil, nil, fault.New("The table holds fewer than two of the graph’s variables. Open the table that the graph is about.")
	}
	g = dag.New(len(all) + len(d.Confounded) + 1)
	for _, name := range d.SelectedBy {
		v, isListed := nodes[name]
		if !isListed {
			v = slices.Index(columns, name)
		}
		if v < 0 {
			return nil, nil, fault.New("“%s” is said to select the rows, but is neither in the graph nor a column in use.", name)
		}
		g.Add(v, g.Len()-1)
	}
	for i, arc := range slices.Concat(d.Confounded, d.Arcs) {
		from, hasFrom := nodes[arc.From]
		to, hasTo := nodes[arc.To]
		switch {
		case !hasFrom || !hasTo:
			return nil, nil, fault.New("%s → %s names a variable that the graph does not list.", arc.From, arc.To).About(arc)
		case i < len(d.Confounded):
			g.Add(len(all)+i, from)
			g.Add(len(all)+i, to)
		default:
			g.Add(from, to)
		}
	}
	if cycle := g.Cycle(); cycle != nil {
		return nil, nil, fault.New("The arcs %s form a cycle. Remove or reverse one of them.", names.List(all).Spell(cycle...))
	}
	return g, measured, nil
}

// separator returns measured variables that d-separate two in the selected rows, none of which can be spared. It starts from the later
// one's parents or, if those are not all measured or it leads to the selection, from all measured ancestors, which do if any set does.
func separator(g *dag.Graph, ancestry dag.Ancestry, measured []int, x, y int) (given []int, found bool) {
	if ancestry.Leads(y, x) {
		x, y = y, x
	}
	if g.Linked(x, y) {
		return nil, false
	}
	isUnmeasured := func(v int) bool { _, is := slices.BinarySearch(measured, v); return !is }
	selection := g.Len() - 1
	if given = slices.Clone(g.Parents(y)); slices.ContainsFunc(given, isUnmeasured) || ancestry.Leads(y, selection) {
		given = slices.DeleteFunc(slices.Clone(measured), func(v int) bool {
			return v == x || v == y || !ancestry.Leads(v, x) && !ancestry.Leads(v, y) && !ancestry.Leads(v, selection)
		})
	}
	set := dag.NewSet(g.Len())
	set.Add(selection)
	for _, v := range given {
		set.Add(v)
	}
	if g.Connected(x, set).Has(y) {
		return nil, false
	}
	for _, v := range given {
		if set.Remove(v); g.Connected(x, set).Has(y) {
			set.Add(v)
		}
	}
	set.Remove(selection)
	return slices.Collect(set.All()), true
}
