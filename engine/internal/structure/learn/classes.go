package learn

import (
	"context"
	"fmt"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/note"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/base/words"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/independence"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/pc"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/structure/verdict"
)

// byEquivalence runs GES.
func byEquivalence(ctx context.Context, t *Task) (Result, error) {
	p := t.problem(ctx)
	p.Prior = prior.Flat(t.Data.Len())
	result := t.solve(ctx, search.GES, p)
	result.Notes = t.softBeliefsNote("GES")
	return result, nil
}

func searchNote(format string, args ...any) note.Note {
	return note.Note{Kind: "search", Text: fmt.Sprintf(format, args...)}
}

func (t *Task) softBeliefsNote(method string) []note.Note {
	soft := slices.DeleteFunc(t.Knowledge.All(), func(b belief.Belief) bool { return slices.Contains(b.P[:], 1) })
	if len(soft) == 0 {
		return nil
	}
	return []note.Note{searchNote("%s obeys tiers and certainties, but gives no weight to the %s that may be wrong. The default learner does.",
		method, words.Counted(len(soft), "belief"))}
}

// allowedLinks lists the pairs that may have an arc one way or the other.
func (t *Task) allowedLinks() (links []dag.Arc) {
	rules := t.rules()
	for from := range t.Data.Len() {
		for to := from + 1; to < t.Data.Len(); to++ {
			if rules.MayLearn(from, to) || rules.MayLearn(to, from) {
				links = append(links, dag.Arc{From: from, To: to})
			}
		}
	}
	return links
}

// test runs PC, and returns one graph of its class, with the links that have no direction marked open.
func (t *Task) test(ctx context.Context, observe func(pc.Step)) Result {
	vacuous := 0
	class := pc.Search{
		Knowledge: t.Knowledge, Links: t.allowedLinks(), Test: independence.New(t.Data).Test, Alpha: t.Settings.Alpha,
		Observe: func(step pc.Step) {
			if observe(step); step.IsVacuous() {
				vacuous++
			}
		},
		Report: func(size int, done float64) {
			progress.Tell(ctx, func() progress.Report {
				return progress.Report{Stage: "Testing pairs given " + words.Counted(size, "other"), Fraction: done}
			})
		},
	}.Run(ctx)
	member, _ := class.Pattern.Extension() // its arcs close no cycle
	p := t.problem(ctx)
	p.Prior, p.MaxParents = prior.Flat(t.Data.Len()), 0
	g := p.Repair(member.Arcs())
	result := Result{Graph: g, Score: p.Evaluate(g).Score, Settings: t.Settings, Stopped: ctx.Err() != nil, Notes: t.softBeliefsNote("PC")}
	if vacuous > 0 {
		result.Notes = append(result.Notes, searchNote("PC removed %s at p = 1. %s", words.Counted(vacuous, "link"), pc.Vacuity))
	}
	if dropped := len(member.Arcs()) - len(g.Arcs()); dropped > 0 {
		result.Notes = append(result.Notes, searchNote("%s that PC kept could not be held: a table would be too large, or the hard rules "+
			"would make a cycle.", words.Counted(dropped, "link")))
	}
	result.Arcs = lists.Map(g.Arcs(), func(a dag.Arc) verdict.Arc {
		learned := verdict.Arc{Arc: a, Gain: p.Gain(g, a), Direction: verdict.Open}
		if class.Pattern.Directed(a.From, a.To) {
			if learned.Direction = verdict.ByBeliefs; class.ByData.Directed(a.From, a.To) {
				learned.Direction = verdict.ByData
			}
		}
		return learned
	})
	return result
}

// TestLog is a run of PC with its steps.
type TestLog struct {
	Result
	Start   []dag.Arc
	Steps   []pc.Step
	Omitted int
}

// mostLogged is how many steps a log holds before it leaves out the tests that remove nothing.
const mostLogged = 5000

// Tests runs PC just as Learn does, for a plan that names it, and returns its log too.
func (t *Task) Tests(ctx context.Context) (log TestLog, err error) {
	if err := t.CheckPathBeliefs(t.Knowledge); err != nil {
		return log, err
	}
	log.Start = t.allowedLinks()
	result := t.test(ctx, func(step pc.Step) {
		if len(log.Steps) >= mostLogged && step.Kind == pc.Tested && !step.Removes {
			log.Omitted++
		} else {
			log.Steps = append(log.Steps, step)
		}
	})
	log.Result = result
	return log, nil
}
