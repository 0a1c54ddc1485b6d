package regress

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/matrix"
)

// Tally is the cases in each state of a child, among rows that have the same terms.
type Tally struct {
	Entries []Entry
	Counts  []float64
	// Group matters only to [FitInGroups].
	Group int32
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

// States is a tree of binary regressions. Each splits a stretch of the states, and gives the odds of its upper part against its lower.
// States with no order split off one by one, each with coefficients of its own. Ordered states are halved, and share
// their coefficients, which each split multiplies by the gap between its two sides' scores.
// The zero value is ready to be fitted, any number of times.
type States struct {
	order  []int   // of the states
	splits []split // each before those within it
	logits []logit
	// firstLevel is the place of the groups' levels among each logit's coefficients, if it has any.
	firstLevel int
}

// split parts the states from low up to middle, as places in the order, from those from middle up to high.
type split struct {
	low, middle, high int
	logit, intercept  int
	gap               float64
}

// Fit finds the posterior mode. The tallies must not be empty.
func (s *States) Fit(tallies []Tally, prior StatesPrior) {
	s.lay(tallies, prior, func(Tally, split) {})
	for i := range s.logits {
		s.logits[i].fit()
	}
}

// lay gives the logits their rows, and tells of each.
func (s *States) lay(tallies []Tally, prior StatesPrior, tell func(Tally, split)) {
	totals := make([]float64, len(tallies[0].Counts))
	for _, t := range tallies {
		matrix.AddScaled(totals, 1, t.Counts)
	}
	s.plan(totals, prior)
	below := make([]float64, len(totals)+1) // the cases before each place
	for _, t := range tallies {
		for place, state := range s.order {
			below[place+1] = below[place] + t.Counts[state]
		}
		for _, split := range s.splits {
			if l, cases := &s.logits[split.logit], below[split.high]-below[split.low]; cases > 0 {
				l.entries = split.appendEntries(l.entries, t.Entries)
				l.endRow(below[split.high]-below[split.middle], cases)
				tell(t, split)
			}
		}
	}
}

// plan sets out the splits and their priors. States with no order come rarest first, so that each is set against the bulk of the rows.
func (s *States) plan(totals []float64, prior StatesPrior) {
	s.order, s.splits = s.order[:0], s.splits[:0]
	for state := range totals {
		s.order = append(s.order, state)
	}
	count := 1
	if prior.Scores == nil {
		slices.SortStableFunc(s.order, func(a, b int) int { return cmp.Compare(totals[a], totals[b]) })
		count, totals = len(totals)-1, slices.Sorted(slices.Values(totals))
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
	s.divide(0, len(totals), totals, prior)
}

// divide adds the splits of a stretch of places, given the cases at each.
func (s *States) divide(low, high int, totals []float64, prior StatesPrior) {
	if high-low < 2 {
		return
	}
	next := split{low: low, middle: low + 1, high: high, logit: len(s.splits), gap: math.Sqrt2}
	if scores := prior.Scores; scores != nil {
		for next.middle < high-1 && floats.Sum(totals[low:next.middle]) < floats.Sum(totals[next.middle+1:high]) {
			next.middle++
		}
		next.logit, next.gap = 0, meanOf(scores[next.middle:high], totals[next.middle:high])-meanOf(scores[low:next.middle], totals[low:next.middle])
	}
	l, evenOdds := &s.logits[next.logit], float64(high-next.middle)/float64(next.middle-low)
	next.intercept = l.addTerm(math.Log(evenOdds), 1/(prior.InterceptSpread*prior.InterceptSpread))
	l.coefficients = append(l.coefficients, math.Log((floats.Sum(totals[next.middle:high])+0.5)/(floats.Sum(totals[low:next.middle])+0.5)))
	s.splits = append(s.splits, next)
	s.divide(low, next.middle, totals, prior)
	s.divide(next.middle, high, totals, prior)
}

// meanOf adds a little to each count, so that states with no case have a mean too.
func meanOf(scores, counts []float64) float64 {
	const little = 1e-6
	return (matrix.Dot(scores, counts) + little*floats.Sum(scores)) / (floats.Sum(counts) + little*float64(len(counts)))
}

func (s split) appendEntries(to, entries []Entry) []Entry {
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
	chances[s.order[0]] = 1 // the first state of a stretch holds the chance of it all, until it is split
	for _, split := range s.splits {
		lower := &chances[s.order[split.low]]
		upper := *lower * logistic(s.logOdds(split, entries))
		*lower, chances[s.order[split.middle]] = *lower-upper, upper
	}
}

func (s *States) logOdds(split split, entries []Entry) float64 {
	coefficients := s.logits[split.logit].coefficients
	return coefficients[split.intercept] + split.gap*sumOf(entries, coefficients)
}

// HeldOut is the probability that one of the cases would have had if the fit had not seen it, to one Newton step.
// The weight is how many cases it counted as.
func (s *States) HeldOut(entries []Entry, state int, weight float64) float64 {
	chance, place := 1.0, slices.Index(s.order, state)
	for _, split := range s.splits {
		if place < split.low || place >= split.high {
			continue
		}
		l, logOdds := &s.logits[split.logit], s.logOdds(split, entries)
		terms := make([]float64, len(l.coefficients))
		for _, e := range split.appendEntries(nil, entries) {
			terms[e.Term] = e.Value
		}
		l.root.Forward(terms)
		upper, leverage := logistic(logOdds), weight*matrix.Dot(terms, terms)
		pull := leverage / max(1-leverage*upper*(1-upper), 0.05)
		if place < split.middle {
			chance *= logistic(-logOdds - pull*upper)
		} else {
			chance *= logistic(logOdds - pull*(1-upper))
		}
	}
	return chance
}

// Draw returns the regression with coefficients from their posterior, whose standard deviations the widening multiplies. It gives Chances alone.
func (s *States) Draw(widening float64, random *rand.Rand) *States {
	drawn := &States{order: s.order, splits: s.splits, firstLevel: s.firstLevel, logits: make([]logit, len(s.logits))}
	for i := range s.logits {
		drawn.logits[i].coefficients = s.logits[i].draw(widening, random)
	}
	return drawn
}

// Compact returns the fit without its rows, for keeping. It gives Chances and Draw alone.
func (s *States) Compact() *States {
	return &States{order: s.order, splits: s.splits, logits: lists.Map(s.logits, func(l logit) logit { return logit{coefficients: l.coefficients, root: l.root} })}
}
