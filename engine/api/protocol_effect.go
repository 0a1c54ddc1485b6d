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
	// Among is a variable whose states, or bins, are subgroups. The effect is that in the subgroup AmongState or, without one, for everyone.
	// If Among is the cause, AmongState defaults to To, which gives the effect on the treated.
	Among      string `json:"among,omitempty"`
	AmongState string `json:"amongState,omitempty"`
	// Through is a mediator, by which the effect is split into its direct and indirect parts.
	Through string `json:"through,omitempty"`
	// Instrument says that Cause and Outcome may share an unmeasured cause, and that this variable acts on Outcome only through Cause.
	Instrument string `json:"instrument,omitempty"`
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
	// Interval is left out if nothing identifies the effect, or if an instrument is too weak to bound it.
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
	Kind string `json:"kind" enum:"wild-cell,adjustment,direction,feedback,overlap,hidden-cause,instrument,mediation,censoring,stopped,unsettled"`
	Text string `json:"text"`
	// Variables names those that the caution is about.
	Variables []string `json:"variables,omitempty"`
}

// Effect answers an EffectRequest. Only Plain, Assumption, Adjustment and Comparison come with an effect that is not identified.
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
	// Route comes with an effect that adjustment cannot identify, and an instrument or a front door can.
	Route *EffectRoute `json:"route,omitempty"`
	// Outcomes are the mean or the probability under each setting, and Ratio is the probability under To over that under From.
	Outcomes *Sides    `json:"outcomes,omitempty"`
	Ratio    *Interval `json:"ratio,omitempty"`
	// Subgroups come with Among, in the order of its states.
	Subgroups []Subgroup `json:"subgroups,omitempty"`
	// Mediation comes with Through. It is one sentence with Direct and Indirect, and one with their assumption, or else it says why there are none.
	Mediation   string       `json:"mediation,omitempty"`
	Direct      *Interval    `json:"direct,omitempty"`
	Indirect    *Interval    `json:"indirect,omitempty"`
	Sensitivity *Sensitivity `json:"sensitivity,omitempty"`
	Comparison  *Comparison  `json:"comparison,omitempty"`
	// Methods is a paragraph for a paper on how the number was made, and Sources lists the works that it cites.
	Methods string   `json:"methods,omitempty"`
	Sources []string `json:"sources,omitempty"`
}

// Sides holds a number for each setting of the cause.
type Sides struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

// EffectRoute is a way round an unmeasured cause.
type EffectRoute struct {
	Kind     string `json:"kind" enum:"instrument,front-door"`
	Variable string `json:"variable"`
	// Arcs lead from an instrument to the cause, or from the cause through a front door to the outcome.
	Arcs []Arc `json:"arcs"`
	// Strength is the F statistic of an instrument's pull on the cause.
	Strength float64 `json:"strength,omitempty"`
}

// Subgroup is the effect among the rows that have one state.
type Subgroup struct {
	State string  `json:"state"`
	Cases float64 `json:"cases"`
	Interval
}

// Sensitivity says how strong a hidden cause would have to be to explain an effect away. Shares are partial R².
type Sensitivity struct {
	Text string `json:"text"`
	// Robustness is the share of both ends that it would have to explain to bring the estimate to zero, and OfInterval
	// to bring the interval there. They are left out if the table has too few rows to say.
	Robustness *float64 `json:"robustness,omitempty"`
	OfInterval *float64 `json:"ofInterval,omitempty"`
	// Strongest is the variable adjusted for that confounds most.
	Strongest *Confounder `json:"strongest,omitempty"`
	// EValue comes with a ratio.
	EValue float64 `json:"eValue,omitempty"`
}

// Confounder is a variable with the shares of the cause and of the outcome that it explains beyond the others.
type Confounder struct {
	Variable  string  `json:"variable"`
	OfCause   float64 `json:"ofCause"`
	OfOutcome float64 `json:"ofOutcome"`
}

// Comparison sets the rows on the two sides of the contrast beside each other. For a numeric cause, a row is on the side of the nearer setting.
// "After" always means after weighting the rows by their propensity score, toward those whom the effect is about.
type Comparison struct {
	Cases Sides `json:"cases"`
	// Lines describe every variable but the cause: a number in one line, and any other in a line for each state.
	Lines []ComparedLine `json:"lines"`
	// Overlap has bins of equal width for the propensity score, from 0 to 1. It is empty unless the effect rests on adjusting for something.
	Overlap []OverlapBin `json:"overlap"`
}

// ComparedLine describes a number, or one State of a variable, on each side. Cells that are missing are left out.
type ComparedLine struct {
	Variable string `json:"variable"`
	State    string `json:"state,omitempty"`
	// Mean is a number's mean, or the state's share. Only a number has a Deviation.
	Mean      Sides  `json:"mean"`
	Deviation *Sides `json:"deviation,omitempty"`
	Missing   Sides  `json:"missing"` // cases
	// Balance comes with a variable that is adjusted for.
	Balance *Balance `json:"balance,omitempty"`
}

// Balance is a standardised difference of means, To less From.
type Balance struct {
	Before float64 `json:"before"`
	After  float64 `json:"after"`
}

// OverlapBin is the share of each side's cases in one bin of the propensity score.
type OverlapBin struct {
	Before Sides `json:"before"`
	After  Sides `json:"after"`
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
