package main

import (
	"fmt"
	"regexp"
	"strings"

	"credence/engine/api"
)

// signsApart hides the = of a mark such as >=90, and keeps the length.
var signsApart = strings.NewReplacer("<=", "<<", ">=", ">>")

// addMarks adds each --missing-mark to the column that it names, or to all of the file's.
func (t *tableFlags) addMarks(recipe *api.Recipe, table api.Inspection) error {
	for _, text := range t.marks {
		split := strings.LastIndexByte(signsApart.Replace(text), '=')
		source, mark, found := text[:max(split, 0)], text[split+1:], false
		for _, column := range table.Columns {
			if source == column.Recipe.Source || source == "" && len(column.Joins) == 0 {
				c := recipeOf(&recipe.Columns, column.Recipe.Source)
				c.AlsoMissing, found = append(c.AlsoMissing, mark), true
			}
		}
		if !found {
			return fmt.Errorf("the table has no column “%s”", source)
		}
	}
	return nil
}

// printTableNotes adds to each note that suggests a choice the flags that make it.
func (c *console) printTableNotes(table api.Description) {
	for _, note := range table.NoteDetails {
		var flags []string
		switch source := shellWord(note.Source); note.Kind {
		case "categories":
			flags = []string{"--categories", source}
		case "role":
			flags = []string{"--" + note.Role + "=", "if this guess is wrong."}
		case "maybe-role":
			flags = []string{"--" + note.Role, source, "if that is its role, or", "--" + note.Role + "=", "if not."}
			if note.Source == api.RowOrder {
				flags[2] = "if the rows are in order of time, or"
			}
		case "computed":
			flags = []string{"--exclude", source, "to leave it out, or", "--measured", source, "if it is not computed."}
		}
		for _, mark := range note.Marks {
			flags = append(flags, "--missing-mark", shellWord(note.Source+"="+mark))
		}
		if flags != nil {
			note.Text += " Add " + strings.Join(flags, " ")
		}
		c.notef("note: %s", note.Text)
	}
}

var plainWord = regexp.MustCompile(`^[\pL\d_.,=-]+$`)

func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
