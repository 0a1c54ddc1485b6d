package belieffile_test

import (
	"strings"
	"testing"

	"credence/engine/internal/format/belieffile"
)

func TestAProbabilityIsWrittenWithoutTheErrorOfArithmetic(t *testing.T) {
	forward, k := 0.9, belieffile.Knowledge{Beliefs: make([]belieffile.Belief, 1)}
	b := &k.Beliefs[0]
	b.From, b.To, b.Forward, b.None = "rain", "mud", forward, 1-forward
	if text := belieffile.Write(k); !strings.Contains(text, "rain,mud,0.9,0,0.1") {
		t.Errorf("got\n%s", text)
	}
}
