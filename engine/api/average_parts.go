package api

import (
	"context"
	"slices"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/posterior"
	"credence/engine/internal/prior"
	"credence/engine/internal/progress"
)

// parts lists the pieces of a request that part can do beforehand.
func (e *Engine) parts(ctx context.Context, request LearnRequest) (PartList, error) {
	t, err := e.task(ctx, request)
	if err != nil || t.Search != averageSearch {
		return PartList{[]PartName{}}, err
	}
	return PartList{t.partNames()}, nil
}

// part does one piece of a search. When ctx ends, it returns what it has.
func (e *Engine) part(ctx context.Context, request PartRequest) (Part, error) {
	t, err := e.task(ctx, request.LearnRequest)
	if err != nil {
		return Part{}, err
	}
	tally := t.runChain(ctx, request.Name, 0, 1)
	return Part{request.Name, ctx.Err() != nil, tally.Bytes()}, nil
}

// partNames lists a set of chains with the knowledge, if there is any, and a set
// without. They alternate, so that a stopped run has some of each.
func (t *task) partNames() []PartName {
	var names []PartName
	for index := range posterior.Chains {
		if !t.Knowledge.Empty() {
			names = append(names, PartName{Index: index})
		}
		names = append(names, PartName{Index: index, DataAlone: true})
	}
	return names
}

func (t *task) model(ctx context.Context, dataAlone bool) posterior.Model {
	problem := t.Problem
	if dataAlone {
		problem.Knowledge, problem.Prior = belief.Ignorance(t.names.List), prior.Flat(len(t.names.List))
	}
	problem.Scorer = t.scorers.given(ctx, problem.Knowledge, problem.Seed)
	return posterior.Model{Problem: &problem, Trusting: t.Settings.Prior == trustPrior, Effort: t.Effort}
}

// runChain runs a chain that makes up the given share of a job, of which some is done.
func (t *task) runChain(ctx context.Context, name PartName, done, share float64) *posterior.Tally {
	return t.model(ctx, name.DataAlone).Run(ctx, name.Index, func(fraction float64, g *dag.Graph) {
		progress.Tell(ctx, func() progress.Report {
			report := progress.Report{Stage: "Weighing networks", Fraction: done + share*fraction}
			if !name.DataAlone || t.Knowledge.Empty() {
				report.Arcs = t.names.Arcs(g.Arcs()...)
			}
			return report
		})
	})
}

// chains holds the tallies of a run, with the knowledge and without.
type chains struct {
	byDataAlone map[bool][]*posterior.Tally
	stopped     bool
}

// gatherChains reads the parts that came with the request and runs the others.
// A stopped run makes do with those that it has, if it has one of each kind.
func (t *task) gatherChains(ctx context.Context) (chains, error) {
	given, names := t.request.Parts, t.partNames()
	c := chains{map[bool][]*posterior.Tally{}, slices.ContainsFunc(given, func(p Part) bool { return p.Stopped })}
	if c.stopped {
		var stop context.CancelFunc
		ctx, stop = context.WithCancel(ctx)
		stop()
	}
	isGiven := func(dataAlone bool) bool {
		return slices.ContainsFunc(given, func(p Part) bool { return p.Name.DataAlone == dataAlone })
	}
	for i, name := range names {
		var tally *posterior.Tally
		if at := slices.IndexFunc(given, func(p Part) bool { return p.Name == name }); at >= 0 {
			var err error
			if tally, err = t.model(ctx, name.DataAlone).ReadTally(given[at].Tally); err != nil {
				return c, refuse("Part %d of the request cannot be used: %v.", at+1, err)
			}
		} else if ctx.Err() == nil || c.byDataAlone[name.DataAlone] == nil && !isGiven(name.DataAlone) {
			tally = t.runChain(ctx, name, float64(i)/float64(len(names)), 1/float64(len(names)))
			c.stopped = ctx.Err() != nil
		} else {
			c.stopped = true
			continue
		}
		c.byDataAlone[name.DataAlone] = append(c.byDataAlone[name.DataAlone], tally)
	}
	return c, nil
}
