package learn

import (
	"cmp"
	"context"
	"slices"

	"credence/engine/internal/base/progress"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
)

// run is the default learner's work in progress: a set of chains under the tiers
// alone, which gives the verdicts, and one with the beliefs. Without beliefs the two are one.
type run struct {
	*Task
	alone, together *chainSet
	stopped         bool
}

type chainSet struct {
	posterior.Model
	fingerprint uint64
	chains      [posterior.Chains]*posterior.Checkpoint
}

// Among more than manyVariables, regressions keep far more pairs and parent sets in play than tables do.
const manyVariables = 40

func (t *Task) newRun() *run {
	together := posterior.Model{
		Problem: &search.Problem{Rules: t.rules(), Scorer: t.complete, Prior: t.weights, Seed: uint64(t.Settings.Seed)},
		Rows:    t.Data.Observations(), Trusting: t.Prior.Trusting, WeakShare: t.weakShare, Gaps: t.gaps(), Effort: t.Settings.Effort,
		Costly: t.regresses && t.Data.Len() > manyVariables,
	}
	alone, problem := together, *together.Problem
	problem.Knowledge, problem.Prior = t.Knowledge.OrderOnly(), prior.Flat(t.Data.Len())
	alone.Problem, alone.Trusting = &problem, false
	r := &run{Task: t, alone: &chainSet{Model: alone, fingerprint: t.fingerprint(alone)}}
	if r.together = r.alone; len(t.Knowledge.All()) > 0 {
		r.together = &chainSet{Model: together, fingerprint: t.fingerprint(together)}
	}
	return r
}

// finished returns the task's run, once nothing is due or it is stopped.
func (t *Task) finished(ctx context.Context) (*run, error) {
	r, err := t.resume()
	if err != nil {
		return nil, err
	}
	r.alone.recall(t.alone)
	r.together.recall(t.together)
	r.finish(ctx)
	return r, nil
}

// posteriors returns what the data alone say, and the posterior with the beliefs. Both have their directions discounted.
func (r *run) posteriors() (posterior.Evidence, *posterior.Posterior) {
	alone := r.alone.Combine(r.alone.chains)
	evidence := posterior.NewEvidence(alone, r.Table)
	if r.together == r.alone {
		return evidence, evidence.Posterior
	}
	return evidence, r.together.Combine(r.together.chains).Discounted(evidence.Witness, alone)
}

// recall takes up the chains of the last run on the table, if they are those that this one needs.
// A part must not: the front end, which does not know of them, would get a leg beyond the one that is due.
func (s *chainSet) recall(kept *chainSet) {
	if kept != nil && kept.fingerprint == s.fingerprint && kept.Effort <= s.Effort {
		for index, chain := range kept.chains {
			s.chains[index] = cmp.Or(s.chains[index], chain)
		}
	}
}

func (r *run) set(name PartName) *chainSet {
	if name.DataAlone {
		return r.alone
	}
	return r.together
}

// due lists the chains that should run a further leg. The sets alternate, so that a stopped run has some of each.
func (r *run) due() (names []PartName) {
	if r.together != r.alone && !r.lacksPilot() {
		for _, index := range r.together.Due(r.together.chains) {
			names = append(names, PartName{index, false})
		}
	}
	for _, index := range r.alone.Due(r.alone.chains) {
		names = append(names, PartName{index, true})
	}
	slices.SortStableFunc(names, func(a, b PartName) int { return a.Index - b.Index })
	return names
}

func (r *run) lacksPilot() bool { return r.together.NeedsPilot() && !r.alone.chains[0].CanPilot() }

// finish runs what is due until nothing is, or it is stopped. Each set then has at least one chain.
func (r *run) finish(ctx context.Context) {
	if r.stopped {
		var stop context.CancelFunc
		ctx, stop = context.WithCancel(ctx)
		stop()
	}
	for due := r.due(); len(due) > 0; due = r.due() {
		for _, name := range due {
			set := r.set(name)
			if ctx.Err() == nil || set.chains == [posterior.Chains]*posterior.Checkpoint{} {
				r.advance(ctx, name, r.shareOfJob(name))
			}
		}
		if r.stopped = ctx.Err() != nil; r.stopped {
			if r.together.chains == [posterior.Chains]*posterior.Checkpoint{} { // they were waiting for the pilot
				r.advance(ctx, PartName{}, r.shareOfJob(PartName{}))
			}
			return
		}
	}
	r.stopped, r.Table.alone, r.Table.together = false, r.alone, r.together
}

// shareOfJob returns how the share of its budget that one chain has spent turns into that of all.
func (r *run) shareOfJob(running PartName) func(done float64) float64 {
	others, count := 0.0, 0.0
	for _, set := range slices.Compact([]*chainSet{r.alone, r.together}) {
		for index, chain := range set.chains {
			if index >= set.ChainsNeeded() {
				break
			}
			if count++; set != r.set(running) || index != running.Index {
				others += set.Done(chain)
			}
		}
	}
	return func(done float64) float64 { return (others + done) / count }
}

// advance runs one leg, and reports the share of the whole job that the chain's own share comes to.
func (r *run) advance(ctx context.Context, name PartName, whole func(done float64) float64) {
	set := r.set(name)
	if set != r.alone {
		if r.lacksPilot() && ctx.Err() == nil {
			r.advance(ctx, PartName{DataAlone: true}, whole)
		}
		set.Pilot = r.alone.chains[0]
	}
	set.chains[name.Index] = set.Advance(ctx, name.Index, set.chains[name.Index], func(done float64, g *dag.Graph) {
		progress.Tell(ctx, func() progress.Report {
			report := progress.Report{Stage: "Weighing networks", Fraction: whole(done)}
			if set == r.together {
				report.Arcs = r.Names.Arcs(g.Arcs()...)
			}
			return report
		})
	})
}
