package words_test

import (
	"math"
	"testing"

	"credence/engine/internal/base/words"
)

func TestNumbersAreWrittenAsPeopleWriteThem(t *testing.T) {
	nine, narrow, wide := 0.9, words.Within(0.40012, 0.40049), words.Within(-140.2, 2360.7)
	for _, c := range [][2]string{
		{words.Plain(1 - nine), "0.1"},
		{words.Plain(99999999), "99999999"},
		{words.Plain(1.0 / 3), "0.3333333333333333"},
		{words.Plain(1200), "1200"},
		{words.Plain(math.Copysign(0, -1)), "0"},
		{words.Plain(1e300), "1e+300"},
		{words.Plain(math.NaN()), "NaN"},
		{words.Number(12345.678, 4), "12346"},
		{words.Number(0.000012345678, 4), "0.00001235"},
		{words.Signed(words.Fixed(-0.0001, 3)), "0.000"},
		{words.Signed(words.Fixed(-0.001, 3)), "-0.001"},
		{words.Signed(wide(1110.4)), "+1110"},
		{narrow(0.40012) + " " + narrow(0.40049), "0.400120 0.400490"},
		{words.Within(0.4, 0.4)(0.4), "0.4"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
