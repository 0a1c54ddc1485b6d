package api

// Belief gives the probabilities of From → To, To → From and no link. They sum
// to 1, and a probability of exactly 0 or 1 is a hard constraint.
type Belief struct {
	From    string  `json:"from"`
	To      string  `json:"to"`
	Forward float64 `json:"forward"`
	Reverse float64 `json:"reverse"`
	None    float64 `json:"none"`
	Expert  string  `json:"expert,omitempty"`
	// Kind is direct by default. With path, the three are the probabilities that From affects To,
	// directly or not, that To affects From, and that neither does.
	Kind string `json:"kind,omitempty" enum:"direct,path"`
	// Sign says which way the effect moves as the cause rises, in the likelier direction. Both must be ordered.
	Sign string `json:"sign,omitempty" enum:"raises,lowers"`
	Note string `json:"note,omitempty"` // a reason or a source
	// Lag makes it a belief that From acts on To so many steps of time later. Forward is then the probability of that, and Reverse
	// counts as None. It is apart from any belief about the same two at another lag, or from To to From.
	Lag int `json:"lag,omitempty"`
}

// Knowledge is what people bring besides the table. No arc runs from a later
// tier to an earlier one; a variable in no tier is free.
type Knowledge struct {
	Beliefs []Belief   `json:"beliefs"`
	Tiers   [][]string `json:"tiers"`
	// Confounded lists the pairs, in either order, that may share a cause which the table does not hold.
	// They bear on effects, and not on the graph that is learned.
	Confounded []Arc `json:"confounded,omitzero"`
	// SelectedBy lists the variables that decided which rows are in the table. They too bear only on effects.
	SelectedBy []string `json:"selectedBy,omitzero"`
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
	// Experts are those who are known already. A name in another letter case is taken for theirs.
	Experts   []string `json:"experts,omitempty"`
	File      File     `json:"file"`
	Variables []string `json:"variables"`
	Encoding  string   `json:"encoding,omitempty"` // as in Layout
	// Aside names the table's other columns, so that a refusal can say that one is set aside.
	Aside []string `json:"aside,omitempty"`
	// Roles names those of Aside that hold the groups, the time or the weights. Tiers may name them too.
	Roles []string `json:"roles,omitempty"`
	// Unordered names the variables that cannot take a sign, so that one is refused with its line.
	Unordered []string `json:"unordered,omitempty"`
}

// Answers are the beliefs in a returned questionnaire, all of one expert, with the names as the file spells them.
type Answers struct {
	Beliefs []Belief `json:"beliefs"`
}

// ClashRequest asks what stands against some beliefs, each of which takes the place of its expert's own about the pair.
type ClashRequest struct {
	CheckRequest
	Beliefs []Belief `json:"beliefs"`
}

// Clashes has an entry for each belief that was asked about.
type Clashes struct {
	Each []Clash `json:"each"`
}

// Clash says why no graph can obey a belief beside the knowledge. It is empty if some graph can.
type Clash struct {
	// Tiers says that the tiers alone rule the belief out.
	Tiers bool `json:"tiers,omitempty"`
	// Rivals are the rules that it cannot hold beside. Without them it can, unless the tiers rule it out.
	Rivals []Belief `json:"rivals,omitempty"`
}
