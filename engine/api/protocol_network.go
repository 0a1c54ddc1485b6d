package api

// Format is a kind of network file. Every one can be written.
type Format struct {
	Name       string   `json:"name"`
	Label      string   `json:"label"`
	OpensIn    string   `json:"opensIn"`    // the programs that it is meant for
	Extensions []string `json:"extensions"` // with the dot; the first is the one written
	Tables     bool     `json:"tables"`     // false if it holds the graph alone
}

// Formats lists the kinds of network file.
type Formats struct {
	Formats []Format `json:"formats"`
}

// NodePosition is the centre of a variable's node, in pixels, with y growing downwards.
type NodePosition struct {
	Variable string  `json:"variable"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
}

// NetworkFile is what a network file holds.
type NetworkFile struct {
	Name      string         `json:"name"`
	Format    string         `json:"format"`    // the Name of a Format, or "arcs" for a list or a matrix
	Variables []Variable     `json:"variables"` // without states where there are no tables
	Arcs      []Arc          `json:"arcs"`
	Positions []NodePosition `json:"positions"` // of the variables that have one
	Tables    bool           `json:"tables"`    // only then can it be a Model
	Notes     []string       `json:"notes"`
	// Confounded lists the pairs that share an unmeasured cause. Latent variables come as such pairs, and as arcs.
	Confounded []Arc `json:"confounded,omitempty"`
	// SelectedBy lists the variables that the file marks as selected.
	SelectedBy []string `json:"selectedBy,omitempty"`
}

// WriteNetworkRequest asks for a model as the text of a file.
type WriteNetworkRequest struct {
	Model  Model  `json:"model"`
	Format string `json:"format"` // the Name of a Format
	// Positions replace those of a network file.
	Positions []NodePosition `json:"positions,omitempty"`
}

// Renaming says that a format could not hold a name.
type Renaming struct {
	Variable string `json:"variable"`
	State    string `json:"state,omitempty"` // left out where the variable itself is renamed
	Written  string `json:"written"`
}

// WrittenNetwork is a network file to save.
type WrittenNetwork struct {
	Text      string     `json:"text"`
	Extension string     `json:"extension"` // with the dot
	Renamings []Renaming `json:"renamings"`
	Notes     []string   `json:"notes,omitempty"` // what other programs will not read
}

// NetworkBeliefsRequest asks for the arcs of a network file, a list or a matrix as beliefs about the given variables.
type NetworkBeliefsRequest struct {
	Network   File     `json:"network"`
	Variables []string `json:"variables"`
	// Strength is the probability of each arc, above 1/3 and up to 1, which requires it.
	// The reverse and no link share the rest equally.
	Strength float64 `json:"strength"`
	Expert   string  `json:"expert,omitempty"` // where the file names no one
	// Forbid rules each arc out instead, whatever the strength.
	Forbid   bool     `json:"forbid,omitempty"`
	Encoding string   `json:"encoding,omitempty"` // of a list or a matrix, as in Layout
	Aside    []string `json:"aside,omitempty"`    // as in KnowledgeFile
}

// NetworkBeliefs answers a NetworkBeliefsRequest.
type NetworkBeliefs struct {
	Beliefs []Belief `json:"beliefs"`
	// Unmatched names the network's variables that are not among those given. Their arcs are left out.
	Unmatched []string `json:"unmatched"`
	// Confounded lists the pairs that share an unmeasured cause: one that the file states, or a network's unmatched variable.
	Confounded []Arc `json:"confounded,omitempty"`
	// SelectedBy lists the variables that decided which rows are in the table: one marked as selected or, if that is no column, its causes.
	SelectedBy []string `json:"selectedBy,omitempty"`
	// Aside names the variables that are among those set aside. Their arcs are left out too.
	Aside []string `json:"aside,omitempty"`
	Notes []string `json:"notes,omitempty"` // as in NetworkFile
}

// Model names a network with its tables: one in a file, or one fitted to data. Exactly one field is set.
type Model struct {
	Network *File   `json:"network,omitempty"`
	Fitted  *Fitted `json:"fitted,omitempty"`
}

// Fitted is a graph whose tables come from a request's data, with missing cells filled as Learn fills them.
type Fitted struct {
	LearnRequest
	Arcs []Arc `json:"arcs"`
	// Pseudocount is the number of imaginary rows spread over each table. Without it, each
	// table borrows strength from a regression on its parents, as far as the data bear that out,
	// and questions about a table that has numbers go to an ensemble of drawn graphs that keeps them as numbers.
	Pseudocount float64 `json:"pseudocount,omitempty"`
}

// SampleRequest asks for rows drawn from a network.
type SampleRequest struct {
	Network File   `json:"network"`
	Rows    int    `json:"rows"`
	Seed    uint32 `json:"seed"`
}
