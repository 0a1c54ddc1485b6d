package api

// Data says which table to learn from, and how.
type Data struct {
	File   File    `json:"file"`
	Recipe *Recipe `json:"recipe,omitempty"`
}

// Recipe holds the user's own choices about a table. Whatever it leaves out is guessed.
type Recipe struct {
	Layout
	// Missing says what becomes of missing cells: the network accounts for them
	// (model, the default), they are a state, or their rows are dropped.
	Missing string `json:"missing,omitempty" enum:"model,state,drop"`
	// Condense sets copies of a column aside, and joins the indicators of a category into one column,
	// except where a ColumnRecipe includes them. It is on by default. If false, they are only named, in the notes.
	Condense *bool `json:"condense,omitempty"`
	// Counts is the source of the column that says how many cases each row stands for, or "" for none.
	// If it is left out, Condense also takes a column that plainly holds counts.
	Counts *string `json:"counts,omitempty"`
	// Interventions is the source of the column that names the variables set by experiment in each row, with ";" between.
	Interventions string `json:"interventions,omitempty"`
	// Groups, Time and Weights are the sources of the columns that say how the rows belong together, or "" for none. One that is
	// left out is guessed, but never as a column that a ColumnRecipe includes or shapes. Time may also be RowOrder.
	Groups  *string `json:"groups,omitempty"`
	Time    *string `json:"time,omitempty"`
	Weights *string `json:"weights,omitempty"`
	// Lags is how many steps back a cause may lie, up to MaxLags. By default it is 2, or 1 where the series are short.
	Lags int `json:"lags,omitempty"`
	// Columns may name columns that the file lacks; those are ignored.
	Columns []ColumnRecipe `json:"columns,omitempty"`
}

// Layout says how a file's bytes become cells. In a result every field is filled in, except that a file
// of SPSS or Stata has only a header and, unless it states its own, an encoding.
type Layout struct {
	Encoding  string `json:"encoding,omitempty"`  // a WHATWG label; utf-8 by default. A byte-order mark overrules it
	Separator string `json:"separator,omitempty"` // one character; a space stands for any run of blanks
	Skip      *int   `json:"skip,omitempty"`      // lines above the table, such as a title
	Header    *bool  `json:"header,omitempty"`    // whether the first row names the columns
	// HeaderRows counts the names and the rows under them that are no data, such as questions or units. It is 0 without a header.
	HeaderRows int `json:"headerRows,omitempty"`
	// SecondHeader stands for two header rows, or if false for one, where HeaderRows is left out.
	SecondHeader *bool `json:"secondHeader,omitempty"`
	// Tidy takes off single quotes, reads a survey's questions, options and tick boxes, and refuses a matrix
	// of correlations or a transposed table. It is on by default.
	Tidy *bool `json:"tidy,omitempty"`
	// OlderGuesses keeps the rows and columns that a project of versions 1 to 3 had. At most two header rows are guessed,
	// and counts only in a table with no row twice.
	OlderGuesses bool `json:"olderGuesses,omitempty"`
}

// ColumnRecipe holds the choices about one column.
type ColumnRecipe struct {
	// Source is the column's name in the file, made unique. It never changes with Name.
	Source  string `json:"source"`
	Name    string `json:"name,omitempty"`
	Include *bool  `json:"include,omitempty"`
	// Kind says how cells become states: as they are, in bins, or by period.
	Kind    string    `json:"kind,omitempty" enum:"category,number,date"`
	Binning string    `json:"binning,omitempty" enum:"quantile,width,cuts"`
	Bins    int       `json:"bins,omitempty"` // for quantile and width; ties may leave fewer
	Cuts    []float64 `json:"cuts,omitempty"` // a number equal to a cut goes in the bin above it
	// Ordered says whether a category's states rise in their order. It is guessed only if Kind is too.
	Ordered *bool `json:"ordered,omitempty"`
	// Decimal and DateOrder settle 1,234 and 01/02/2024 where the column does not.
	Decimal   string `json:"decimal,omitempty" enum:"point,comma"`
	DateOrder string `json:"dateOrder,omitempty" enum:"dmy,mdy"`
	// Period groups dates. Month and quarter are those of any year.
	Period string `json:"period,omitempty" enum:"year,quarter,month,weekday"`
	// MissingMarks replaces the usual marks (NA, ?, …); [] leaves none. A blank is always missing.
	MissingMarks *[]string `json:"missingMarks,omitempty"`
	// AlsoMissing adds to the marks, usual or replaced, and NotMissing takes from them. A mark in both is missing.
	AlsoMissing []string `json:"alsoMissing,omitempty"`
	NotMissing  []string `json:"notMissing,omitempty"`
	// KeepSpellings keeps "Yes" and "yes", or 1 and 1.0, apart.
	KeepSpellings bool `json:"keepSpellings,omitempty"`
	// Measured denies that the column was computed from others, so that it need not come after them.
	Measured bool `json:"measured,omitempty"`
	// States renames, merges and orders states. Those that it omits follow in their usual order.
	// If it lists as many bins as there are, they go by rank, and so follow their cuts.
	States []StateRecipe `json:"states,omitempty"`
	// ByRange says that the bins were cut anew, so that States holds only for those whose range is the same.
	ByRange bool `json:"byRange,omitempty"`
}

