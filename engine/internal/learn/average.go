package learn

import (
	"context"
	"fmt"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/posterior"
	"credence/engine/internal/search"
	"credence/engine/internal/words"
)

const (
	weakestArc    = 0.05 // the lowest link probability in Weaker
	weakestPair   = 0.01 // and in Pairs
	questionCount = 5
)

// Average is what averaging over graphs adds to a Result. The protocol's type of the same name describes the fields.
type Average struct {
	Weaker      []Arc
	Pairs       []Pair
	Experts     []posterior.Expert
	Questions   []dag.Arc
	Convergence Convergence

	together *posterior.Posterior
	evidence posterior.Evidence
}

// Pair is the posterior of two variables' state, with the knowledge and without.
type Pair struct {
	dag.Arc
	Together, DataAlone belief.Distribution
}

// Convergence says whether independent chains came to the same answer.
type Convergence struct {
	Settled bool
	Doubts  []dag.Arc
	Text    string
}

// average is the learner that averages over graphs.
func average(ctx context.Context, t *Task) (Result, error) {
	c, err := t.gatherChains(ctx)
	if err != nil {
		return Result{}, err
	}
	alone := t.model(ctx, true).Combine(c.byDataAlone[true])
	a := &Average{together: alone, evidence: posterior.NewEvidence(alone, t.Data)}
	if !t.Knowledge.Empty() {
		a.together = t.model(ctx, false).Combine(c.byDataAlone[false])
	}
	arcs, likely := a.together.Consensus(weakestArc), 0
	for likely < len(arcs) && a.together.Pair(arcs[likely]).Link() > 0.5 {
		likely++
	}
	g, model := dag.New(t.Data.Len(), arcs[:likely]...), a.together.Model
	learned := lists.Map(arcs, func(arc dag.Arc) Arc { return a.explain(g, arc) })
	a.Weaker, a.Pairs, a.Experts = learned[likely:], a.pairs(), a.together.Experts
	a.Questions, a.Convergence = a.together.Questions(questionCount), a.convergence(likely, c.stopped)
	return Result{
		Graph: g, Arcs: learned[:likely:likely], Settings: t.Settings, Stopped: c.stopped, Average: a,
		Score: search.Score{Data: model.Evaluate(g).Score.Data, Prior: model.BeliefTerm(g, a.Experts)},
	}, nil
}

// explain says where an arc and its direction came from.
func (a *Average) explain(g *dag.Graph, arc dag.Arc) Arc {
	const sure, swayed = 2.0 / 3, 0.1
	p, alone, model := a.together.Pair(arc), a.evidence.Pair(arc), a.together.Model
	learned := Arc{Arc: arc, Probability: p.Link(), Source: TossUp, Direction: Open}
	if g.Has(arc.From, arc.To) {
		learned.Gain = model.Gain(g, arc)
	}
	if min(p.Link(), alone.Link()) >= sure {
		learned.Source = FromData
	} else if p.Link() > 0.5 && p.Link()-alone.Link() >= swayed {
		learned.Source = FromExpert
	}
	if a.evidence.Orients(arc) {
		learned.Direction = ByData
	} else if p.Leaning()-alone.Leaning() >= swayed || !model.Knowledge.Allows(arc.To, arc.From) {
		learned.Direction = ByBeliefs
	}
	return learned
}

func (a *Average) pairs() (pairs []Pair) {
	believed := a.together.Model.Knowledge.Believed()
	for to := range believed.Len() {
		for from := range to {
			pair := dag.Arc{From: from, To: to}
			p, alone := a.together.Pair(pair), a.evidence.Pair(pair)
			if max(p.Link(), alone.Link()) >= weakestPair || believed.Linked(from, to) {
				pairs = append(pairs, Pair{pair, p, alone})
			}
		}
	}
	return pairs
}

// Judge holds a belief against the data alone, and gives the reason in a sentence that spells the pair as told.
func (a *Average) Judge(b belief.Belief, spelt names.Arc) (posterior.Verdict, string) {
	found := a.evidence.Find(b.Pair)
	reason := map[posterior.Finding]string{
		posterior.Unclear:  "The data alone do not show a direct link between %s and %s, but a weak one could go unseen in them.",
		posterior.Unlinked: "The data alone speak against a direct link between %s and %s.",
		posterior.Linked:   "The data alone show a link between %s and %s, but cannot tell which way it runs.",
		posterior.Forward:  "The data alone point to %s → %s.",
		posterior.Reverse:  "The data alone point to %[2]s → %[1]s.",
	}[found]
	return posterior.Judge(b.P, found), fmt.Sprintf(reason, spelt.From, spelt.To)
}

func (a *Average) convergence(links int, stopped bool) Convergence {
	const tolerated = 20 // links for each pair in doubt
	doubts := a.together.Doubts()
	c := Convergence{Settled: !stopped && len(doubts) <= links/tolerated, Doubts: doubts}
	switch runs := fmt.Sprintf("%d independent runs", posterior.Chains); {
	case stopped:
		c.Text = "Stopped early, so these probabilities are rough."
	case len(doubts) == 0:
		c.Text = runs + " agree."
	case c.Settled:
		c.Text = fmt.Sprintf("%s agree on all but %s.", runs, words.Counted(len(doubts), "pair"))
	default:
		c.Text = fmt.Sprintf("%s differ on %s, whose probabilities are rough. A longer run may settle that.", runs, words.Counted(len(doubts), "pair"))
	}
	return c
}
