package api

// Project is all that a person has made, apart from the bytes of the table.
// A field added with omitzero is saved and read with no new version of the file.
type Project struct {
	Title     string    `json:"title"`
	Credit    string    `json:"credit"`
	Report    Heading   `json:"report,omitzero"`
	Data      Data      `json:"data"`
	Knowledge Knowledge `json:"knowledge"`
	// Aside is what is known about columns that are not in use.
	Aside Knowledge `json:"aside"`
	// Unsettled are the rules that came in a file and clashed with others.
	Unsettled []Unsettled `json:"unsettled,omitzero"`
	Experts   []Person    `json:"experts"`
	Positions []Position  `json:"positions"`
	Settings  Settings    `json:"settings"`
	// Roles are those that were in force when the project was saved, so that a new guess can be told of.
	Roles Roles `json:"roles,omitzero"`
	// Truth is the graph that the table was drawn from, where that is known.
	Truth []Arc `json:"truth,omitzero"`
	// Drawing is the graph drawn by hand. It may mention variables that are gone.
	Drawing []Arc `json:"drawing,omitzero"`
	// Pseudocount is that of the learned network's tables, as in Fitted.
	Pseudocount float64 `json:"pseudocount,omitzero"`
	// Lab is the experiment that the person has designed, if any.
	Lab *LabSetup `json:"lab,omitzero"`
	// Conditions are what is observed and set in What if. They may mention variables or states that are gone.
	Conditions []Condition `json:"conditions,omitzero"`
	// Network is the opened network that the table was drawn from, if any.
	Network *NetworkText `json:"network,omitzero"`
	// Blueprint is a network built by hand. A project that has one has no table: the bytes of Data.File are empty.
	Blueprint *Blueprint `json:"blueprint,omitzero"`
	// PrefersLearned says that questions and exports are about the learned network, though there is an opened one.
	PrefersLearned bool `json:"prefersLearned,omitzero"`
	// Effects are the questions that the person has asked, in order. They may mention variables that are gone.
	Effects []EffectQuestion `json:"effects,omitzero"`
	// Level is that of the intervals of effects.
	Level float64 `json:"level,omitzero"`
}

// Unsettled is a rule as its file gave it. Until the clash is settled, the knowledge holds a softer belief in its place.
type Unsettled struct {
	Belief Belief `json:"belief"`
	File   string `json:"file"`
}

// Condition is an observation or an intervention.
type Condition struct {
	Assignment
	Mode string `json:"mode" enum:"observe,intervene"`
	// IsValue says that State is a number as it was typed, and not the name of a state or bin.
	IsValue bool `json:"isValue,omitempty"`
}

// LabSetup is a Form that can be handed out, since it carries its network file with it.
type LabSetup struct {
	Form    Form         `json:"form"`
	Network *NetworkText `json:"network,omitempty"` // stands in for Form.Network
}

// NetworkText is the name and the content of a network file.
type NetworkText struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Heading is what the person has chosen to put at the top of the report.
type Heading struct {
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
}

// Person is an expert. ID outlasts renaming; the default expert's name is empty.
type Person struct {
	ID   uint32 `json:"id"`
	Name string `json:"name"`
}

// Position is where a variable is drawn.
type Position struct {
	Name string  `json:"name"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

// StoredProject is a project as the browser's store holds it. Copies from before version 4 may state no version.
type StoredProject struct {
	Version int     `json:"version,omitempty"`
	Project Project `json:"project"`
}

// OpenedProject is a project whose table is the rest of its file, from the byte
// TableStart on. The front end gives those bytes an ID, in Project.Data.File.
type OpenedProject struct {
	Project    Project `json:"project"`
	TableStart int64   `json:"tableStart"`
}
