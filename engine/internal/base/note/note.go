// Package note is a sentence for people that a program can also act on, by its fields and never by its words.
package note

// Note is one sentence with what it is about. The protocol's type of the same name lists the kinds and describes the fields.
type Note struct {
	Kind, Text string
	Variables  []string
	Source     string
	Marks      []string
	Role       string
}
