package regress

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
)

// Tally is the cases in each state of a child, among rows that have the same terms.
type Tally struct {
	Entries []Entry
	Counts  []float64
}

// StatesPrior is the normal prior of a regression of [States].
type StatesPrior struct {
	// Scores place the states on a line, if they have an order. Two states always have one.
	Scores []float64
	// Spreads are the standard deviations of the terms' coefficients, and Means their means, or nil for zeros.
	Spreads, Means []float64
	// InterceptSpread is how far the log odds of a state may be from those of equal chances.
	InterceptSpread float64
}

// States is a sequential logit: a binary regression for each state, of the later states against it.
// Ordered states share their coefficients, which each step multiplies by the gap between its two sides' scores.
// The zero value is ready to be fitted, any number of times.
type States struct {
	steps  []step
	logits []logit
}

type step struct {
	state, logit, intercept int
	gap                     float64
}

// Fit finds the posterior mode. The tallies must not be empty.
func (s *States) Fit(tallies []Tally, prior StatesPrior) {
	totals := make([]float64, len(tallies[0].Counts))
	for _, t := range tallies {
		addScaled(totals, 1, t.Counts)
	}
	s.plan(totals, prior)
	for _, t := range tallies {
		left := floats.Sum(t.Counts)
		for _, step := range s.steps[:len(s.steps)-1] {
			if left < 1e-9 {
				break
			}
			l := &s.logits[step.logit]
			l.entries = step.appendEntries(l.entries, t.Entries)
			l.endRow(left-t.Counts[step.state], left)
			left -= t.Counts[step.state]
		}
	}
	for i := range s.logits {
		s.logits[i].fit()
	}
}

// plan sets out the steps and their priors. States with no order come rarest first, so that each is set against the bulk of the rows.
func (s *States) plan(totals []float64, prior StatesPrior) {
	s.steps = s.steps[:0]
	for state := range totals {
		s.steps = append(s.steps, step{state: state, gap: math.Sqrt2})
	}
	count := 1
	if prior.Scores == nil {
		slices.SortStableFunc(s.steps, func(a, b step) int { return cmp.Compare(totals[a.state], totals[b.state]) })
		count = len(totals) - 1
	}
	s.logits = lists.Resized(s.logits, count)
	for i := range s.logits {
		l := &s.logits[i]
		l.reset()
		for term, spread := range prior.Spreads {
			if l.addTerm(0, 1/(spread*spread)); prior.Means != nil {
				l.means[term] = prior.Means[term]
			}
		}
		l.coefficients = append(l.coefficients[:0], l.means...)
	}
	later := floats.Sum(totals)
	for i := range s.steps[:len(s.steps)-1] {
		step, own := &s.steps[i], totals[s.steps[i].state]
		if later = max(later-own, 0); prior.Scores == nil {
			step.logit = i
		} else {
			step.gap = meanOf(prior.Scores[i+1:], totals[i+1:]) - prior.Scores[i]
		}
		l := &s.logits[step.logit]
		step.intercept = l.addTerm(math.Log(float64(len(s.steps)-1-i)), 1/(prior.InterceptSpread*prior.InterceptSpread))
		l.coefficients = append(l.coefficients, math.Log((later+0.5)/(own+0.5)))
	}
}

// meanOf adds a little to each count, so that states with no case have a mean too.
func meanOf(scores, counts []float64) float64 {
	const little = 1e-6
	return (dot(scores, counts) + little*floats.Sum(scores)) / (floats.Sum(counts) + little*float64(len(counts)))
}

func (s step) appendEntries(to, entries []Entry) []Entry {
	for _, e := range entries {
		to = append(to, Entry{e.Term, s.gap * e.Value})
	}
	return append(to, Entry{s.intercept, 1})
}

// LogPosterior is the log-likelihood of the tallies, less the prior's penalty.
func (s *States) LogPosterior() (log float64) {
	for i := range s.logits {
		log += s.logits[i].logPosterior()
	}
	return log
}

// Chances writes the probability of each state, in a row with the given terms.
func (s *States) Chances(entries []Entry, chances []float64) {
	left, last := 1.0, len(s.steps)-1
	for _, step := range s.steps[:last] {
		passed := left * logistic(s.logOdds(step, entries))
		chances[step.state], left = left-passed, passed
	}
	chances[s.steps[last].state] = left
}

func (s *States) logOdds(step step, entries []Entry) float64 {
	coefficients := s.logits[step.logit].coefficients
	return coefficients[step.intercept] + step.gap*sumOf(entries, coefficients)
}

// HeldOut is the probability that one of the cases would have had if the fit had not seen it, to one Newton step.
// The weight is how many cases it counted as.
func (s *States) HeldOut(entries []Entry, state int, weight float64) float64 {
	chance := 1.0
	for _, step := range s.steps[:len(s.steps)-1] {
		l, logOdds := &s.logits[step.logit], s.logOdds(step, entries)
		terms := make([]float64, len(l.coefficients))
		for _, e := range step.appendEntries(nil, entries) {
			terms[e.Term] = e.Value
		}
		l.root.Forward(terms)
		passes, leverage := logistic(logOdds), weight*dot(terms, terms)
		pull := leverage / max(1-leverage*passes*(1-passes), 0.05)
		if step.state == state {
			return chance * logistic(-logOdds-pull*passes)
		}
		chance *= logistic(logOdds - pull*(1-passes))
	}
	return chance
}

// Draw returns the regression with coefficients from their posterior, whose standard deviations the widening multiplies. It gives Chances alone.
func (s *States) Draw(widening float64, random *rand.Rand) *States {
	drawn := &States{steps: s.steps, logits: make([]logit, len(s.logits))}
	for i := range s.logits {
		drawn.logits[i].coefficients = s.logits[i].draw(widening, random)
	}
	return drawn
}

// Compact returns the fit without its rows, for keeping. It gives Chances and Draw alone.
func (s *States) Compact() *States {
	return &States{steps: s.steps, logits: lists.Map(s.logits, func(l logit) logit { return logit{coefficients: l.coefficients, root: l.root} })}
}
