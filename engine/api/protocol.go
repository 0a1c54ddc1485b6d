package api

import "time"

// File names bytes that the front end holds. An ID always stands for the same
// bytes, so the engine may keep what it has read; Name is for messages.
type File struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Variable is one node of a network.
type Variable struct {
	Name   string   `json:"name"`
	States []string `json:"states"`
}

// Arc is a directed edge between two variables.
type Arc struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Belief gives the probabilities of From → To, To → From and no link. They sum
// to 1, and a probability of exactly 0 or 1 is a hard constraint.
type Belief struct {
	From    string  `json:"from"`
	To      string  `json:"to"`
	Forward float64 `json:"forward"`
	Reverse float64 `json:"reverse"`
	None    float64 `json:"none"`
	Expert  string  `json:"expert,omitempty"`
}

// Knowledge is what people bring besides the table. No arc runs from a later
// tier to an earlier one; a variable in no tier is free.
type Knowledge struct {
	Beliefs []Belief   `json:"beliefs"`
	Tiers   [][]string `json:"tiers"`
}

// Settings choose a method. A field left out takes its default, except Seed.
type Settings struct {
	Search     string   `json:"search,omitempty"`
	Prior      string   `json:"prior,omitempty"`
	Score      string   `json:"score,omitempty"`
	ISS        float64  `json:"iss,omitempty"`        // imaginary sample size of bdeu and bds
	MaxParents int      `json:"maxParents,omitempty"` // required parents may exceed it
	Rounds     int      `json:"rounds,omitempty"`     // of is-hc, genetic and swarm
	Population int      `json:"population,omitempty"` // graphs that genetic and swarm keep
	Order      []string `json:"order,omitempty"`      // of some or all variables for k2, causes first
	Kappa      float64  `json:"kappa,omitempty"`      // κ of heckerman
	Weight     float64  `json:"weight,omitempty"`     // c in K(s) = −c·exp(−s/φ)
	Decay      float64  `json:"decay,omitempty"`      // φ, in rows
	NoDecay    bool     `json:"noDecay,omitempty"`    // K = −c
	Effort     int      `json:"effort,omitempty"`     // how many times longer than usual the chains of average run
	Seed       uint32   `json:"seed"`
}

// Choice is one value of a setting, with words for people.
type Choice struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Settings names the further fields of Settings that matter with this choice.
	Settings []string `json:"settings"`
	// Priors, for a search, names those that it can use.
	Priors []string `json:"priors,omitempty"`
}

// Choices lists the values that Settings accept.
type Choices struct {
	Searches []Choice `json:"searches"`
	Priors   []Choice `json:"priors"`
	Scores   []Choice `json:"scores"`
}

// FileKind says what a file holds.
type FileKind struct {
	Kind string `json:"kind" enum:"table,beliefs,network,project"`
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
	// Start is the graph from which hc, tabu and is-hc set out.
	Start []Arc `json:"start,omitempty"`
	// Parts are results of Part for this same request. Learn does the others
	// itself, so they change only how long it takes.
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
	// Source, from average, says what the link rests on.
	Source string `json:"source,omitempty" enum:"data,expert,toss-up"`
}

// LearnResult is a learned network.
type LearnResult struct {
	Description
	Arcs     []LearnedArc `json:"arcs"`
	Score    Score        `json:"score"`
	Settings Settings     `json:"settings"`          // with the defaults filled in
	Stopped  bool         `json:"stopped,omitempty"` // the best graph so far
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

// CheckRequest asks whether any graph can obey some knowledge.
type CheckRequest struct {
	Variables []string  `json:"variables"`
	Knowledge Knowledge `json:"knowledge"`
}

// Remark is a sentence about some arcs.
type Remark struct {
	Text string `json:"text"`
	Arcs []Arc  `json:"arcs"`
}

// CheckResult lists what is legal but worth a look, such as a cycle of likely arcs.
type CheckResult struct {
	Remarks []Remark `json:"remarks"`
}

// KnowledgeFile is a file of beliefs or tiers about the given variables.
type KnowledgeFile struct {
	File      File     `json:"file"`
	Variables []string `json:"variables"`
	Encoding  string   `json:"encoding,omitempty"` // as in Layout
}

// Text is the content of a file to save.
type Text struct {
	Text string `json:"text"`
}

// SampleRequest asks for rows drawn from a network.
type SampleRequest struct {
	Network File   `json:"network"`
	Rows    int    `json:"rows"`
	Seed    uint32 `json:"seed"`
}

// ExampleRequest names a built-in example, such as "asia".
type ExampleRequest struct {
	Name string `json:"name"`
}

// Example is a table with some beliefs about it.
type Example struct {
	Title     string    `json:"title"`
	Credit    string    `json:"credit"`
	CSV       string    `json:"csv"`
	Truth     []Arc     `json:"truth"`
	Knowledge Knowledge `json:"knowledge"`
}

// Progress reports on a running job.
type Progress struct {
	Stage    string  `json:"stage"`              // in plain words
	Fraction float64 `json:"fraction,omitempty"` // left out where unknown
	Arcs     []Arc   `json:"arcs,omitempty"`     // the best graph so far
}

// Error is a refusal: its cause, its place and the way out.
type Error struct {
	Message string `json:"message"`
	Arcs    []Arc  `json:"arcs,omitempty"` // those at fault, for the canvas to show
	// Cause names the part of a table's recipe that may mend it.
	Cause string `json:"cause,omitempty" enum:"encoding,layout,columns"`
}

func (e *Error) Error() string { return e.Message }
