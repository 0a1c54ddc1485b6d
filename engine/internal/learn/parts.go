package learn

import (
	"context"
	"slices"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/fault"
	"credence/engine/internal/posterior"
	"credence/engine/internal/prior"
	"credence/engine/internal/progress"
)

// PartName picks out one chain, with the knowledge or without.
type PartName struct {
	Index     int
	DataAlone bool
}

// Part is the outcome of one chain.
type Part struct {
	Name    PartName
	Stopped bool
	Tally   []byte
}

// PartNames lists the pieces of the task that may run at the same time: a set of chains with the
// knowledge, if there is any, and a set without. They alternate, so that a stopped run has some of each.
func (t *Task) PartNames() []PartName {
	var names []PartName
	for index := 0; t.Method.Averages && index < posterior.Chains; index++ {
		if !t.Knowledge.Empty() {
			names = append(names, PartName{Index: index})
		}
		names = append(names, PartName{Index: index, DataAlone: true})
	}
	return names
}

// Part does one piece of the task. When ctx ends, it returns what it has.
func (t *Task) Part(ctx context.Context, name PartName) Part {
	tally := t.runChain(ctx, name, 0, 1)
	return Part{name, ctx.Err() != nil, tally.Bytes()}
}

func (t *Task) model(ctx context.Context, dataAlone bool) posterior.Model {
	task := *t
	if dataAlone {
		task.Knowledge, task.weights = belief.Ignorance(t.Names.List), prior.Flat(t.Data.Len())
	}
	return posterior.Model{Problem: task.problem(ctx), Rows: t.Data.Rows, Trusting: t.Prior.Trusting, Effort: t.Settings.Effort}
}

// runChain runs a chain that makes up the given share of a job, of which some is done.
func (t *Task) runChain(ctx context.Context, name PartName, done, share float64) *posterior.Tally {
	return t.model(ctx, name.DataAlone).Run(ctx, name.Index, func(fraction float64, g *dag.Graph) {
		progress.Tell(ctx, func() progress.Report {
			report := progress.Report{Stage: "Weighing networks", Fraction: done + share*fraction}
			if !name.DataAlone || t.Knowledge.Empty() {
				report.Arcs = t.Names.Arcs(g.Arcs()...)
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
func (t *Task) gatherChains(ctx context.Context) (chains, error) {
	given, names := t.Parts, t.PartNames()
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
				return c, fault.New("Part %d of the request cannot be used: %v.", at+1, err)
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
