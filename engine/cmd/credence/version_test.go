package main

import (
	"encoding/json"
	"os"
	"runtime/debug"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestVersionIsThatOfThePage(t *testing.T) {
	text, err := os.ReadFile("../../../web/package.json")
	testkit.OK(t, err)
	var page struct{ Version string }
	testkit.OK(t, json.Unmarshal(text, &page))
	if got, _, _ := strings.Cut(strings.TrimSpace(output(t, "--version")), "+"); got != "credence "+page.Version {
		t.Errorf("printed %q, but the page is version %s", got, page.Version)
	}
}

func TestVersionNamesTheCommit(t *testing.T) {
	for modified, want := range map[string]string{"false": "+3b4b822", "true": "+3b4b822-dirty"} {
		build := []debug.BuildSetting{{Key: "vcs.revision", Value: "3b4b822f00d1"}, {Key: "vcs.modified", Value: modified}}
		if got := version(build); got != release+want {
			t.Errorf("got %s, want %s", got, release+want)
		}
	}
}
