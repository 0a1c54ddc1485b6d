package api

// Average is what averaging over graphs adds to a LearnResult.
type Average struct {
	// Weaker continues Arcs, in falling probability, below one half. Any prefix of the two is acyclic.
	Weaker []LearnedArc `json:"weaker"`
	// Pairs leaves out those that nobody speaks of and whose link has under 1% with and without beliefs.
	Pairs       []Pair         `json:"pairs"`
	Beliefs     []JudgedBelief `json:"beliefs"` // as the request has them
	Experts     []Expert       `json:"experts"`
	Questions   []Arc          `json:"questions"` // the best first, each in its likelier direction
	Convergence Convergence    `json:"convergence"`
}

// Distribution gives the probabilities of From → To, To → From and no link.
type Distribution struct {
	Forward float64 `json:"forward"`
	Reverse float64 `json:"reverse"`
	None    float64 `json:"none"`
}

// Pair is the posterior of two variables' state.
type Pair struct {
	Arc
	Distribution
	// DataAlone is the posterior without any belief or tier.
	DataAlone Distribution `json:"dataAlone"`
}

// JudgedBelief is a belief and what the data alone say of it.
type JudgedBelief struct {
	Belief
	Verdict string `json:"verdict" enum:"supported,contradicted,direction-untestable,undecided"`
	Reason  string `json:"reason"` // one plain sentence
}

// Expert is how far the data bear out one person's beliefs, as posterior means from 0 to 1.
// Before any evidence they are 0.73 and 0.5.
type Expert struct {
	Name           string  `json:"name"`
	LinkTrust      float64 `json:"linkTrust"`
	DirectionTrust float64 `json:"directionTrust"`
}

// Convergence says whether independent chains came to the same answer.
type Convergence struct {
	Settled bool   `json:"settled"`
	Doubts  []Arc  `json:"doubts"` // the pairs on which they differ, the worst first
	Text    string `json:"text"`   // in plain words
}

// PartList names the pieces of a search that may run at the same time on separate engines.
type PartList struct {
	Parts []PartName `json:"parts"`
}

// PartName picks out one piece of a search.
type PartName struct {
	Index int `json:"index"`
	// DataAlone marks a piece that no change of beliefs or tiers makes stale.
	DataAlone bool `json:"dataAlone"`
}

// PartRequest asks for one piece of a search.
type PartRequest struct {
	LearnRequest
	Name PartName `json:"name"`
}

// Part is the outcome of one piece, for Learn to read.
type Part struct {
	Name    PartName `json:"name"`
	Stopped bool     `json:"stopped,omitempty"`
	Tally   []byte   `json:"tally"`
}
