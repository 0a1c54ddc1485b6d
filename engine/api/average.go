package api

import (
	"context"
	"fmt"
	"math"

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

// averaging is a finished run, to be put in the protocol's terms.
type averaging struct {
	*task
	together *posterior.Posterior
	evidence posterior.Evidence
}

// average is the learner that averages over graphs.
func average(ctx context.Context, t *task) (LearnResult, error) {
	c, err := t.gatherChains(ctx)
	if err != nil {
		return LearnResult{}, err
	}
	alone := t.model(ctx, true).Combine(c.byDataAlone[true])
	a := averaging{t, alone, posterior.NewEvidence(alone, t.scorers.asRead.Data)}
	if !t.Knowledge.Empty() {
		a.together = t.model(ctx, false).Combine(c.byDataAlone[false])
	}
	arcs, likely := a.together.Consensus(weakestArc), 0
	for likely < len(arcs) && a.together.Pair(arcs[likely]).Link() > 0.5 {
		likely++
	}
	g := dag.New(len(t.names.List), arcs[:likely]...)
	learned := lists.Map(arcs, func(arc dag.Arc) LearnedArc { return a.explain(g, arc) })
	return LearnResult{
		Arcs: learned[:likely:likely], Stopped: c.stopped,
		Score: scoreOf(search.Score{Data: t.Scorer.Graph(g), Prior: a.together.Model.BeliefTerm(g, a.together.Experts)}),
		Average: &Average{
			Weaker: learned[likely:], Pairs: a.pairs(), Beliefs: lists.Map(t.request.Knowledge.Beliefs, a.judge),
			Questions: nameArcs(t.names, a.together.Questions(questionCount)), Convergence: a.convergence(likely, c.stopped),
			Experts: lists.Map(a.together.Experts, func(e posterior.Expert) Expert {
				return Expert{e.Name, rounded(e.Link), rounded(e.Direction)}
			}),
		},
	}, nil
}

// explain says where an arc and its direction came from.
func (a averaging) explain(g *dag.Graph, arc dag.Arc) LearnedArc {
	const sure, swayed = 2.0 / 3, 0.1
	p, alone := a.together.Pair(arc), a.evidence.Pair(arc)
	learned := LearnedArc{Arc: nameArc(a.names, arc), Probability: rounded(p.Link()), Source: "toss-up", Direction: "open"}
	if g.Has(arc.From, arc.To) {
		learned.Gain = a.Scorer.Gain(g, arc)
	}
	if min(p.Link(), alone.Link()) >= sure {
		learned.Source = "data"
	} else if p.Link() > 0.5 && p.Link()-alone.Link() >= swayed {
		learned.Source = "expert"
	}
	if a.evidence.Orients(arc) {
		learned.Direction = "data"
	} else if p.Leaning()-alone.Leaning() >= swayed || !a.Knowledge.Allows(arc.To, arc.From) {
		learned.Direction = "beliefs"
	}
	return learned
}

func (a averaging) pairs() []Pair {
	pairs, believed := []Pair{}, a.Knowledge.Believed()
	for to := range a.names.List {
		for from := range to {
			pair := dag.Arc{From: from, To: to}
			p, alone := a.together.Pair(pair), a.evidence.Pair(pair)
			if max(p.Link(), alone.Link()) >= weakestPair || believed.Linked(from, to) {
				pairs = append(pairs, Pair{nameArc(a.names, pair), distributionOf(p), distributionOf(alone)})
			}
		}
	}
	return pairs
}

func (a averaging) judge(b Belief) JudgedBelief {
	pair, _ := a.names.FindArc(names.Arc{From: b.From, To: b.To}) // the task has validated it
	found := a.evidence.Find(pair)
	verdict := posterior.Judge(belief.Distribution{b.Forward, b.Reverse, b.None}, found)
	reason := map[posterior.Finding]string{
		posterior.Unclear:  "The data alone do not show a direct link between %s and %s, but a weak one could go unseen in them.",
		posterior.Unlinked: "The data alone speak against a direct link between %s and %s.",
		posterior.Linked:   "The data alone show a link between %s and %s, but cannot tell which way it runs.",
		posterior.Forward:  "The data alone point to %s → %s.",
		posterior.Reverse:  "The data alone point to %[2]s → %[1]s.",
	}[found]
	return JudgedBelief{b, string(verdict), fmt.Sprintf(reason, b.From, b.To)}
}

func (a averaging) convergence(links int, stopped bool) Convergence {
	const tolerated = 20 // links for each pair in doubt
	doubts := a.together.Doubts()
	c := Convergence{Settled: !stopped && len(doubts) <= links/tolerated, Doubts: nameArcs(a.names, doubts)}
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

func distributionOf(p belief.Distribution) Distribution {
	forward, link := rounded(p[belief.Forward]), rounded(p.Link())
	return Distribution{forward, rounded(link - forward), rounded(1 - link)}
}

// rounded drops the digits that are only Monte Carlo noise.
func rounded(p float64) float64 { return math.Round(p*1e4) / 1e4 }