// StateRecipe makes one state out of some values.
type StateRecipe struct {
	Name   string   `json:"name"`
	Values []string `json:"values"` // as in StateReport.Values
}

// Description is a table as the learners see it.
type Description struct {
	Rows      int        `json:"rows"` // the number of rows, or of cases in a table of counts
	Variables []Variable `json:"variables"`
	Notes     []string   `json:"notes"` // every guess, about the file and about its columns
	// NoteDetails holds the same notes in the same order, each with its kind and the names that it is about.
	NoteDetails []Note `json:"noteDetails,omitempty"`
	// Counts is the source of the column that says how many cases each row stands for, if any.
	Counts string `json:"counts,omitempty"`
	// Numbers names the variables that are numbers, whose states are bins.
	Numbers []string `json:"numbers,omitempty"`
	Roles   Roles    `json:"roles,omitzero"`
	// Described lists the variables of which the file says more than their names.
	Described []Described `json:"described,omitempty"`
}

// Described is a variable with its column's description.
type Described struct {
	Name        string `json:"name"`
	Description string `json:"description"`
}

// Roles name the columns that say how the rows belong together. Those columns are no variables.
type Roles struct {
	Groups     string `json:"groups,omitempty"`
	GroupCount int    `json:"groupCount,omitempty"`
	Time       string `json:"time,omitempty"`
	// Unit names one step of Time, such as "week", and Lags is how many steps back a cause may lie.
	Unit    string `json:"unit,omitempty"`
	Lags    int    `json:"lags,omitempty"`
	Weights string `json:"weights,omitempty"`
}

// Inspection is a table with all that was decided about it. Unlike describe,
// inspect succeeds when the recipe leaves no column or no row to learn from.
type Inspection struct {
	Description
	Layout       Layout         `json:"layout"`
	FileNotes    []string       `json:"fileNotes"` // those of Notes that concern no single column
	Missing      string         `json:"missing" enum:"model,state,drop"`
	FileRows     int            `json:"fileRows"`     // before any is dropped, but without the rows of fixed facts that filled others
	CompleteRows int            `json:"completeRows"` // in the included columns; drop loses the rest
	Preview      [][]string     `json:"preview"`      // the first rows as written, a cell for each of the file's columns
	Columns      []ColumnReport `json:"columns"`      // all of the file's, in its order, and each joined one before its indicators
	// Interventions is the source of the column that names the variables set in each row, if any.
	Interventions string `json:"interventions,omitempty"`
	// Offered lists the sources of columns that look as if they could serve as Counts or Interventions. FileNotes says how.
	Offered []string `json:"offered,omitempty"`
	// Unmet names the recipe's choices that do not fit the table, each as a phrase.
	Unmet []string `json:"unmet,omitempty"`
	// HeaderDoubt is there if the guess of the number of header rows may be wrong.
	HeaderDoubt *HeaderDoubt `json:"headerDoubt,omitempty"`
	// IsSheet says that the table comes from a workbook, so that there is no encoding or separator to choose.
	IsSheet bool `json:"isSheet,omitempty"`
}

// HeaderDoubt asks whether some rows under the names are headers or data, and gives HeaderRows for each answer.
type HeaderDoubt struct {
	Text     string `json:"text"`
	IfHeader int    `json:"ifHeader"`
	IfData   int    `json:"ifData"`
}

