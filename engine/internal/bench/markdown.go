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

// atMost says whether a figure meets its target.
func atMost(figure, target float64) string {
	if figure <= target {
		return fmt.Sprintf("≤ %.2f: met", target)
	}
	return fmt.Sprintf("≤ %.2f: **missed** by %.2f", target, figure-target)
}

// verdict names a target, such as ≥ 20, and says whether it was met.
func verdict(met bool, relation string, target float64) string {
	if met {
		return fmt.Sprintf("%s %g: met", relation, target)
	}
	return fmt.Sprintf("%s %g: **missed**", relation, target)
}
