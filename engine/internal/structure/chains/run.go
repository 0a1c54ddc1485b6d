// Package chains schedules the Markov chains of package posterior, and says whether they have converged.
//
// A chain runs in segments, each of which doubles its length, and can be saved between two of them. A front end may
// therefore spread the chains over its workers: it asks which are [Run.Due], has each run one more segment with
// [Run.Extend], and hands the [Saved] chains back. [Run.Finish] runs whatever is left, with the same result either way.
package chains

import (
	"cmp"
	"context"
	"slices"

	"credence/engine/internal/base/progress"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/prior"
)

// Job is a posterior to sample, with what is needed to save and resume its chains.
type Job struct {
	// Model is the posterior with the beliefs.
	Model posterior.Model
	Table posterior.Table
	// Key stands for the table and for every setting but the effort. Chains that were run under another key are passed over.
	Key    string
	Memory *Memory
}

// Memory holds the chains of the last finished run on a table. Most edits of the beliefs leave those of the data alone valid.
type Memory struct{ alone, together *chainSet }

// Run is a job in progress. It has one set of chains under the tiers alone, against which
// beliefs are judged, and one with the beliefs. Without beliefs the two sets are the same.
type Run struct {
	job             Job
	alone, together *chainSet
	stopped         bool
}

// Outcome is what a run has found. Both posteriors have their directions discounted.
type Outcome struct {
	// Evidence is what the data alone say, and Posterior what they say together with the beliefs.
	Evidence    posterior.Evidence
	Posterior   *posterior.Posterior
	Stopped     bool
	Convergence Convergence
}

type chainSet struct {
	posterior.Model
	fingerprint uint64
	chains      [posterior.Chains]*posterior.Checkpoint
}

func newRun(job Job) *Run {
	together := job.Model
	alone, problem := together, *together.Problem
	problem.Knowledge, problem.Prior = together.Knowledge.OrderOnly(), prior.Flat(len(together.Knowledge.Names))
	alone.Problem, alone.Trusting = &problem, false
	r := &Run{job: job, alone: &chainSet{Model: alone, fingerprint: job.fingerprint(alone)}}
	if r.together = r.alone; len(together.Knowledge.All()) > 0 {
		r.together = &chainSet{Model: together, fingerprint: job.fingerprint(together)}
	}
	return r
}

// Finish runs the chains until none is due or ctx ends, and combines them.
func (r *Run) Finish(ctx context.Context) Outcome {
	r.alone.recall(r.job.Memory.alone)
	r.together.recall(r.job.Memory.together)
	r.runDue(ctx)
	alone := r.alone.Combine(r.alone.chains)
	evidence := posterior.NewEvidence(alone, r.job.Table)
	together := evidence.Posterior
	if r.together != r.alone {
		together = r.together.Combine(r.together.chains).Discounted(evidence.Witness, alone)
	}
	return Outcome{evidence, together, r.stopped, convergenceOf(together, r.stopped)}
}

// recall takes up the chains of the last run on the table, if they are those that this one needs.
// Extend must not do so: the front end does not know of them, and would get a segment beyond the one that is due.
func (s *chainSet) recall(kept *chainSet) {
	if kept != nil && kept.fingerprint == s.fingerprint && kept.Effort <= s.Effort {
		for index, chain := range kept.chains {
			s.chains[index] = cmp.Or(s.chains[index], chain)
		}
	}
}

func (r *Run) set(id ID) *chainSet {
	if id.DataAlone {
		return r.alone
	}
	return r.together
}

// Due lists the chains that should run a further segment, which they may do at the same time.
// The sets alternate, so that a stopped run has some of each.
func (r *Run) Due() (ids []ID) {
	if r.together != r.alone && !r.lacksPilot() {
		for _, index := range r.together.Due(r.together.chains) {
			ids = append(ids, ID{index, false})
		}
	}
	for _, index := range r.alone.Due(r.alone.chains) {
		ids = append(ids, ID{index, true})
	}
	slices.SortStableFunc(ids, func(a, b ID) int { return a.Index - b.Index })
	return ids
}

func (r *Run) lacksPilot() bool { return r.together.NeedsPilot() && !r.alone.chains[0].CanPilot() }

// runDue runs what is due until nothing is, or it is stopped. Each set then has at least one chain.
func (r *Run) runDue(ctx context.Context) {
	if r.stopped {
		var stop context.CancelFunc
		ctx, stop = context.WithCancel(ctx)
		stop()
	}
	for due := r.Due(); len(due) > 0; due = r.Due() {
		for _, id := range due {
			set := r.set(id)
			if ctx.Err() == nil || set.chains == [posterior.Chains]*posterior.Checkpoint{} {
				r.advance(ctx, id, r.shareOfJob(id))
			}
		}
		if r.stopped = ctx.Err() != nil; r.stopped {
			if r.together.chains == [posterior.Chains]*posterior.Checkpoint{} { // they were waiting for the pilot
				r.advance(ctx, ID{}, r.shareOfJob(ID{}))
			}
			return
		}
	}
	r.stopped, *r.job.Memory = false, Memory{r.alone, r.together}
}

// shareOfJob returns how the share of its budget that one chain has spent turns into that of all.
func (r *Run) shareOfJob(running ID) func(done float64) float64 {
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

// advance runs one segment, and reports the share of the whole job that the chain's own share comes to.
func (r *Run) advance(ctx context.Context, id ID, whole func(done float64) float64) {
	set := r.set(id)
	if set != r.alone {
		if r.lacksPilot() && ctx.Err() == nil {
			r.advance(ctx, ID{DataAlone: true}, whole)
		}
		set.Pilot = r.alone.chains[0]
	}
	set.chains[id.Index] = set.Advance(ctx, id.Index, set.chains, func(done float64, g *dag.Graph) {
		progress.Tell(ctx, func() progress.Report {
			report := progress.Report{Stage: "Weighing networks", Fraction: whole(done)}
			if set == r.together {
				report.Arcs = set.Knowledge.Names.Arcs(g.Arcs()...)
			}
			return report
		})
	})
}
