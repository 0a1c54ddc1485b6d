package api

// Average is what averaging over graphs adds to a LearnResult.
type Average struct {
	// Weaker continues Arcs, in falling probability, below one half. Any prefix of the two is acyclic.
	Weaker []LearnedArc `json:"weaker"`
	// Pairs leaves out those that nobody speaks of and whose link has under 1% with and without beliefs.
	Pairs []Pair `json:"pairs"`
	// Paths is the posterior of a path either way, or of none, for each pair with a path belief.
	Paths       []Pair         `json:"paths,omitzero"`
	Beliefs     []JudgedBelief `json:"beliefs"` // as the request has them
	Experts     []Expert       `json:"experts"`
	Questions   []Arc          `json:"questions"` // the best first, each in its likelier direction
	Convergence Convergence    `json:"convergence"`
	// Shared names the members of Arcs that stand for a link shared among near copies. Only these, and arcs that a certain path needs, may be below one half.
	Shared []SharedLink `json:"shared"`
}

// SharedLink is a link that is sure, though it is not sure which of some near copies has it.
type SharedLink struct {
	Arc
	Probability float64 `json:"probability"` // that any of them has it
	Text        string  `json:"text"`        // in plain words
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
	// DataAlone is the posterior without any belief, soft or certain. The tiers hold in it.
	DataAlone Distribution `json:"dataAlone"`
}

// JudgedBelief is a belief and what the data alone say of it.
type JudgedBelief struct {
	Belief
	Verdict string `json:"verdict" enum:"supported,contradicted,direction-untestable,slight,undecided"`
	Reason  string `json:"reason"` // one plain sentence
	// SignVerdict and SignReason are those of the belief's sign, if it has one.
	SignVerdict string `json:"signVerdict,omitempty" enum:"supported,contradicted,undecided"`
	SignReason  string `json:"signReason,omitempty"`
}

// Expert is how far the data bear out one person's beliefs, as posterior means from 0 to 1.
// Before any evidence they are a little under 0.5.
type Expert struct {
	Name           string  `json:"name"`
	LinkTrust      float64 `json:"linkTrust"`
	DirectionTrust float64 `json:"directionTrust"`
	// Standing sums up the trusts and the verdicts in a word.
	Standing string `json:"standing" enum:"trusted,unproven,doubted"`
}

// Convergence says how precise the probabilities are, and why the run ended.
type Convergence struct {
	Settled bool   `json:"settled"` // it was not stopped, and no pair is in doubt
	Doubts  []Arc  `json:"doubts"`  // the pairs that may be off by more than 0.1, the worst first
	Text    string `json:"text"`    // in plain words
	// Error bounds the Monte Carlo error of any probability of a pair. It is 1 if a stop came too early to tell.
	Error float64 `json:"error"`
	// Ended is "exact" for sums with no such error, "precise" if the error became small, or "budget" if the work ran out first.
	Ended string `json:"ended" enum:"exact,precise,budget,stopped"`
}

// PartList names the Markov chains that should run a further segment. They may run at the same time on separate engines.
// Asked again with their results, the engine names those that should go on, until none should.
type PartList struct {
	Parts []PartName `json:"parts"`
	// SoFar is a provisional picture from the parts that came with the request, if they hold one and more are due.
	SoFar []LikelyArc `json:"soFar,omitempty"`
}

// PartName picks out one chain.
type PartName struct {
	Index int `json:"index"`
	// DataAlone marks a chain that no change of the beliefs makes stale.
	DataAlone bool `json:"dataAlone"`
}

// PartRequest asks for one more segment of a chain.
type PartRequest struct {
	LearnRequest
	Name PartName `json:"name"`
}

// Part is one chain as far as it has run, which makes it a part of the work of learning.
// It is for Learn to read or for "part" to go on from.
// One that was stopped before it began has no tally.
type Part struct {
	Name    PartName `json:"name"`
	Stopped bool     `json:"stopped,omitempty"`
	Tally   []byte   `json:"tally"`
}
