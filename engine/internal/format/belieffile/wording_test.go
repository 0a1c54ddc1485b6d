package belieffile

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"credence/engine/internal/base/lists"
)

func TestStrengthsAreThePages(t *testing.T) {
	var source []byte
	for _, name := range []string{"strengths.js", "distribution.js"} {
		text, err := os.ReadFile("../../../../web/src/project/" + name)
		if err != nil {
			t.Fatal(err)
		}
		source = append(source, text...)
	}
	var theirs []string
	for _, entry := range regexp.MustCompile(`word: "([a-z ]+)",.* p: (\{.*?\}|\w+)`).FindAllSubmatch(source, -1) {
		p := entry[2]
		if preset := regexp.MustCompile(`const ` + regexp.QuoteMeta(string(p)) + ` = (\{.*\})`).FindSubmatch(source); preset != nil {
			p = preset[1]
		}
		theirs = append(theirs, fmt.Sprintf("%s %s", entry[1], p))
	}
	ours := lists.Map(strengths, func(s strength) string {
		return fmt.Sprintf("%s { forward: %g, reverse: %g, none: %g }", s.word, s.forward, s.reverse, s.none)
	})
	if !slices.Equal(ours, theirs) {
		t.Errorf("files have %q, and the page %q", ours, theirs)
	}
}
