package api

// An experiment goes: lab lists what there is; design gives a Design; repeat
// runs ranges of its repetitions, on any number of engines; summarise turns
// those that have finished into a Report; trial opens one of their samples.

// Lab lists what can be run.
type Lab struct {
	Figures  []Figure `json:"figures"`
	Networks []Choice `json:"networks"` // the built-in ones
	Methods  []Choice `json:"methods"`  // for Form.Methods
	Errors   []Choice `json:"errors"`   // for Form.Error
	Form     Form     `json:"form"`     // a sensible one to start from
}

// Figure is one of the paper's. It has either a Design to run or, being a curve, a finished Report.
type Figure struct {
	Name   string  `json:"name"`   // such as "figure-6"
	Number int     `json:"number"` // in the paper
	Title  string  `json:"title"`
	Claim  string  `json:"claim"` // the paper's, in our words
	Design *Design `json:"design,omitempty"`
	Report *Report `json:"report,omitempty"`
}

// TrueNetwork is a built-in network or, if File is given, a network file.
type TrueNetwork struct {
	Name string `json:"name,omitempty"`
	File *File  `json:"file,omitempty"`
}

// Design is a whole experiment. Every line learns from the same samples.
type Design struct {
	Title   string      `json:"title"`
	Setup   string      `json:"setup"` // a sentence or two on what is compared
	Network TrueNetwork `json:"network"`
	// Sizes, in rows and rising, are the x axis unless Strengths is given.
	Sizes []int `json:"sizes"`
	// Strengths, rising, are the x axis: each in turn is every expert's Strength. Sizes then has one entry.
	Strengths   []float64 `json:"strengths,omitempty"`
	Lines       []Line    `json:"lines"`
	Claims      []Claim   `json:"claims"`
	Repetitions int       `json:"repetitions"`
	Seed        uint32    `json:"seed"`
}

// Line is a method with an expert to listen to.
type Line struct {
	Label string `json:"label"`
	// Variant tells apart lines of one Label, such as the two readings of the paper's wrong beliefs.
	Variant  string          `json:"variant,omitempty"`
	Settings Settings        `json:"settings"` // Seed is ignored
	Expert   SimulatedExpert `json:"expert"`
}

// SimulatedExpert speaks of some of the true arcs, drawn anew in each repetition.
// A belief gives its strength to one state of a pair, and half the rest to each of the others.
type SimulatedExpert struct {
	Known float64 `json:"known"` // share of the true arcs, from 0 to 1
	Wrong float64 `json:"wrong"` // the share of the known arcs on which the expert is wrong
	// Error is what a wrong belief says: that the arc runs the other way (the default),
	// that there is none, or that there is one between two unlinked variables instead.
	Error         string  `json:"error,omitempty" enum:"reversed,absent,invented"`
	Strength      float64 `json:"strength,omitempty"`      // 0.8 by default
	WrongStrength float64 `json:"wrongStrength,omitempty"` // Strength by default
}

// Claim says that one line does better than another. Lines are given by their index.
type Claim struct {
	Text  string `json:"text"`
	Line  int    `json:"line"`
	Rival int    `json:"rival"`
	// CatchesUp claims instead that Line, behind Rival at the first x, closes nine tenths of that gap by the last.
	CatchesUp bool `json:"catchesUp,omitempty"`
	// From and To, unless zero, bound the values of x that the claim is about.
	From float64 `json:"from,omitempty"`
	To   float64 `json:"to,omitempty"`
}

// Form is the short way to an experiment of one's own. Each method is compared with the first.
type Form struct {
	Network     TrueNetwork `json:"network"`
	Sizes       []int       `json:"sizes"`
	Known       float64     `json:"known"` // as in SimulatedExpert
	Wrong       float64     `json:"wrong"`
	Error       string      `json:"error,omitempty" enum:"reversed,absent,invented"`
	Methods     []string    `json:"methods"` // names from Lab.Methods
	Repetitions int         `json:"repetitions"`
	Seed        uint32      `json:"seed"`
}