// ColumnReport describes one column. Counts are over all of the file's rows, or their cases.
type ColumnReport struct {
	// Recipe is the one in effect: Name, Include, Kind and MissingMarks are always
	// filled in, Ordered is for a category, and Binning, Bins, Cuts, Decimal, DateOrder and Period where some cell depends on them.
	Recipe ColumnRecipe `json:"recipe"`
	// Description is what the file says of the column besides its name: a survey's question, a unit or a variable label.
	Description string `json:"description,omitempty"`
	// Kinds lists the values of Kind that the column can take. If it is empty, the column cannot be included.
	Kinds []string `json:"kinds"`
	// SetAside is why the column is left out unless the user says otherwise, and Reason says so in a sentence.
	SetAside  string        `json:"setAside,omitempty" enum:"row-number,identifier,text,date,sparse,empty,copy,indicator,counts,interventions,groups,time,weights"`
	Reason    string        `json:"reason,omitempty"`
	Notes     []Note        `json:"notes"`
	Missing   int           `json:"missing"`  // the number of missing cells
	Marks     []Spelling    `json:"marks"`    // the missing cells as written; "" is a blank
	Distinct  int           `json:"distinct"` // different values; a lower bound if Many
	Many      bool          `json:"many,omitempty"`
	States    []StateReport `json:"states"`              // without the state of missing cells; empty if there would be too many
	Histogram *Histogram    `json:"histogram,omitempty"` // if Kind is number
	// Redundant marks a copy or an indicator. If it is set aside for that, StandIn names the column that stands for it.
	Redundant bool   `json:"redundant,omitempty"`
	StandIn   string `json:"standIn,omitempty"`
	// Guessed says that the column's role of groups, time or weights is a guess, and Displaced that it would otherwise be a variable.
	Guessed   bool `json:"guessed,omitempty"`
	Displaced bool `json:"displaced,omitempty"`
	// Joins lists the sources of the indicators that make a column which the file lacks.
	Joins []string `json:"joins,omitempty"`
}

// Note is a sentence for people, with fields by which a program can act on it.
//
// Four kinds suggest a choice about a column. For missing (codes for no answer) and wild (cells far from all others), it
// is to add Marks to AlsoMissing, or else to NotMissing. For categories it is to read the column so. For computed it is
// to leave the column out, or else to set Measured. The kinds search, belief and sign come only from learning.
// The kind role tells of a guess that Source has a Role, and maybe-role asks whether it has.
type Note struct {
	Kind string `json:"kind" enum:"file,column,set-aside,missing,wild,categories,computed,role,maybe-role,search,belief,sign"`
	Text string `json:"text"`
	// Variables names the variables that the note is about.
	Variables []string `json:"variables,omitempty"`
	// Source is that of the column, as in ColumnRecipe, if the note is about one.
	Source string   `json:"source,omitempty"`
	Marks  []string `json:"marks,omitempty"`
	Role   string   `json:"role,omitempty" enum:"groups,time,weights"`
}

// StateReport is a state and what went into it.
type StateReport struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Values are the names that the state, or those merged into it, have without StateRecipes.
	Values    []string   `json:"values"`
	Spellings []Spelling `json:"spellings"` // of a category, as written in the file
}

// Spelling is a cell's text and how often it occurs.
type Spelling struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
}

// Histogram counts numbers in bars of equal width from Min to Max. The cuts are in the column's recipe.
type Histogram struct {
	Min    float64 `json:"min"`
	Max    float64 `json:"max"`
	Counts []int   `json:"counts"`
}

// Preview is the start of a file in the recipe's encoding, with U+FFFD for what is not valid in it.
type Preview struct {
	Lines []string `json:"lines"` // the first few, then the first beyond ASCII if none of those is
	Valid bool     `json:"valid"` // as far as the first megabyte goes
	// EncodingOnly says that the file is no text, so that no other part of a layout applies.
	EncodingOnly bool `json:"encodingOnly,omitempty"`
}

// FileKind says what a file holds.
type FileKind struct {
	// Kind is network for any file of arcs without probabilities, and other for what Credence has no use for.
	Kind string `json:"kind" enum:"table,beliefs,network,project,other"`
	// Seems says it in words, such as "a list of arcs". It is left out where the file cannot be read as it stands.
	Seems string `json:"seems,omitempty"`
}
