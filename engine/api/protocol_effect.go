package api

// EffectQuestion asks how far Outcome changes when Cause is set to To rather than From.
type EffectQuestion struct {
	Cause   string `json:"cause"`
	Outcome string `json:"outcome"`
	// From and To are states, or numbers for a numeric cause. They default to the quartiles of
	// a number, the ends of ordered answers, or the two commonest categories.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// State is the outcome's state whose probability is wanted. Without it, a numeric outcome gives its mean.
	State string `json:"state,omitempty"`
	// Adjust is the user's own set of variables to adjust for, which may be empty. Without it, the engine chooses.
	Adjust []string `json:"adjust,omitzero"`
}

// EffectRequest asks for an effect, over the graphs that Learn draws. With Learn's Parts, or
// after Learn on the same engine, nothing is learned again.
type EffectRequest struct {
	LearnRequest
	Question EffectQuestion `json:"question"`
	Level    float64        `json:"level,omitempty"` // of the intervals; 0.9 by default
}

// Interval is a posterior mean and a central interval.
type Interval struct {
	Estimate float64 `json:"estimate"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
}

// EffectSummary is an effect in brief.
type EffectSummary struct {
	EffectQuestion // with the defaults filled in
	// Interval is left out if adjustment cannot identify the effect.
	*Interval
	Level float64 `json:"level"`
	// Measure says what changes: the probability of State, as a fraction, or the outcome's mean, in its units.
	Measure   string    `json:"measure" enum:"probability,mean"`
	AdjustFor []string  `json:"adjustFor"` // just those that Estimate is adjusted for
	Text      string    `json:"text"`      // one sentence with the effect, or with why there is none to give
	Cautions  []Caution `json:"cautions"`
}

// Caution is a reason to read an effect with care.
type Caution struct {
	Kind string `json:"kind" enum:"wild-cell,adjustment,direction,feedback,overlap,hidden-cause,stopped,unsettled"`
	Text string `json:"text"`
	// Variables names those that the caution is about.
	Variables []string `json:"variables,omitempty"`
}

// Effect answers an EffectRequest. Only Plain, Assumption and Adjustment come with an effect that is not identified.
type Effect struct {
	EffectSummary
	Assumption string `json:"assumption"` // what the effect assumes, in plain words
	// Plain is the difference in the table, with no adjustment.
	Plain *Interval `json:"plain,omitempty"`
	// DataAlone is the effect without the soft beliefs, if there are any.
	DataAlone    *Interval     `json:"dataAlone,omitempty"`
	Distribution *EffectSpread `json:"distribution,omitempty"`
	// Curve, for a numeric cause, is the change from From to each of some rising values.
	Curve []CurvePoint `json:"curve,omitempty"`
	// Course comes with a series. It is the change after the cause has been held for each number of steps, from 0 (at once). The effect is its last point.
	Course     []CurvePoint `json:"course,omitempty"`
	Order      *EffectOrder `json:"order,omitempty"`
	Adjustment Adjustment   `json:"adjustment"`
}

// EffectSpread is the posterior of an effect, adjusted for AdjustFor. Zero and Shares sum to 1.
type EffectSpread struct {
	Zero   float64   `json:"zero"` // 1 if the tiers or rules leave no room for an effect, and else 0
	Min    float64   `json:"min"`
	Max    float64   `json:"max"`
	Shares []float64 `json:"shares"` // of bars of equal width from Min to Max
}

// CurvePoint is an effect at one value of the cause.
type CurvePoint struct {
	At float64 `json:"at"`
	Interval
}

// EffectOrder comes with an answer that had to suppose something about the order of the variables.
type EffectOrder struct {
	// Before are known to come before the cause. Unknown may come before it or after.
	Before  []string `json:"before"`
	Unknown []string `json:"unknown"`
	// AllBefore is the effect if all of Unknown came first, and NoneBefore if none did. The answer's interval spans both.
	AllBefore  *Interval `json:"allBefore,omitempty"`
	NoneBefore *Interval `json:"noneBefore,omitempty"`
}

// Adjustment is what a typical drawn graph says, once the cause is put before the outcome.
type Adjustment struct {
	// Minimal lists the smallest few sets that would do if that graph lacked no arc. It is empty if no set is valid.
	Minimal [][]string `json:"minimal"`
	// ValidShare is the share of drawn graphs in which AdjustFor is valid.
	ValidShare float64   `json:"validShare"`
	Avoid      []Avoided `json:"avoid"`
	// Causal holds the arcs that carry the effect. Confounding holds those on paths that mislead without adjustment, and
	// Confounded the pairs on such paths that share an unmeasured cause. An arc need not be in the network on show.
	Causal      []Arc `json:"causal"`
	Confounding []Arc `json:"confounding"`
	Confounded  []Arc `json:"confounded"`
}

// Avoided is a variable that must not be adjusted for.
type Avoided struct {
	Variable string `json:"variable"`
	// Role is on a causal path, downstream of one, such that adjusting for it opens a path, or otherwise after the cause.
	Role string `json:"role" enum:"mediator,descendant,collider,later"`
	Text string `json:"text"`
}

// CausesRequest asks for the effect of each other variable on one outcome.
type CausesRequest struct {
	LearnRequest
	Outcome string  `json:"outcome"`
	State   string  `json:"state,omitempty"` // as in EffectQuestion
	Level   float64 `json:"level,omitempty"`
}

// Causes ranks the variables that may come before an outcome by the size of their effects. Those not identified come last.
type Causes struct {
	Effects    []EffectSummary `json:"effects"`
	Assumption string          `json:"assumption"`
	Stopped    bool            `json:"stopped,omitempty"` // whether it was stopped before every variable was reached
}
