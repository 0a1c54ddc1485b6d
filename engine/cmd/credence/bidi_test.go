package main

import (
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

// visible shows the isolates as brackets, and two Hebrew words as A and B.
var (
	visible = strings.NewReplacer("\u2068", "[", "\u2069", "]", "גשם", "A", "רטוב", "B")
	hebrew  = strings.NewReplacer("[", "\u2068", "]", "\u2069", "A", "גשם", "B", "רטוב")
)

func TestRightToLeftNamesAreIsolated(t *testing.T) {
	for text, want := range map[string]string{
		"rain → “café”, 3":    "rain → “café”, 3",
		"A → B, B → A2: 93%":  "[A] → [B], [B] → [A2]: 93%",
		"A, B?":               "[A, B?]",
		"A 2 B raises “A, b”": "[A 2 B] raises “[A, b]”",
		"[A, B] → B":          "[A, B] → [B]",
	} {
		if got := visible.Replace(isolated(hebrew.Replace(text))); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}

func TestOnlyWhatPeopleReadIsIsolated(t *testing.T) {
	inWorkFolder(t, map[string]string{"rtl.csv": hebrew.Replace("A,B\n") + strings.Repeat("a,c\na,c\na,d\nb,d\nb,d\nb,d\n", 10)})
	const learn = "learn rtl.csv --out rtl.bif"
	if got := visible.Replace(output(t, learn)); !strings.Contains(got, "[A] → [B]") && !strings.Contains(got, "[B] → [A]") {
		t.Errorf("the arc is not isolated in\n%s", got)
	}
	for _, line := range []string{"learn rtl.csv --json", "sample rtl.bif"} {
		got, _, err := credence(t, line)
		testkit.OK(t, err)
		if !strings.Contains(got, "גשם") || strings.Contains(got, "\u2068") {
			t.Errorf("%s changes the names:\n%s", line, got)
		}
	}
}
