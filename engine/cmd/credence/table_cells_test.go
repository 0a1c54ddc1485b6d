package main

import (
	"fmt"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestTheFlagThatANoteGivesSettlesIt(t *testing.T) {
	text := "a,b,c,age\n"
	for i := range 100 {
		text += fmt.Sprintf("%d,%d,%d,%d\n", i*7%41, i*13%47, i*7%41+i*13%47, 30+i*11%53)
	}
	inWorkFolder(t, map[string]string{"a.csv": text + "1,2,3,4500\n2,2,4,>=90\n"})
	_, before, err := credence(t, "learn a.csv")
	testkit.OK(t, err)
	for flags, note := range map[string]string{
		"--missing-mark age=4500": "“4500” on line 102", "--measured c": "looks computed", "--exclude c": "looks computed",
	} {
		if _, after, err := credence(t, "learn a.csv "+flags); err != nil || !strings.Contains(before, note) || !strings.Contains(before, flags) || strings.Contains(after, note) {
			t.Errorf("%s: got %v, and the notes went from\n%s\nto\n%s", flags, err, before, after)
		}
	}
	if _, notes, err := credence(t, "learn a.csv --missing-mark age=>=90"); err != nil || !strings.Contains(notes, "“>=90”, read as missing") {
		t.Errorf("got %v and the notes\n%s", err, notes)
	}
}

func TestIncludingTooManyStatesGivesTheLimit(t *testing.T) {
	alone, beside := "shop\n", "shop,sold\n"
	for i := range 1024 {
		alone, beside = alone+fmt.Sprintf("s%d\n", i%256), beside+fmt.Sprintf("s%d,%d\n", i%256, i%3)
	}
	inWorkFolder(t, map[string]string{"alone.csv": alone, "beside.csv": beside})
	for _, line := range []string{
		"learn alone.csv --include shop", "learn beside.csv --include shop", "effect beside.csv --include shop --of shop --on sold", "learn beside.csv --categories shop",
	} {
		_, notes, err := credence(t, line)
		if got := fmt.Sprint(notes, err); !strings.Contains(got, "may have 255 states") || strings.Contains(got, "--include") {
			t.Errorf("%s: got %s", line, got)
		}
	}
}
