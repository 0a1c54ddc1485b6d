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
	AdjustFor []string  `json:"adjustFor"` // the best set in the most drawn graphs
	Text      string    `json:"text"`      // one sentence with the effect, or with why there is none to give
	Cautions  []Caution `json:"cautions"`
}

// Caution is a reason to read an effect with care.
type Caution struct {
	Kind string `json:"kind" enum:"overlap,direction,hidden-cause,one-graph,stopped"`
	Text string `json:"text"`
}

// Effect answers an EffectRequest. Only Plain, Assumption and Adjustment come with an effect that is not identified.
type Effect struct {
	EffectSummary
	Assumption string `json:"assumption"` // that the effect rests on, in plain words
	// Plain is the difference in the table, with no adjustment.
	Plain *Interval `json:"plain,omitempty"`
	// DataAlone is the effect without the soft beliefs, if there are any.
	DataAlone    *Interval     `json:"dataAlone,omitempty"`
	Distribution *EffectSpread `json:"distribution,omitempty"`
	// Curve, for a numeric cause, is the change from From to each of some rising values.
	Curve      []CurvePoint `json:"curve,omitempty"`
	Split      *EffectSplit `json:"split,omitempty"`
	Adjustment Adjustment   `json:"adjustment"`
}

// EffectSpread is the posterior of an effect. Zero and Shares sum to 1.
type EffectSpread struct {
	Zero   float64   `json:"zero"` // the probability that the cause cannot reach the outcome
	Min    float64   `json:"min"`
	Max    float64   `json:"max"`
	Shares []float64 `json:"shares"` // of bars of equal width from Min to Max
}

// CurvePoint is an effect at one value of the cause.
type CurvePoint struct {
	At float64 `json:"at"`
	Interval
}

// EffectSplit is a link whose direction is not known and decides the answer.
type EffectSplit struct {
	Text  string       `json:"text"`
	Sides []EffectSide `json:"sides"` // one for each direction, the likelier first
}

// EffectSide is the effect if a link runs From → To.
type EffectSide struct {
	Arc
	Probability float64 `json:"probability"` // of this direction
	Interval
}

// Adjustment says what to adjust for in a drawn graph that is typical of those with AdjustFor as their best set.
type Adjustment struct {
	// Minimal lists the valid sets from which no variable can be dropped: the smallest few. It is empty if no set is valid.
	Minimal [][]string `json:"minimal"`
	// ValidShare is the share of drawn graphs in which AdjustFor is valid, of those in which the cause may come first.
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
	// Role is on a causal path, downstream of one, or such that adjusting for it opens a path.
	Role string `json:"role" enum:"mediator,descendant,collider"`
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
	Stopped    bool            `json:"stopped,omitempty"` // before every variable was reached
}
