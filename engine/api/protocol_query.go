package api

// Assignment gives a variable one of its states. A number acts as that value in a model that keeps its
// numbers, and elsewhere stands for the bin that holds it.
type Assignment struct {
	Variable string `json:"variable"`
	State    string `json:"state"`
}

// Scenario is a network with what was seen and what was done. No variable is set twice.
type Scenario struct {
	Model Model        `json:"model"`
	Given []Assignment `json:"given,omitempty"` // observations
	Do    []Assignment `json:"do,omitempty"`    // interventions
}

// QueryRequest asks what is likely in a scenario.
type QueryRequest struct {
	Scenario
	// Open lists the arcs whose direction the data could not tell.
	Open []Arc `json:"open,omitempty"`
	// Seed matters only if the answer is approximate.
	Seed uint32 `json:"seed,omitempty"`
}

// QueryResult holds every variable's probabilities.
type QueryResult struct {
	// EvidenceProbability is P(given | do). Below about 1e-308 it rounds to 0, and its logarithm still tells.
	EvidenceProbability    float64    `json:"evidenceProbability"`
	LogEvidenceProbability float64    `json:"logEvidenceProbability"`
	Posteriors             []Marginal `json:"posteriors"` // in the network's order, the variables that are set too
	Cut                    []Arc      `json:"cut"`        // the arcs that the interventions cut
	// Caution names the open arcs on whose direction the answer rests, and the arcs that the tables had no room for.
	Caution *Remark `json:"caution,omitempty"`
	Exact   bool    `json:"exact"`
	// Approximation is there unless the answer is exact.
	Approximation *Approximation `json:"approximation,omitempty"`
	// Intervals come with the answer for a table that has numbers. For other tables, the method "intervals" finds them.
	Intervals *Intervals `json:"intervals,omitempty"`
	// ObservesValue says that a number's value was observed. That has no probability, so EvidenceProbability means nothing.
	ObservesValue bool `json:"observesValue,omitempty"`
	// Scope says in plain words what the table's groups, time and weights mean for the answer.
	Scope string `json:"scope,omitempty"`
}

// CourseRequest asks how one variable of a series moves while what is forced is held. What is observed is seen at the first step alone.
type CourseRequest struct {
	Scenario
	Variable string `json:"variable"`
}

// Course is how far a variable lies from where it would be with nothing set.
type Course struct {
	// State is absent for a number, whose mean is followed. Otherwise it is the state whose probability rises most.
	State string `json:"state,omitempty"`
	Unit  string `json:"unit"` // of one step, such as "week"
	// Changes has the change at once, and then that at each later step, with 90% intervals.
	Changes []Interval `json:"changes"`
}

// Marginal is one variable's distribution. Each list has an entry for each state.
type Marginal struct {
	Variable
	Probabilities []float64 `json:"probabilities"`
	Baseline      []float64 `json:"baseline"`         // the probabilities with nothing set
	Binned        bool      `json:"binned,omitempty"` // whether the states are bins of numbers
	// Number is there if the model keeps the variable as a number.
	Number *NumberMarginal `json:"number,omitempty"`
}

// NumberMarginal is the distribution of a number.
type NumberMarginal struct {
	// Mean has the interval that covers doubt about the model. Low and High hold the middle 90% of the cases.
	Mean         Interval `json:"mean"`
	BaselineMean float64  `json:"baselineMean"`
	Low          float64  `json:"low"`
	High         float64  `json:"high"`
	// Shares are those of equally wide bars, whose centres run from First to Last. The outer bars take in the far tails.
	First          float64   `json:"first"`
	Last           float64   `json:"last"`
	Shares         []float64 `json:"shares"`
	BaselineShares []float64 `json:"baselineShares"`
	Typed          bool      `json:"typed,omitempty"`     // whether it is set to a value
	NamedBins      bool      `json:"namedBins,omitempty"` // whether the user has named or merged its bins
}

// Approximation says how far an answer by simulation can be trusted.
type Approximation struct {
	Samples          int     `json:"samples"`
	EffectiveSamples float64 `json:"effectiveSamples"`
	StandardError    float64 `json:"standardError"` // the largest of any probability
	Stopped          bool    `json:"stopped,omitempty"`
	Text             string  `json:"text"` // in plain words
}

// Intervals say how sure a scenario's probabilities are, given the doubt about a fitted model's graph and tables.
type Intervals struct {
	Level     float64          `json:"level"`     // the share of the posterior that each holds
	Variables []StateIntervals `json:"variables"` // in the order of QueryResult.Posteriors
	Draws     int              `json:"draws"`     // how many networks they rest on
	Stopped   bool             `json:"stopped,omitempty"`
	Text      string           `json:"text"` // what they cover, in plain words
	// Disagreement names the probability of the model itself that lies furthest outside its interval, if that matters.
	Disagreement string `json:"disagreement,omitempty"`
}

// StateIntervals has the ends of an interval for each state of a variable.
type StateIntervals struct {
	Name string    `json:"name"`
	Low  []float64 `json:"low"`
	High []float64 `json:"high"`
}

// TableRequest asks for one variable's table.
type TableRequest struct {
	Model    Model  `json:"model"`
	Variable string `json:"variable"`
}

// NodeTable is a variable's distribution for each configuration of its parents.
type NodeTable struct {
	Variable Variable   `json:"variable"`
	Parents  []string   `json:"parents"`
	Rows     []TableRow `json:"rows"`
	Omitted  int        `json:"omitted"` // rows cut from a long table
	Thin     int        `json:"thin"`    // how many rows rest on too few cases, counting omitted rows too
	Notes    []string   `json:"notes"`   // on what is omitted, thin or estimated, in plain words
}

// TableRow is one configuration of the parents.
type TableRow struct {
	Given         []string  `json:"given"` // the state of each parent
	Probabilities []float64 `json:"probabilities"`
	// Counts, for a fitted model, are the rows of data in each state. Missing cells make them fractional.
	Counts []float64 `json:"counts,omitempty"`
	Thin   bool      `json:"thin,omitempty"` // too few rows of data to rely on
}

// RelevanceRequest asks what bears on one variable in a scenario.
type RelevanceRequest struct {
	Scenario
	Variable string `json:"variable"`
}

// Relevance is read off the graph after the interventions' cuts.
type Relevance struct {
	// Blanket is the Markov blanket: parents, children and the children's other parents. It serves
	// prediction, and is no set to adjust for.
	Blanket []string `json:"blanket"`
	// Separated and Connected divide the other variables that are not set, by whether those that
	// are set d-separate them from the variable. Its own observation, if any, is left aside.
	Separated []string `json:"separated"`
	Connected []string `json:"connected"`
}

// RankRequest asks which variable to observe next, to learn most about one of them.
type RankRequest struct {
	Scenario
	Variable string `json:"variable"`
	// Seed matters only if the network is too dense for an exact answer.
	Seed uint32 `json:"seed,omitempty"`
}

// Ranking has every other variable that is not set, the most telling first.
type Ranking struct {
	Variable   string      `json:"variable"`
	Candidates []Candidate `json:"candidates"`
	Exact      bool        `json:"exact"`
	Text       string      `json:"text"` // what the shares mean, in plain words
}

// Candidate is a variable that could be observed next.
type Candidate struct {
	Name string  `json:"name"`
	Bits float64 `json:"bits"` // its mutual information with the chosen variable, given what is set
	// Share is the part of that variable's uncertainty that it would remove on average: of a category's entropy, or roughly of a number's variance.
	Share float64 `json:"share"`
}
