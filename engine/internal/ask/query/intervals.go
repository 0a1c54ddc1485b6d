package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/progress"
)

const (
	// Level is the share of the posterior that an interval holds.
	Level = ensemble.Level
	// fewestDraws leaves one draw beyond each end of an interval.
	fewestDraws = 20
	// margin is how far a probability must lie outside its interval to be worth a word.
	margin = 0.03
)

// Intervals are central credible intervals, by variable and state.
type Intervals struct {
	Low, High          [][]float64
	Draws              int
	Stopped            bool
	Text, Disagreement string
}

// Intervals answers the scenario in each of the networks. All count alike, since observations that are
// only supposed are no news about the network. When ctx ends, the intervals rest on the answers so far, if those are enough.
func (s Scenario) Intervals(ctx context.Context, e *Networks) (Intervals, error) {
	own, err := s.Answer(progress.Mute(ctx), e.seed)
	if err != nil {
		return Intervals{}, err
	}
	answers, err := s.answersIn(ctx, e)
	if err != nil && (ctx.Err() == nil || len(answers) < fewestDraws) {
		return Intervals{}, err
	}
	if len(answers) < fewestDraws {
		return Intervals{}, fault.New("The observations are too rare for intervals. Withdraw some of them.")
	}
	in := Intervals{Draws: len(answers), Stopped: err != nil}
	for v, node := range s.Net.Nodes {
		low, high := make([]float64, len(node.States)), make([]float64, len(node.States))
		for state := range node.States {
			low[state], high[state] = central(lists.Map(answers, func(answer [][]float64) float64 { return answer[v][state] }))
		}
		in.Low, in.High = append(in.Low, low), append(in.High, high)
	}
	in.Text, in.Disagreement = in.describe(e.averaged, "the tables"), s.disagreement(own.Posteriors, in)
	if e.Trimmed {
		in.Text += " Where a variable has more parents than a table can hold, they keep the strongest."
	}
	return in, nil
}

// answersIn passes over a dense network in which no simulated case fits. With an error, it returns the answers so far.
func (s Scenario) answersIn(ctx context.Context, e *Networks) (answers [][][]float64, err error) {
	for i := range networkCount {
		progress.Tell(ctx, func() progress.Report {
			return progress.Report{Stage: "Finding intervals", Fraction: float64(i) / networkCount}
		})
		if s.Model, err = e.member(ctx, i); err != nil {
			return answers, err
		}
		estimate, err := s.estimate(progress.Mute(ctx), e.seed+uint32(i))
		if err = cmp.Or(ctx.Err(), err); err == nil {
			answers = append(answers, estimate.Marginals)
		} else if !rulesOut(err) {
			return answers, err
		}
	}
	return answers, nil
}

// central sorts the draws, and returns the two between which a further one falls with a chance of at least Level.
func central(draws []float64) (low, high float64) {
	slices.Sort(draws)
	rank := max(1, int(float64(len(draws)+1)*(1-Level)/2))
	return draws[rank-1], draws[len(draws)-rank]
}

// describe takes the words for what was fitted.
func (in Intervals) describe(averaged bool, fitted string) string {
	doubt := "the arrows and " + fitted
	if !averaged {
		doubt = fitted + " alone, as this search finds one graph"
	}
	text := fmt.Sprintf("The %.0f%% intervals come from %d plausible networks, and cover doubt about %s.", 100*Level, in.Draws, doubt)
	if in.Stopped {
		text += " They were stopped early, so their ends are rough."
	}
	return text
}

// disagreement words the probability that lies furthest outside its interval, if any does by the margin.
func (s Scenario) disagreement(own [][]float64, in Intervals) (text string) {
	furthest := margin
	for v, node := range s.Net.Nodes {
		for state, p := range own[v] {
			low, high := in.Low[v][state], in.High[v][state]
			if outside := max(low-p, p-high); outside > furthest {
				furthest = outside + 1e-9 // or rounding would choose between the two states of a yes or no
				text = fmt.Sprintf("This one network gives %s = %s a chance of %.0f%%, but most plausible networks give it %.0f%% to %.0f%%.",
					node.Name, node.States[state], 100*p, 100*low, 100*high)
			}
		}
	}
	return text
}
