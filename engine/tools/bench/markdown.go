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

// printFigures prints a row of a name and one formatted figure for each column.
func printFigures(name, format string, columns []string, figure func(column string) float64) {
	cells := []string{name}
	for _, column := range columns {
		cells = append(cells, strings.Replace(fmt.Sprintf(format, figure(column)), "NaN", "–", 1))
	}
	printRow(cells...)
}

func percent(part, whole int) string {
	if whole == 0 {
		return "–"
	}
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole))
}

// atMost and atLeast say whether a figure meets its target, and if not, by how much.
func atMost(figure, target float64) string  { return outcome("≤", target, figure-target) }
func atLeast(figure, target float64) string { return outcome("≥", target, target-figure) }

func outcome(relation string, target, shortfall float64) string {
	if shortfall <= 0 {
		return fmt.Sprintf("%s %.3g: met", relation, target)
	}
	return fmt.Sprintf("%s %.3g: **missed** by %.2g", relation, target, shortfall)
}
