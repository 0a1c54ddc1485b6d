package main

import (
	"fmt"
	"strings"
)

// printHeader starts a Markdown table whose first column is a name and the rest figures.
func printHeader(titles ...string) {
	printRow(titles...)
	fmt.Println("|---" + strings.Repeat("|--:", len(titles)-1) + "|")
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func milliseconds(seconds float64) string { return fmt.Sprintf("%.0f ms", 1000*seconds) }

func ratio(theirs, ours float64) string { return fmt.Sprintf("%.0f×", theirs/ours) }