// DesignRequest asks for a checked Design, from a figure's name or from a form.
type DesignRequest struct {
	Figure string `json:"figure,omitempty"`
	Form   *Form  `json:"form,omitempty"`
	// WithDefault adds the default learner to a figure, with the expert of the paper's method.
	WithDefault bool `json:"withDefault,omitempty"`
	// Repetitions and Seed, if given, replace a figure's.
	Repetitions *int    `json:"repetitions,omitempty"`
	Seed        *uint32 `json:"seed,omitempty"`
}

// RepeatRequest asks for repetitions First to First+Count−1. They count from 0.
type RepeatRequest struct {
	Design Design `json:"design"`
	First  int    `json:"first"`
	Count  int    `json:"count"`
}

// RepeatResult holds the repetitions that finished: fewer than were asked for if it was stopped.
type RepeatResult struct {
	Repetitions []Repetition `json:"repetitions"`
	Stopped     bool         `json:"stopped,omitempty"`
}

// Repetition depends only on the design and its Number.
type Repetition struct {
	Number   int          `json:"number"`
	Measures [][]Measures `json:"measures"` // by line, then by x
}

// Measures judge one learned graph.
type Measures struct {
	BIC     float64 `json:"bic"`     // without the beliefs' term
	KL      float64 `json:"kl"`      // of the fitted network from the true one
	Hamming int     `json:"hamming"` // extra, missing and reversed arcs
}

// SummaryRequest asks what some repetitions show. They may come in any order, and may be none.
type SummaryRequest struct {
	Design      Design       `json:"design"`
	Repetitions []Repetition `json:"repetitions"`
}

// Report is what an experiment shows so far.
type Report struct {
	Repetitions int       `json:"repetitions"` // how many were averaged; 0 for a curve
	Charts      []Chart   `json:"charts"`      // BIC, KL and Hamming; one for a curve
	Findings    []Finding `json:"findings"`    // one for each claim
	CSV         string    `json:"csv"`         // the charts' numbers, each with its network, expert, repetitions and seed
	// BICGain is each line's BIC less the first's on the same sample, which shows what the growth of BIC with the rows hides.
	BICGain *Chart `json:"bicGain,omitempty"`
}

// Chart is some lines over one x axis.
type Chart struct {
	Name   string   `json:"name" enum:"bic,kl,hamming,curve"`
	Title  string   `json:"title"`
	Better string   `json:"better,omitempty" enum:"higher,lower"`
	X      Axis     `json:"x"`
	Y      Axis     `json:"y"`
	Series []Series `json:"series"`
}

// Axis is a chart's scale.
type Axis struct {
	Label string    `json:"label"`
	Log   bool      `json:"log,omitempty"`
	Ticks []float64 `json:"ticks,omitempty"` // on x, the design's values, there before any point is
}

// Series is one line of a chart.
type Series struct {
	Label  string  `json:"label"`
	Colour int     `json:"colour"`           // from 0; variants of a line share it
	Dashed bool    `json:"dashed,omitempty"` // a later variant
	Points []Point `json:"points"`
}

// Point is a mean with its 95% confidence band. On a curve, or with one repetition, the band has no width.
// It stops at zero for a measure that cannot be negative.
type Point struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Finding is what the paired differences say of a claim.
type Finding struct {
	Claim string `json:"claim"`
	// Verdict is "holds" only if it is so on every measure, and "mixed" if the claim holds in part.
	Verdict  string           `json:"verdict" enum:"holds,fails,mixed,unclear"`
	Measures []MeasureFinding `json:"measures"` // one for each chart
}

// MeasureFinding is a Finding on one measure.
type MeasureFinding struct {
	Measure string `json:"measure"` // such as "BIC"
	// Verdict is "holds" if the line is clearly ahead at some x and clearly behind at none.
	Verdict string `json:"verdict" enum:"holds,fails,mixed,unclear"`
	Text    string `json:"text"` // where, in plain words
}

// TrialRequest asks for what one line saw at one x (both by index) in one repetition.
type TrialRequest struct {
	Design     Design `json:"design"`
	Repetition int    `json:"repetition"`
	Line       int    `json:"line"`
	X          int    `json:"x"`
}

// Trial is a sample with its beliefs and true arcs, and the settings that learned from it.
type Trial struct {
	Example
	Settings Settings `json:"settings"`
}
