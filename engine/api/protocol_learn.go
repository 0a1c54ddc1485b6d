package api

import "time"

// Settings choose a method. A field left out takes its default, except Seed.
type Settings struct {
	Search     string   `json:"search,omitempty"`
	Prior      string   `json:"prior,omitempty"`
	Score      string   `json:"score,omitempty"`
	ISS        float64  `json:"iss,omitempty"`        // imaginary sample size of bdeu and bds
	MaxParents int      `json:"maxParents,omitempty"` // required parents may exceed it
	Rounds     int      `json:"rounds,omitempty"`     // of is-hc, restarts, genetic and swarm
	Population int      `json:"population,omitempty"` // graphs that genetic and swarm keep
	Order      []string `json:"order,omitempty"`      // of some or all variables for k2, causes first
	Kappa      float64  `json:"kappa,omitempty"`      // κ of heckerman
	Weight     float64  `json:"weight,omitempty"`     // c in K(s) = −c·exp(−s/φ)
	Decay      float64  `json:"decay,omitempty"`      // φ, in rows
	NoDecay    bool     `json:"noDecay,omitempty"`    // K = −c
	Effort     int      `json:"effort,omitempty"`     // how many times longer than usual order runs, and average may
	Seed       uint32   `json:"seed"`
	Alpha      float64  `json:"alpha,omitempty"` // the p-value above which pc drops a link
}

// Choice is one value of a setting, with words for people.
type Choice struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Settings names the further fields of Settings that matter with this choice.
	Settings []string `json:"settings"`
	// Priors, for a search, names those that it can use.
	Priors []string `json:"priors,omitempty"`
	// Ignores, for a search, names those of "score" and "prior" that it accepts but that have no say in its graph.
	Ignores []string `json:"ignores,omitempty"`
	// Group says what a search or a score is for, and Use when to choose it.
	Group string `json:"group,omitempty"`
	Use   string `json:"use,omitempty"`
}

// Choices lists the values that Settings accept.
type Choices struct {
	Searches []Choice `json:"searches"`
	Priors   []Choice `json:"priors"`
	Scores   []Choice `json:"scores"`
}

// Score keeps the data's term apart from the beliefs' term. Higher is better.
type Score struct {
	Data  float64 `json:"data"`
	Prior float64 `json:"prior"`
	Total float64 `json:"total"`
}

// LearnRequest asks for a network.
type LearnRequest struct {
	Data      Data      `json:"data"`
	Knowledge Knowledge `json:"knowledge"`
	Settings  Settings  `json:"settings"`
	// Start is the graph from which hc, tabu, is-hc and restarts set out.
	Start []Arc `json:"start,omitempty"`
	// Parts are the latest results of the method "part". Learn does the rest of the work itself, and
	// passes over those that belong to other beliefs or settings, so they change only how long it takes.
	Parts []Part `json:"parts,omitempty"`
}

// LearnedArc is an arc with the reasons for it.
type LearnedArc struct {
	Arc
	// Gain is how far the data score falls without the arc.
	Gain float64 `json:"gain"`
	// Direction says what settles the direction: the data, the beliefs and
	// tiers, or nothing, in which case the reverse may fit as well.
	Direction string `json:"direction" enum:"data,beliefs,open"`
	// Probability, from average, is that of a link either way.
	Probability float64 `json:"probability,omitempty"`
	// Required says that a hard rule demands the link. No other is certain, though its Probability may round to 1.
	Required bool `json:"required,omitempty"`
	// Source, from average, says what the link rests on.
	Source string `json:"source,omitempty" enum:"data,expert,toss-up"`
	// Reason, from average, says in plain words what the link and its direction rest on.
	Reason string `json:"reason,omitempty"`
	// Strength, from 0 to 1, is how much From matters to To given To's other parents: a partial correlation.
	Strength float64 `json:"strength"`
	// Grade is a word for Strength. It is left out, and Strength is 0, where too few rows allow a measure.
	Grade string `json:"grade,omitempty" enum:"slight,moderate,strong"`
	// Sign says which way To moves as From rises, where both are ordered and the table tells. Of two states the
	// second is the higher. Curved is both ways along From's range, and mixed both ways by the other parents.
	Sign string `json:"sign,omitempty" enum:"raises,lowers,curved,mixed"`
	// Influence puts Sign in a sentence that names the states.
	Influence string `json:"influence,omitempty"`
}

// LearnResult is a learned network.
type LearnResult struct {
	Description
	Arcs     []LearnedArc `json:"arcs"`
	Score    Score        `json:"score"`
	Settings Settings     `json:"settings"`          // with the defaults filled in
	Stopped  bool         `json:"stopped,omitempty"` // whether it was stopped, and so gives the best graph so far
	*Average
	// Elapsed is the time of the search alone. JSON leaves it out, to stay the same for a seed.
	Elapsed time.Duration `json:"-"`
}

// ScoreRequest asks for the score of a given graph.
type ScoreRequest struct {
	LearnRequest
	Arcs []Arc `json:"arcs"`
}

// ScoreResult answers a ScoreRequest.
type ScoreResult struct {
	Score Score `json:"score"`
}
