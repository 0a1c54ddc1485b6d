package api

// SketchRequest asks about a graph drawn by hand.
type SketchRequest struct {
	ScoreRequest
	// Strict refuses a drawing that breaks a rule, rather than mending it.
	Strict bool `json:"strict,omitempty"`
}

// Sketch is a drawing as a search would start from it: with the arcs that the
// beliefs require, and without those that break a rule.
type Sketch struct {
	Arcs  []Arc `json:"arcs"`
	Score Score `json:"score"`
}

// FamilyRequest asks how one variable of a graph comes by its score.
type FamilyRequest struct {
	ScoreRequest
	Child string `json:"child"`
}

// Family is a variable's counts given its parents, and the terms of its data score.
type Family struct {
	Child   Variable    `json:"child"`
	Parents []string    `json:"parents"`
	Rows    []FamilyRow `json:"rows"` // of the configurations seen, or the commonest of them
	// Omitted is how many configurations were seen but are not in Rows.
	Omitted    int     `json:"omitted"`
	OmittedFit float64 `json:"omittedFit"`
	Unseen     int     `json:"unseen"`     // how many configurations of the parents no row has
	Parameters int     `json:"parameters"` // the free probabilities of the table
	// Filled says that the table has missing cells, whose estimates are counted.
	Filled bool `json:"filled"`
	// Fit is the log-likelihood, and Total is Fit − Penalty. Under a Bayesian
	// score, Penalty is how far the marginal likelihood falls short of Fit.
	Fit     float64 `json:"fit"`
	Penalty float64 `json:"penalty"`
	Total   float64 `json:"total"`
	Score   string  `json:"score"` // the label of the score
	// Parts comes with a score that is not made of counts. Rows is then empty, and Fit is Total.
	Parts *FamilyParts `json:"parts,omitempty"`
}

// FamilyParts add up to a family's score.
type FamilyParts struct {
	Alone float64   `json:"alone"` // the score with no parents
	Gains []float64 `json:"gains"` // what each parent adds to those before it
}

// FamilyRow is one configuration of the parents.
type FamilyRow struct {
	Given  []string  `json:"given"`  // the state of each parent
	Counts []float64 `json:"counts"` // of each state of the child
	Fit    float64   `json:"fit"`
}
